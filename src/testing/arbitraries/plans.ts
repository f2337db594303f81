import type { Arbitrary } from 'fast-check';
import type { MemberSpec } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import { SIDES, type SideIndex } from '../../state/declarations.js';
import type { ForcedRolls } from '../../odds/forced-rolls.js';
import { drawChoices, fewerTurns, simplerWishes, type Wishes } from './choices.js';
import { arbitraryOf, type Draw, simplifyingEach, withoutEach } from './draw.js';
import { type ArbitraryOptions, plainPoolOf, type Pool, poolOf } from './pool.js';
import { drawFeature, drawPosition, type Position, simplerPositions } from './positions.js';
import { drawStory, simplerStories, type StoryPlan, type StoryPool } from './stories.js';
import { drawTeam, simplerPokemon } from './teams.js';

export interface PlannedTurn {
  readonly wishes: Wishes;
  /** @internal Once these are given, every other roll of the turn takes its default in a scenario. */
  readonly rolls?: ForcedRolls;
}

/** A whole battle, as plain data. */
export interface BattlePlan {
  readonly teams: readonly [readonly MemberSpec[], readonly MemberSpec[]];
  readonly position: Position;
  readonly turns: readonly PlannedTurn[];
  readonly seed: number;
  /** @internal */
  readonly story?: StoryPlan;
}

/** Battles with none of the mods' content show whether a mod keeps to itself. */
const PLAIN_PERCENT = 20;

function drawPlan(draw: Draw, pool: Pool): BattlePlan {
  const teams = [drawTeam(draw, pool), drawTeam(draw, pool)] as const;
  const sleepers = SIDES.filter((side) => teams[side][0]!.moves.includes('Sleep Talk') && draw.percent(75));
  return {
    teams,
    position: [
      ...sleepers.map((side) => ({ ...drawFeature(draw, 'slp'), side, slot: 0 })),
      ...drawPosition(draw, pool),
    ],
    turns: drawChoices(draw).map((wishes) => ({ wishes })),
    seed: draw.between(0, 2 ** 30),
  };
}

function withTeam(plan: BattlePlan, side: SideIndex, team: readonly MemberSpec[]): BattlePlan {
  return { ...plan, teams: side === 0 ? [team, plan.teams[1]] : [plan.teams[0], team] };
}

/** The position's features follow the Pokémon that stay. */
function keeping(plan: BattlePlan, side: SideIndex, slots: readonly number[]): BattlePlan {
  const position = plan.position
    .map((feature) => (feature.side === side ? { ...feature, slot: slots.indexOf(feature.slot) } : feature))
    .filter(({ slot }) => slot >= 0);
  const team = slots.map((slot) => plan.teams[side][slot]!);
  return { ...withTeam(plan, side, team), position };
}

function* smallerParties(plan: BattlePlan): Iterable<BattlePlan> {
  for (const side of SIDES) {
    const slots = [...plan.teams[side].keys()];
    if (slots.length > 2) for (const slot of slots) yield keeping(plan, side, [slot]);
    for (const fewer of withoutEach(slots, 1)) yield keeping(plan, side, fewer);
  }
}

/** Starts later, with whoever may have been out by then in the lead. */
function* laterStarts(plan: BattlePlan): Iterable<BattlePlan> {
  const leading = (from: BattlePlan, side: SideIndex, lead: number): BattlePlan =>
    keeping(from, side, [...new Set([lead, ...from.teams[side].keys()])]);
  for (let skipped = plan.turns.length - 1; skipped > 0; skipped--) {
    const later = { ...plan, turns: plan.turns.slice(skipped) };
    for (const p1 of plan.teams[0].keys()) {
      for (const p2 of plan.teams[1].keys()) yield leading(leading(later, 0, p1), 1, p2);
    }
  }
}

function* simplerTurns(turn: PlannedTurn): Iterable<PlannedTurn> {
  const rolls = Object.entries(turn.rolls ?? {});
  if (rolls.length > 1) yield { ...turn, rolls: {} };
  for (const fewer of withoutEach(rolls)) yield { ...turn, rolls: Object.fromEntries(fewer) };
  for (const [key, values] of rolls) {
    if (Array.isArray(values) && values.length > 1) yield { ...turn, rolls: { ...turn.rolls, [key]: values[0] } };
  }
  for (const wishes of simplerWishes(turn.wishes)) yield { ...turn, wishes };
}

function* simplerPlans(plan: BattlePlan): Iterable<BattlePlan> {
  if (plan.story) for (const story of simplerStories(plan.story)) yield { ...plan, story };
  for (const turns of fewerTurns(plan.turns)) yield { ...plan, turns };
  yield* smallerParties(plan);
  for (const position of simplerPositions(plan.position)) yield { ...plan, position };
  for (const side of SIDES) {
    for (const team of simplifyingEach(plan.teams[side], simplerPokemon)) yield withTeam(plan, side, team);
  }
  for (const turns of simplifyingEach(plan.turns, simplerTurns)) yield { ...plan, turns };
  yield* laterStarts(plan);
}

/** With `stories`, some of the battles that have the mods' content are story battles. */
export function arbitraryPlan(pool: Pool, plainPool: Pool, stories?: StoryPool): Arbitrary<BattlePlan> {
  return arbitraryOf((draw) => {
    if (draw.percent(PLAIN_PERCENT)) return drawPlan(draw, plainPool);
    const plan = drawPlan(draw, pool);
    const story = stories && drawStory(plan.seed, plan.turns.length, stories);
    return story ? { ...plan, story } : plan;
  }, simplerPlans);
}

/** Two teams, a position, wishes and a seed, which shrink together. */
export function arbitraryBattle(rules: Rules, options?: ArbitraryOptions): Arbitrary<BattlePlan> {
  const pool = poolOf(rules, options);
  return arbitraryPlan(pool, plainPoolOf(rules, pool));
}
