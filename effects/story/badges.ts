import type { Badge, Battler, Gen2ModHost, Gen2Turn, Stat, SwitchCause } from 'gen2vm';
import { atMost, MAX_STAT, STATS } from '../../src/values.js';

/** The game's types all have numbers below this. */
const TYPE_BITS = 28;

// prettier-ignore
const TYPES: Readonly<Record<Badge, string>> = {
  Zephyr: 'Flying', Hive: 'Bug', Plain: 'Normal', Fog: 'Ghost', Mineral: 'Steel', Storm: 'Fighting', Glacier: 'Ice',
  Rising: 'Dragon', Boulder: 'Rock', Cascade: 'Water', Thunder: 'Electric', Rainbow: 'Grass', Soul: 'Poison',
  Marsh: 'Psychic', Volcano: 'Fire', Earth: 'Ground',
};

/** In the order of `STATS`. */
const STAT_BADGES: readonly Badge[] = ['Zephyr', 'Mineral', 'Plain', 'Glacier', 'Glacier'];

function pinBadges({ story, dex }: Gen2Turn, { side }: Battler): void {
  const { badges } = story!;
  for (const badge of badges) side.badgeTypes |= 1 << dex.type.get(TYPES[badge]).number;
  for (let at = 0; at < STATS.length; at++) if (badges.includes(STAT_BADGES[at]!)) side.badgeStats |= 1 << at;
}

function isBoosted({ quirks }: Gen2Turn, self: Battler, stat: Stat): boolean {
  if (stat !== 'spDefense' || !quirks.glacierBadge) return true;
  // Quirk: Sp. Def is boosted on a bit that is left over from comparing the boosted Sp. Atk with its limit.
  const excess = self.stat('spAttack') - MAX_STAT;
  return excess === 0 || ((excess >> 8) & 1) === 1;
}

function boostStats(turn: Gen2Turn, self: Battler): void {
  const { badgeStats } = self.side;
  for (let at = 0; at < STATS.length; at++) {
    const stat = STATS[at]!;
    if ((badgeStats & (1 << at)) === 0 || !isBoosted(turn, self, stat)) continue;
    const value = self.stat(stat);
    self.setStat(stat, atMost(value + (value >> 3), MAX_STAT));
  }
}

/** On entering and at a new level the boost comes after the penalty of a burn or paralysis, and otherwise before it. */
export function recalculateWithBoostLast(turn: Gen2Turn, self: Battler): void {
  const { side } = self;
  const { badgeStats } = side;
  side.badgeStats = 0;
  turn.recalculateStats(self);
  side.badgeStats = badgeStats;
  boostStats(turn, self);
}

function boostOnEntering(turn: Gen2Turn, self: Battler, cause: SwitchCause): void {
  // Quirk: Baton Pass applies its stages to the raw stats, which drops the boost.
  if (cause !== 'batonPass') boostStats(turn, self);
}

function boostType({ type }: Gen2Turn, { side }: Battler, damage: number): number {
  return type.number < TYPE_BITS && side.badgeTypes & (1 << type.number) ? damage + (damage >> 3 || 1) : damage;
}

/** Each badge adds an eighth to the damage of one type, and four of them an eighth to a stat. */
export function badges(host: Gen2ModHost): void {
  host.declareField({
    name: 'badgeTypes',
    scope: 'side',
    doc: 'One bit for each type number that a badge boosts.',
    max: 2 ** TYPE_BITS - 1,
    hooks: { weatherBoost: boostType },
    order: 100,
  });
  host.declareField({
    name: 'badgeStats',
    scope: 'side',
    doc: 'One bit for each stat that a badge boosts.',
    hooks: { entering: boostOnEntering, restat: boostStats },
    order: -100,
  });
  host.on('opening', pinBadges, { name: 'badges' });
}
