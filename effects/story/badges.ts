import type { Badge, Battler, Gen2ModHost, Gen2Turn, Stat, SwitchCause } from 'gen2vm';
import { atMost, MAX_STAT } from '../../src/values.js';

/** The game's types all have numbers below this. */
const TYPE_BITS = 28;

// prettier-ignore
const TYPES: Readonly<Record<Badge, string>> = {
  Zephyr: 'Flying', Hive: 'Bug', Plain: 'Normal', Fog: 'Ghost', Mineral: 'Steel', Storm: 'Fighting', Glacier: 'Ice',
  Rising: 'Dragon', Boulder: 'Rock', Cascade: 'Water', Thunder: 'Electric', Rainbow: 'Grass', Soul: 'Poison',
  Marsh: 'Psychic', Volcano: 'Fire', Earth: 'Ground',
};

/** The bits of `badgeStats` that each badge sets, in the order of the stats. */
const BOOSTS = { Zephyr: 0b1, Mineral: 0b10, Plain: 0b100, Glacier: 0b11000 };

function pinBadges({ story, dex }: Gen2Turn, { side }: Battler): void {
  for (const badge of story!.badges) {
    side.badgeTypes |= 1 << dex.type.get(TYPES[badge]).number;
    if (badge in BOOSTS) side.badgeStats |= BOOSTS[badge as keyof typeof BOOSTS];
  }
}

function boost(self: Battler, stat: Stat): void {
  const value = self.stat(stat);
  self.setStat(stat, atMost(value + (value >> 3), MAX_STAT));
}

function reachesSpDefense({ quirks }: Gen2Turn, self: Battler): boolean {
  // Quirk: Sp. Def is boosted on a bit that is left over from comparing the boosted Sp. Atk with its limit.
  const excess = self.stat('spAttack') - MAX_STAT;
  return !quirks.glacierBadge || excess === 0 || ((excess >> 8) & 1) === 1;
}

function boostStats(turn: Gen2Turn, self: Battler): void {
  const { badgeStats } = self.side;
  if (badgeStats & BOOSTS.Zephyr) boost(self, 'attack');
  if (badgeStats & BOOSTS.Mineral) boost(self, 'defense');
  if (badgeStats & BOOSTS.Plain) boost(self, 'speed');
  if (badgeStats & BOOSTS.Glacier) boost(self, 'spAttack');
  if (badgeStats & BOOSTS.Glacier && reachesSpDefense(turn, self)) boost(self, 'spDefense');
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
