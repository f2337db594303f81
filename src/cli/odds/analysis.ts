import {
  type Battle,
  type Choice,
  FIRST_SWITCH,
  Gen2Error,
  isSwitch,
  PASS,
  type SideIndex,
  type StoryBattle,
  type TrainerChance,
} from '../../index.js';
import type { Chance, Coverage, DamageRange, OddsOptions, StepOdds } from '../../odds/index.js';
import { damageOdds, damageRange, stepOdds } from '../../odds/index.js';
import { knockOutOdds, type KnockOuts } from '../../odds/knock-outs.js';
import { choiceNamed, moveOfChoice, nameOfChoice } from '../../odds/named-choices.js';
import { shownStatus } from '../../vm/status.js';
import { SIDES } from '../../state/declarations.js';
import { placeInBattle, type SideOptions, withOnlyMove } from './setup.js';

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
  /** Null where the game's AI chooses. */
  readonly choice: string | null;
  readonly after: Fate;
}

export interface TurnOdds extends Coverage {
  readonly outcomes: number;
  readonly sides: readonly SideOdds[];
  /** In a story battle, the first side's badges, and what the second does. */
  readonly badges?: readonly string[];
  readonly ai?: readonly TrainerChance[];
  readonly knockOuts?: readonly KnockOuts[];
}

export interface AnalysisOptions extends OddsOptions {
  readonly turns?: number;
  /** The second side of a story battle is left to the game, unless it is given a move. */
  readonly followsAi?: boolean;
}

export const meanOf = (chances: readonly Chance<number>[]): number =>
  chances.reduce((sum, { value, probability }) => sum + value * probability, 0);

function moveOddsOf(battle: Battle, side: SideIndex, { budget }: OddsOptions): MoveOdds[] {
  const choices =
    battle.vm.story && side === 1 ? [...battle.field.p2.active.profile.moves.keys()] : battle.choices(side);
  const moves = new Set(choices.flatMap((choice) => moveOfChoice(battle, side, choice)?.name ?? []));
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

function storyOdds(battle: StoryBattle, choice: Choice): Pick<TurnOdds, 'badges' | 'ai'> {
  return { badges: battle.setup.badges!, ai: battle.trainerOdds(choice) };
}

export function analyse(start: Battle, sides: readonly [SideOptions, SideOptions], options: AnalysisOptions): TurnOdds {
  const { turns, followsAi } = options;
  const isStory = start.vm.story !== undefined;
  const moves = SIDES.map((side) => moveOddsOf(start, side, options));
  const named = (side: SideIndex): string => sides[side].choice ?? strongestOf(start, moves[side]!);
  const isFree = followsAi && sides[1].choice === undefined;
  const battle = isStory && !isFree ? withOnlyMove(start, named(1)) : start;
  const choices = [
    choiceOf(battle, 0, sides[0], named(0)),
    isStory ? PASS : choiceOf(battle, 1, sides[1], named(1)),
  ] as const;
  if (turns !== undefined && choices.some(isSwitch))
    throw new Gen2Error('invalid_options', '--turns repeats a move, so it cannot go with a switch. Use --pokemon.');

  const odds = stepOdds(battle, ...choices, options);
  const choiceText = (side: SideIndex, { pokemon }: Fate): string | null => {
    if (isStory && side === 1) return isFree ? null : battle.field.dex.move.get(named(1)).name;
    return isSwitch(choices[side]) ? `switch to ${pokemon}` : nameOfChoice(battle, side, choices[side]);
  };
  const describeSide = (side: SideIndex): SideOdds => {
    const { name, hp, maxHp } = battle.field.side(side).active;
    const after = fateOf(battle, odds, side, choices[side]);
    return { pokemon: name, hp, maxHp, moves: moves[side]!, choice: choiceText(side, after), after };
  };
  const { exact, unexplored, branches, outcomes } = odds;
  return {
    exact,
    unexplored,
    branches,
    outcomes: outcomes.length,
    sides: SIDES.map(describeSide),
    ...(isStory && storyOdds(battle as StoryBattle, choices[0])),
    ...(turns !== undefined && { knockOuts: knockOutOdds(battle, choices, turns, options) }),
  };
}
