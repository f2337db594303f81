import type { Choice } from '../battle/choice.js';
import { Gen2Error } from '../data/errors.js';
import type { AiDecision, RollSource } from '../state/rolls.js';
import type { Gen2Turn } from '../vm/turn.js';

/** The game's longest decision, with Psywave estimated twice, has about 200,000. */
const MAX_RUNS = 2_000_000;

type Decision = (turn: Gen2Turn) => Choice;

/** A roll on the way to an outcome, and the index of the value that it takes. */
interface Turning {
  taken: number;
  readonly count: number;
}

/** Steers runs of the same code down each of its ways in turn. */
export class Walk {
  /** Of this run's rolls so far. */
  probability = 1;
  private depth = 0;
  private runs = 0;

  readonly rolls: RollSource = {
    chance: ({ times, outOf }) => times > 0 && (times >= outOf || this.weighted([times, outOf - times]) === 0),
    range: ({ low, high }) => {
      this.probability /= high - low + 1;
      return low + this.branch(high - low + 1);
    },
    pick: ({ values, weights }) => values[this.weighted(weights ?? values.map(() => 1))]!,
  };

  constructor(private readonly turnings: Turning[] = []) {}

  /** A walk that goes the way of the last run. */
  retrace(): Walk {
    return new Walk(this.turnings.map((turning) => ({ ...turning })));
  }

  /** Readies the next run, and returns false if every way has been gone. */
  advance(): boolean {
    const { turnings } = this;
    if (++this.runs > MAX_RUNS)
      throw new Gen2Error('too_many_rolls', 'The AI rolls too often for its odds to be found.');
    while (turnings.length > 0 && ++turnings.at(-1)!.taken === turnings.at(-1)!.count) turnings.pop();
    this.depth = 0;
    this.probability = 1;
    return turnings.length > 0;
  }

  weighted(weights: readonly number[]): number {
    const index = this.branch(weights.length);
    this.probability *= weights[index]! / weights.reduce((sum, weight) => sum + weight);
    return index;
  }

  private branch(count: number): number {
    return (this.turnings[this.depth++] ??= { taken: 0, count }).taken;
  }
}

function runWith(turn: Gen2Turn, source: RollSource, run: Decision): Choice {
  const { dice } = turn;
  const outer = dice.source;
  dice.source = source;
  try {
    return run(turn);
  } finally {
    dice.source = outer;
  }
}

/** Runs a decision down every way, from the same state, and leaves that state as it was. */
function explore(turn: Gen2Turn, run: Decision): Map<Choice, { probability: number; likeliest: number; walk: Walk }> {
  const { field, dice, events } = turn;
  const { observer } = dice;
  const before = field.clone();
  const outcomes: ReturnType<typeof explore> = new Map();
  const walk = new Walk();
  turn.events = dice.observer = undefined;
  try {
    do {
      const choice = runWith(turn, walk.rolls, run);
      field.copyFrom(before);
      const { probability } = walk;
      if (probability === 0) continue;
      const outcome = outcomes.get(choice) ?? outcomes.set(choice, { probability: 0, likeliest: 0, walk }).get(choice)!;
      outcome.probability += probability;
      if (probability > outcome.likeliest) Object.assign(outcome, { likeliest: probability, walk: walk.retrace() });
    } while (walk.advance());
  } finally {
    turn.events = events;
    dice.observer = observer;
  }
  return outcomes;
}

/** Shows a source one of the foe's decisions as a whole, so that it need not know which rolls make it up. */
export function offerDecision(turn: Gen2Turn, name: AiDecision['name'], run: Decision): Choice {
  let outcomes: ReturnType<typeof explore> | undefined;
  const odds = (): Map<Choice, number> =>
    new Map([...(outcomes ??= explore(turn, run))].map(([choice, { probability }]) => [choice, probability]));
  const choice = turn.dice.source!.decide!({ name, odds });
  if (choice === undefined) return run(turn);
  if (!odds().has(choice)) throw new Gen2Error('roll_mismatch', `The decision ${name} cannot come out as ${choice}.`);
  return runWith(turn, outcomes!.get(choice)!.walk.rolls, run);
}
