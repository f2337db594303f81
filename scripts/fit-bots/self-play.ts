import { type Battle, type Bot, playBattle } from 'gen2vm';
import { Evaluator } from '../../src/sim/bots/evaluate.js';
import { greedyWith } from '../../src/sim/bots/greedy.js';
import { randomBot } from '../../src/sim/bots/random.js';
import { type Weights, WEIGHTS } from '../../src/sim/bots/weights.js';

/** The share of choices that are made at random, so that the fit sees what the bot would not have tried. */
const WHIM = 0.06;
/** A stalemate would otherwise fill the record with one position. */
const MOST_POSITIONS = 250;

export const TERMS = Object.keys(WEIGHTS) as (keyof Weights)[];

export const weightsOf = (vector: readonly number[]): Weights =>
  Object.fromEntries(TERMS.map((term, at) => [term, vector[at]])) as Weights;

/** The evaluation is linear, so with one weight at 1 and the rest at 0 it gives that term alone. */
const UNITS = TERMS.map((term) => weightsOf(TERMS.map((each) => +(each === term))));

export interface Position {
  readonly terms: Float32Array;
  /** A whim was played from here, so what followed says nothing of its worth. */
  readonly strayed: boolean;
}

export interface Game {
  readonly positions: readonly Position[];
  /** p1's share of the win, unless the record was cut short. */
  readonly score: number | undefined;
}

export function playGame(battle: Battle, weights: Weights, seed: string): Game {
  const greedy = greedyWith(weights);
  const evaluators = UNITS.map((unit) => new Evaluator(unit));
  const positions: Position[] = [];
  let strayed = false;
  const explorer: Bot = {
    name: 'explorer',
    choose(decision) {
      const isWhim = decision.random() < WHIM;
      strayed ||= isWhim;
      return (isWhim ? randomBot : greedy).choose(decision);
    },
  };
  battle.field.turnLimit = MOST_POSITIONS;
  playBattle(battle, [explorer, explorer], seed, (p1, p2) => {
    const terms = new Float32Array(evaluators.map((evaluator) => evaluator.rawLead(battle)));
    positions.push({ terms, strayed });
    strayed = false;
    battle.step(p1, p2);
  });
  return {
    positions,
    score: battle.endReason === 'turnLimit' ? undefined : { p1: 1, p2: 0, tie: 0.5 }[battle.result!],
  };
}
