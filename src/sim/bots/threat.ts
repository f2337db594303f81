import { MAX_MOVES } from '../../data/member.js';
import type { Battler } from '../../state/battler.js';
import { byteAt } from '../../state/bytes.js';
import { MAX_STAT } from '../../state/declarations.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Profile } from '../../state/profile.js';
import type { Matchup } from './probe.js';
import type { Lineup } from './scouting.js';

/** More than any stat, even behind a screen. */
const STAT_SPAN = 2 * MAX_STAT + 1;

/** From 0 to 1, by the PP of its healing move. */
export function healingLeft({ ppBytes }: Pokemon, { healingSlot }: Matchup): number {
  if (healingSlot < 0) return 0;
  const pp = byteAt(ppBytes, healingSlot);
  return pp / (pp + 2);
}

function activityOf(active: Battler, { actsAsleep }: Matchup): number {
  const { status, pokemon } = active;
  const steadiness = active.confusion || active.attract ? 0.6 : 1;
  if (status === '') return steadiness;
  if (status !== 'slp') return steadiness * (status === 'frz' ? 0.1 : status === 'par' ? 0.75 : 1);
  const turns = pokemon.sleepTurns;
  return turns <= 1 ? steadiness : steadiness * (actsAsleep ? 0.6 : 1 / turns);
}

/** What an active Pokémon threatens as things stand: its matchup, scaled by stages, status and screens. */
export class Threat {
  matchup!: Matchup;
  health = 0.5;
  /** How many times its stats are what they were measured at. */
  attack = 0.5;
  spAttack = 0.5;
  defense = 0.5;
  spDefense = 0.5;
  /** The slot of its hardest hit that has PP, or -1, and the share of the foe's HP that it takes. */
  slot = -1;
  damage = 0.5;
  /** The share of the next few turns in which it gets to move. */
  activity = 0.5;

  /** The four stats that those come from, as one number. */
  statsKey = 0.5;
  private profile: Profile | undefined = undefined;

  /** Call it for both sides before `aim`. */
  readStats(active: Battler, { profiles }: Lineup): void {
    const { side, pokemon, attack, spAttack } = active;
    const profile = profiles[pokemon.slot]!;
    const defense = side.reflect > 0 ? 2 * active.defense : active.defense;
    const spDefense = side.lightScreen > 0 ? 2 * active.spDefense : active.spDefense;
    const key = ((attack * STAT_SPAN + spAttack) * STAT_SPAN + defense) * STAT_SPAN + spDefense;
    this.health = pokemon.hp / active.maxHp;
    if (key === this.statsKey && profile === this.profile) return;
    this.statsKey = key;
    this.profile = profile;
    this.attack = attack / profile.attack;
    this.spAttack = spAttack / profile.spAttack;
    this.defense = defense / profile.defense;
    this.spDefense = spDefense / profile.spDefense;
  }

  aim(active: Battler, { matchups }: Lineup, foe: Threat): void {
    const matchup = matchups[active.pokemon.slot]![active.foe.pokemon.slot]!;
    const physical = this.attack / foe.defense;
    const special = this.spAttack / foe.spDefense;
    let hardest = -1;
    let most = 0;
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      const damage = matchup.damage[slot]! * ((matchup.specialSlots >> slot) & 1 ? special : physical);
      if (damage <= most || byteAt(active.ppBytes, slot) === 0) continue;
      most = damage;
      hardest = slot;
    }
    if (this.matchup !== matchup) this.matchup = matchup;
    this.slot = hardest;
    this.damage = most;
    this.activity = activityOf(active, matchup);
  }
}
