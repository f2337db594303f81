import type { ModStamp } from '../battle/rule-set.js';
import type { Edit } from './edits.js';
import type { Estimate } from './intervals.js';

/** Averages are for one battle, over all of its team's battles. Damage is in HP. */
export interface MoveResults {
  /** `(other)` stands for Struggle and the moves that the Pokémon gained in battle. */
  readonly name: string;
  readonly uses: Estimate;
  readonly damage: Estimate;
  readonly knockOuts: Estimate;
}

export interface PokemonResults {
  /** Its place in the party, from 0. */
  readonly slot: number;
  readonly name: string;
  readonly species: string;
  readonly useRate: Estimate;
  /** What its moves' hits took from the foe. */
  readonly damage: Estimate;
  readonly knockOuts: Estimate;
  /** From any cause. */
  readonly damageTaken: Estimate;
  readonly faintRate: Estimate;
  readonly moves: readonly MoveResults[];
}

export interface BattleTotals {
  readonly battles: number;
  readonly ties: number;
  /** The ties that reached the turn limit. */
  readonly turnLimits: number;
  /** In all the battles together. */
  readonly turns: number;
  readonly tieRate: Estimate;
  readonly turnLimitRate: Estimate;
  /** Turns in a battle. */
  readonly length: Estimate;
}

/** How one team fared. */
export interface Standing extends BattleTotals {
  readonly wins: number;
  readonly losses: number;
  readonly winRate: Estimate;
  readonly lossRate: Estimate;
}

export interface TeamResults extends Standing {
  readonly name: string;
  /** Absent with `stats: false`. */
  readonly pokemon?: readonly PokemonResults[];
}

/** How the first of two teams fared against the second. */
export interface MatchupResults extends Standing {
  readonly teams: readonly [number, number];
}

export interface Results extends BattleTotals {
  /** By team, in the order given. */
  readonly wins: readonly number[];
  readonly teams: readonly TeamResults[];
  readonly matchups: readonly MatchupResults[];
}

export interface RulesStamp {
  readonly fingerprint: string;
  readonly mods: readonly ModStamp[];
}

/** The results under the compared rules. */
export interface Comparison extends Results {
  readonly rules: RulesStamp;
  /** How the compared rules differ from the run's own. */
  readonly edits: readonly Edit[];
  /**
   * Each figure under the compared rules less that under the run's own, with an interval from the paired battles. Where
   * the rules give a team different parties, it has only the Pokémon and moves that both have in the same place.
   */
  readonly change: Results;
}

export interface Simulation extends Results {
  readonly seed: string;
  /** By team. */
  readonly bots: readonly string[];
  readonly rules: RulesStamp;
  readonly turnLimit: number;
  /** The run was stopped early, and these are the results of its first `battles` out of `planned`. */
  readonly partial: boolean;
  readonly planned: number;
  readonly comparison?: Comparison;
}
