import { refuseOption } from '../data/errors.js';
import { isWithin } from '../state/codec.js';
import type { ForcedRolls } from './forced-rolls.js';
import { Brancher, type Fork, type Path, TOO_MANY_ROLLS } from './brancher.js';
import { Given } from './given.js';

export const DEFAULT_BUDGET = 500_000;
export const MAX_BUDGET = 2_000_000;
/** The first sweep's threshold is this over the budget, which leaves room for as many rolls in a row. */
const FIRST_SWEEP_DEPTH = 64;
const MAX_FALL = 16;
const RESERVE_PER_STATE = 3;
/** Much below this, a probability rounds to zero. */
const LEAST_PROBABILITY = 1e-290;

export interface OddsOptions {
  /** Rolls to take as settled, by name or by side and name: `{ critical: false }`. */
  readonly given?: ForcedRolls;
  /** The most branches to run. A branch goes from one roll to the next. */
  readonly budget?: number;
}

export interface Coverage {
  /** Every branch was run. */
  readonly exact: boolean;
  /** The probability of the branches that the budget left. With the outcomes', it sums to 1. */
  readonly unexplored: number;
  /** How many were run. */
  readonly branches: number;
}

/** A state that some runs reach. Runs that reach equal states share one, and so does all that follows. */
export class Node {
  /** The probability of reaching it by the branches run so far. */
  mass = 0;
  /** Undefined until the first run from it. */
  branches: Branches | undefined = undefined;

  constructor(
    /** Every run goes to a higher rank. A final state's is infinite. */
    readonly rank: number,
    /** The rolls with which every run from it begins. */
    readonly path: Path = NO_ROLLS,
  ) {}
}

interface Branches {
  readonly targets: Node[];
  readonly probabilities: number[];
  /** Undefined once all their values have been tried. */
  forks: Fork[] | undefined;
}

interface Layer {
  readonly rank: number;
  readonly nodes: Node[];
}

const NO_ROLLS: Path = [];

/**
 * Spreads probability over the graph of states. Each sweep goes through it in order of rank, so a state has all its
 * mass before it passes any on, and runs the branches that are likelier than a threshold, which then falls.
 */
export class Search {
  readonly dice: Brancher;
  private readonly given: Given;
  private readonly budget: number;
  private readonly layers: Layer[] = [];
  /** Where runs that had to be given up lead. */
  private abandoned: Node | undefined = undefined;
  private spent = 0;
  /** The states that this sweep has found and not yet run from. */
  private waiting = 0;
  private unexplored = 0;
  /** The probability of the likeliest branch that the sweep left, or -1 if it left none. */
  private likeliestLeft = -1;

  constructor(
    { given = {}, budget = DEFAULT_BUDGET }: OddsOptions,
    /** Runs from a state, on `dice`, to the next. */
    private readonly advance: (from: Node) => Node,
  ) {
    if (!isWithin(budget, 1, MAX_BUDGET)) refuseOption(`The budget must be a whole number from 1 to ${MAX_BUDGET}.`);
    this.budget = budget;
    this.given = new Given(given);
    this.dice = new Brancher(this.given);
  }

  add<N extends Node>(node: N): N {
    const { layers } = this;
    const { rank } = node;
    if (rank !== Infinity) this.waiting++;
    let low = 0;
    for (let high = layers.length; low < high;) {
      const middle = (low + high) >> 1;
      if (layers[middle]!.rank < rank) low = middle + 1;
      else high = middle;
    }
    if (layers[low]?.rank === rank) layers[low]!.nodes.push(node);
    else layers.splice(low, 0, { rank, nodes: [node] });
    return node;
  }

  /** Afterwards each final node has its probability as its `mass`. */
  run(root: Node): Coverage {
    this.add(root);
    for (let threshold = Math.min(1, FIRST_SWEEP_DEPTH / this.budget); ;) {
      const before = this.spent;
      this.sweep(root, threshold);
      const left = this.budget - this.spent;
      if (this.isSpent || this.likeliestLeft < LEAST_PROBABILITY) break;
      // It falls quickly while sweeps are cheap, and by halves as the budget runs out.
      threshold = this.likeliestLeft / Math.min(MAX_FALL, Math.max(2, left / (2 * (this.spent - before + 1))));
    }
    const exact = this.likeliestLeft < 0 && !this.abandoned;
    if (exact) this.given.checkNames();
    return { exact, unexplored: this.unexplored + (this.abandoned?.mass ?? 0), branches: this.spent };
  }

  private sweep(root: Node, threshold: number): void {
    for (const { nodes } of this.layers) for (const node of nodes) node.mass = 0;
    root.mass = 1;
    this.unexplored = this.waiting = 0;
    this.likeliestLeft = -1;
    // Layers are added as it goes, but only ahead of it.
    for (const { rank, nodes } of this.layers) {
      if (rank !== Infinity) for (const node of nodes) this.visit(node, threshold);
    }
  }

  private visit(node: Node, threshold: number): void {
    const { mass } = node;
    if (!node.branches) {
      if (!this.affords(mass, threshold)) return this.leave(mass, mass);
      if (this.waiting > 0) this.waiting--;
      const forks: Fork[] = [];
      node.branches = { targets: [], probabilities: [], forks };
      this.dice.follow(node.path, forks);
      this.runBranch(node, node.branches);
    }
    const { branches } = node;
    if (branches.forks) this.tryForks(node, branches, branches.forks, threshold);
    const { targets, probabilities } = branches;
    for (let at = 0; at < targets.length; at++) targets[at]!.mass += mass * probabilities[at]!;
  }

  private tryForks(node: Node, branches: Branches, forks: Fork[], threshold: number): void {
    const { mass } = node;
    let isDone = true;
    for (const fork of forks) {
      while (!fork.isDone && this.mayWiden && this.affords(mass * fork.nextProbability, threshold)) {
        this.dice.follow(fork.path, forks);
        this.dice.turnInto(fork);
        this.runBranch(node, branches);
      }
      if (fork.isDone) continue;
      isDone = false;
      this.leave(mass * fork.nextProbability, mass * fork.probabilityLeft);
    }
    if (isDone) branches.forks = undefined;
  }

  private runBranch(node: Node, { targets, probabilities }: Branches): void {
    this.spent++;
    const target = this.advanceOrAbandon(node);
    // Neighbouring damage rolls often come to the same thing.
    if (targets.at(-1) === target) {
      probabilities[probabilities.length - 1]! += this.dice.probability;
    } else {
      targets.push(target);
      probabilities.push(this.dice.probability);
    }
  }

  private advanceOrAbandon(node: Node): Node {
    try {
      return this.advance(node);
    } catch (error) {
      if (error !== TOO_MANY_ROLLS) throw error;
      return (this.abandoned ??= this.add(new Node(Infinity)));
    }
  }

  /** Each fork needs at least one more branch, so counting them too only stops a search that could not finish. */
  private get isSpent(): boolean {
    return this.spent >= this.budget || this.dice.forksOpened >= this.budget;
  }

  /** Some budget is held back to follow up what has been found, or it could all go without reaching an outcome. */
  private get mayWiden(): boolean {
    return this.spent + RESERVE_PER_STATE * this.waiting < this.budget;
  }

  private affords(probability: number, threshold: number): boolean {
    return probability >= threshold && !this.isSpent;
  }

  private leave(likeliest: number, total: number): void {
    this.likeliestLeft = Math.max(this.likeliestLeft, likeliest);
    this.unexplored += total;
  }
}
