import { type Battle, type Choice, FIRST_SWITCH, Gen2Error, isSwitch, type SideIndex } from '../../index.js';
import type { Chance, Coverage, DamageRange, OddsOptions, StepOdds } from '../../odds/index.js';
import { damageOdds, damageRange, stepOdds } from '../../odds/index.js';
import { choiceNamed, moveOfChoice, nameOfChoice } from '../../odds/named-choices.js';
import { shownStatus } from '../../vm/status.js';
import { SIDES } from '../../state/declarations.js';
import { placeInBattle, type SideOptions } from './setup.js';

/** One of a Pokémon's moves, used alone. */
export interface MoveOdds {
  readonly move: string;
  /** For a hit that is not critical. */
  readonly range: DamageRange;
  /** These three count misses and critical hits. */
  readonly meanDamage: number;
  readonly knockOut: number;
  readonly exact: boolean;
}

/** What becomes of a side's Pokémon in the turn: the one that comes in, if the side switches. */
export interface Fate {
  readonly pokemon: string;
  readonly faints: number;
  /** Below zero when it gains HP. */
  readonly hpLost: readonly Chance<number>[];
  readonly status: Readonly<Record<string, number>>;
}

export interface SideOdds {
  readonly pokemon: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly moves: readonly MoveOdds[];
  readonly choice: string;
  readonly after: Fate;
}

export interface TurnOdds extends Coverage {
  readonly outcomes: number;
  readonly sides: readonly SideOdds[];
}

export const meanOf = (chances: readonly Chance<number>[]): number =>
  chances.reduce((sum, { value, probability }) => sum + value * probability, 0);

function moveOddsOf(battle: Battle, side: SideIndex, { budget }: OddsOptions): MoveOdds[] {
  const moves = new Set(battle.choices(side).flatMap((choice) => moveOfChoice(battle, side, choice)?.name ?? []));
  return Array.from(moves, (move) => {
    const { distribution, knockOut, exact } = damageOdds(battle, side, move, { budget });
    const range = damageRange(battle, side, move, { budget });
    return { move, range, meanDamage: meanOf(distribution), knockOut, exact };
  });
}

/** Explosion would always be the strongest, and is seldom the question. */
function strongestOf(battle: Battle, moves: readonly MoveOdds[]): string {
  const worth = ({ move, meanDamage }: MoveOdds): number =>
    battle.field.dex.move.get(move).traits.halvesDefense ? 0 : meanDamage;
  return moves.reduce((best, next) => (worth(next) > worth(best) ? next : best)).move;
}

/** A switch is numbered as in the team's file. */
function choiceOf(battle: Battle, side: SideIndex, options: SideOptions, named: string): Choice {
  const choice = choiceNamed(battle, side, named);
  if (!isSwitch(choice)) return choice;
  const inBattle = FIRST_SWITCH + placeInBattle(options, choice - FIRST_SWITCH);
  if (battle.choices(side).includes(inBattle)) return inBattle;
  throw new Gen2Error('illegal_choice', `${options.team.name} cannot choose "${named}": nobody is on the bench there.`);
}

function fateOf(battle: Battle, odds: StepOdds, side: SideIndex, choice: Choice): Fate {
  const slot = isSwitch(choice) ? choice - FIRST_SWITCH : 0;
  const { hp, profile } = battle.field.side(side).party[slot]!;
  const hpLost = odds.distribution((field) => hp - field.side(side).party[slot]!.hp);
  const statuses = odds.distribution((field) => shownStatus(field.side(side).party[slot]!));
  return {
    pokemon: profile.name,
    faints: hpLost.find(({ value }) => value === hp)?.probability ?? 0,
    hpLost,
    status: Object.fromEntries(statuses.flatMap(({ value, probability }) => (value ? [[value, probability]] : []))),
  };
}

export function analyse(battle: Battle, sides: readonly [SideOptions, SideOptions], options: OddsOptions): TurnOdds {
  const moves = SIDES.map((side) => moveOddsOf(battle, side, options));
  const choices = SIDES.map((side) =>
    choiceOf(battle, side, sides[side], sides[side].choice ?? strongestOf(battle, moves[side]!)),
  );
  const odds = stepOdds(battle, choices[0]!, choices[1]!, options);
  const describeSide = (side: SideIndex): SideOdds => {
    const { name, hp, maxHp } = battle.field.side(side).active;
    const after = fateOf(battle, odds, side, choices[side]!);
    const choice = isSwitch(choices[side]!) ? `switch to ${after.pokemon}` : nameOfChoice(battle, side, choices[side]!);
    return { pokemon: name, hp, maxHp, moves: moves[side]!, choice, after };
  };
  const { exact, unexplored, branches, outcomes } = odds;
  return { exact, unexplored, branches, outcomes: outcomes.length, sides: SIDES.map(describeSide) };
}
