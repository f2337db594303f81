import { MAX_MOVES } from '../../data/member.js';
import type { Battler } from '../../state/battler.js';
import { byteAt } from '../../state/bytes.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Matchup } from './probe.js';
import type { Lineup } from './scouting.js';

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

  /** Call it for both sides before `aim`. */
  readStats(active: Battler, { profiles }: Lineup): void {
    const { side, pokemon } = active;
    const profile = profiles[pokemon.slot]!;
    this.health = pokemon.hp / active.maxHp;
    this.attack = active.attack / profile.attack;
    this.spAttack = active.spAttack / profile.spAttack;
    this.defense = ((side.reflect > 0 ? 2 : 1) * active.defense) / profile.defense;
    this.spDefense = ((side.lightScreen > 0 ? 2 : 1) * active.spDefense) / profile.spDefense;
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
