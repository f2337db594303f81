import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import { Gen2Error, refuseOption } from '../../data/errors.js';
import { MAX_MOVES } from '../../data/member.js';
import { isWithin } from '../../state/codec.js';
import type { Bot, Decision } from '../bots/index.js';
import { ballsByOdds, isWorthTrying } from './items.js';
import { Playout, type Tactic } from './playout.js';
import { race, type Runner } from './race.js';

export const GOALS = ['win', 'flawless', 'catch'] as const;
export const PLANNER = 'planner';
const DEFAULT_EFFORT = 600;
const MAX_EFFORT = 1_000_000;
/** Playouts that go to the end vary more. They get this many times the effort, shared among the battle's Pokémon. */
const END_EFFORT = 40;
/** A step that is learnt from takes about as long as this many that are not. */
const STUDY_COST = 2;
const END_CAUTION = 2;
const KEPT_UP = 3;

/** To win, to win with nobody fainting, or to catch the wild Pokémon. */
export type Goal = (typeof GOALS)[number];

export interface Aim {
  readonly goal: Goal;
  /** How many battles follow with no healing. With any, it spares HP and items for them. */
  readonly battlesToCome: number;
}

export interface PlannerOptions extends Partial<Aim> {
  /** About how many turns it plays out for one choice. Near the end of a battle it takes more. */
  readonly effort?: number;
}

export interface Advice {
  readonly choice: Choice;
  /** A rough chance of meeting the goal, for comparing choices: its playouts go on by rule of thumb. */
  readonly successRate: number;
  readonly playouts: number;
}

export interface Planner extends Bot {
  /** How many turns it has played out, in all. */
  readonly steps: number;
  /** The choices that it tried, best first. */
  advise(decision: Decision): Advice[];
}

/** Plans one side of one battle. Making a battle costs as much as ten turns, so it keeps the two that it needs. */
class Planning {
  readonly playout: Playout;

  constructor(
    private readonly world: Battle,
    private readonly aim: Aim,
  ) {
    if (!world.vm.story) refuseOption('The planner plays story battles only.');
    this.playout = new Playout(world, aim);
  }

  rank(decision: Decision, effort: number): Runner[] {
    const { world, playout } = this;
    const { p1, p2 } = decision.fork(world).field;
    const { party } = world.vm.story!;
    playout.instinct.isWary =
      this.aim.goal === 'flawless' && p1.party.every(({ hp, slot }) => hp > 0 || party[slot]!.hp === 0);
    if (this.aim.goal === 'catch') playout.instinct.balls = ballsByOdds(world);
    const [share, caution] = playout.goesToEnd(world)
      ? [END_EFFORT / (p1.partySize + p2.partySize), END_CAUTION]
      : [1, 1];
    const nextWorld = (): Battle => decision.fork(world);
    const studied = playout.goesToEnd(world) ? playout.study(nextWorld, share * effort) : 0;
    playout.steps = 0;
    const runners = race(playout, this.tacticsFor(decision.choices), nextWorld, share * effort, caution);
    playout.steps += STUDY_COST * studied;
    return runners;
  }

  /** Instinct's own choice comes first, and so wins a tie. */
  private tacticsFor(choices: readonly Choice[]): Tactic[] {
    const { world, playout } = this;
    playout.battle.copyFrom(world);
    const usual = playout.instinct.choose();
    const [ball] = playout.instinct.balls;
    const others = choices.filter((choice) => choice !== usual && isWorthTrying(world, choice, ball));
    // Some moves pay only when they are kept up, as Sand-Attack and Fury Cutter do.
    const keptUp = others.filter((choice) => choice < MAX_MOVES).map((choice) => ({ choice, turns: KEPT_UP }));
    return [...[usual, ...others].map((choice) => ({ choice, turns: 1 })), ...keptUp];
  }
}

/**
 * A bot for the player's side of a story battle. The foe's policy is the game's own, so it plays on from each
 * choice many times, on rolls of its own drawing, and takes the one that does best.
 */
export function plannerBot({ goal = 'win', battlesToCome = 0, effort = DEFAULT_EFFORT }: PlannerOptions = {}): Planner {
  if (!GOALS.includes(goal)) refuseOption(`The goal must be one of ${GOALS.join(', ')}.`);
  if (!isWithin(effort, 1, MAX_EFFORT))
    throw new Gen2Error('invalid_bot', `The planner needs an effort from 1 to ${MAX_EFFORT}, as in planner:10000.`);
  const plannings = new WeakMap<Decision, Planning>();
  let steps = 0;
  const rank = (decision: Decision): Runner[] => {
    if (!plannings.has(decision)) plannings.set(decision, new Planning(decision.fork(), { goal, battlesToCome }));
    const planning = plannings.get(decision)!;
    const runners = planning.rank(decision, effort);
    steps += planning.playout.steps;
    return runners;
  };
  return {
    name: effort === DEFAULT_EFFORT ? PLANNER : `${PLANNER}:${effort}`,
    get steps() {
      return steps;
    },
    choose: (decision) => rank(decision)[0]!.tactic.choice,
    advise: (decision) =>
      rank(decision)
        .map(({ tactic: { choice }, successes, worths: { length } }) => ({
          choice,
          successRate: successes / length,
          playouts: length,
        }))
        .filter(({ choice }, place, all) => all.findIndex((other) => other.choice === choice) === place),
  };
}

export const isPlanner = (name: string): boolean => /^planner(:[^./\\]*)?$/.test(name);

/** `planner` or `planner:EFFORT`. */
export function plannerNamed(name: string, aim: Aim): Planner {
  return plannerBot({ ...aim, effort: name === PLANNER ? DEFAULT_EFFORT : Number(name.slice(`${PLANNER}:`.length)) });
}
