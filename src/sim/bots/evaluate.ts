import type { Battle } from '../../battle/battle.js';
import { MAX_PARTY } from '../../data/member.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Side } from '../../state/side.js';
import type { Variable } from '../../state/variables.js';
import { boostsWorth, conditionsWorth, duelWorth, within } from './active-worth.js';
import { BenchWorth } from './bench-worth.js';
import { MemberWorth } from './member-worth.js';
import { type Lineup, scout } from './scouting.js';
import { Threat } from './threat.js';
import type { Weights } from './weights.js';

/** The lead of a side that has won. No position that is still in play counts for as much. */
export const VICTORY = 12;
/** The Pokémon and HP bars of two full teams. */
const FULL_MATERIAL = 4 * MAX_PARTY;

export const winRateOf = (lead: number): number => 1 / (1 + Math.exp(-lead));

/** One side's part of an evaluation. */
class Appraisal {
  readonly threat = new Threat();
  readonly bench: BenchWorth;
  worth = 0.5;
  material = 0.5;
  private readonly member: MemberWorth;

  constructor(private readonly weights: Weights) {
    this.bench = new BenchWorth(weights);
    this.member = new MemberWorth(weights);
  }

  /** Both threats have been read. `now` is the lineup in the weather of the moment. */
  appraise(side: Side, lineup: Lineup, now: Lineup, theirs: Threat): void {
    const { weights: w, threat, bench, member } = this;
    const { active } = side;
    const { foe, pokemon } = active;
    const prospects = lineup.prospectsAgainst(foe.side.standing);
    bench.update(side, lineup, prospects, theirs);
    let { worth, material } = bench;
    if (side.spikes) worth += w.spikes * bench.count;
    if (side.futureTurns > 0) worth += (w.health * side.futureDamage) / foe.maxHp / 2;
    if (lineup.foe.banes.length > 0) worth += this.banesWorth(side, lineup.foe.banes);
    if (active.hp > 0) {
      member.update(pokemon, prospects[pokemon.slot]!);
      worth += member.worth;
      material += 1 + member.health;
      if (active.stageNibbles !== 0 || side.reflect + side.lightScreen > 0 || now !== lineup)
        worth += boostsWorth(w, active, threat, now, prospects[pokemon.slot]!);
      if (active.hasVariablesSet()) worth += conditionsWorth(w, active, threat);
    }
    if (foe.hp > 0) {
      const refuge = (bench.bestAnswer - theirs.health) / (bench.bestAnswer + theirs.health);
      if (active.hp === 0) worth += w.freeSwitch + w.freeSwitchHealth * theirs.health + w.freeAnswer * refuge;
      else worth += duelWorth(w, active, threat, theirs, foe.meanLook || active.wrapTurns > 0 ? -1 : refuge);
    }
    this.worth = worth;
    this.material = material;
  }

  /** No weight is fitted for a mod's conditions, so those that the foe inflicts count as Spikes and Leech Seed do. */
  private banesWorth({ mods, active }: Side, banes: readonly Variable[]): number {
    const { weights: w, bench, threat } = this;
    let worth = 0;
    for (const { scope, index } of banes) {
      if (scope === 'side') worth += mods[index] ? w.spikes * bench.count : 0;
      else if (active.mods[index]) worth += w.drained * threat.health;
    }
    return worth;
  }
}

/**
 * Judges positions. It knows no move: only the state, and what each Pokémon's moves were seen to do to each foe.
 * The lead is linear in the weights, which is what lets `scripts/fit-bots.ts` fit them.
 */
export class Evaluator {
  /** What it found in the last position that it judged. */
  readonly p1: Appraisal;
  readonly p2: Appraisal;
  private lineup: Lineup | undefined = undefined;

  constructor(weights: Weights) {
    this.p1 = new Appraisal(weights);
    this.p2 = new Appraisal(weights);
  }

  side(side: SideIndex): Appraisal {
    return side === 0 ? this.p1 : this.p2;
  }

  /** The log of the odds that `side` wins. */
  lead(battle: Battle, side: SideIndex): number {
    const { result } = battle;
    if (result) return result === 'tie' ? 0 : (result === 'p1') === (side === 0) ? VICTORY : -VICTORY;
    const lead = within(this.rawLead(battle), 1 - VICTORY, VICTORY - 1);
    return side === 0 ? lead : -lead;
  }

  /** p1's, with no bounds, in a battle that is not over. */
  rawLead(battle: Battle): number {
    const { p1, p2 } = this;
    const { field } = battle;
    const lineup = this.lineupOf(battle);
    // Weather passes, so it counts only for the two that are out.
    const now = field.weather === '' ? lineup : scout(battle, field.weather);
    p1.threat.readStats(field.p1.active, now);
    p2.threat.readStats(field.p2.active, now.foe);
    p1.threat.aim(field.p1.active, now, p2.threat);
    p2.threat.aim(field.p2.active, now.foe, p1.threat);
    p1.appraise(field.p1, lineup, now, p2.threat);
    p2.appraise(field.p2, lineup.foe, now.foe, p1.threat);
    // The less there is left to fight with, the more a lead settles.
    return (p1.worth - p2.worth) * Math.sqrt(FULL_MATERIAL / (p1.material + p2.material + 2));
  }

  private lineupOf(battle: Battle): Lineup {
    const { lineup } = this;
    const { p1, p2 } = battle.field;
    return lineup?.roster === p1.roster && lineup.foe.roster === p2.roster ? lineup : (this.lineup = scout(battle, ''));
  }
}
