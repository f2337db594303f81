import type { Battle } from '../battle/battle.js';
import type { Choice } from '../battle/choice.js';
import type { Field } from '../state/field.js';
import { type CommandWatcher, Running } from '../vm/interpreter.js';
import { putCommandBack } from './commands.js';
import { choiceNamed, type NamedChoice } from './named-choices.js';
import type { Path } from './brancher.js';
import { type Chance, tally } from './distribution.js';
import { Checkpoint, Explorer, Workspace } from './explorer.js';
import { type Coverage, Node, type OddsOptions } from './search.js';
import type { Records } from './states.js';

export interface Outcome {
  readonly probability: number;
  /** A new battle that stands where the step left it. Its generator is as it was before the step. */
  battle(): Battle;
}

export interface StepOdds extends Coverage {
  /** Each distinct state that the step can leave, likeliest first. */
  readonly outcomes: readonly Outcome[];
  /** The probability of the outcomes that pass the test. The true figure is at most `unexplored` more. */
  chance(test: (field: Field) => boolean): number;
  /** The probability of each value that `read` gives. */
  distribution<T>(read: (field: Field) => T): Chance<T>[];
}

/**
 * The turn's flow is ordinary code, which cannot be put aside as a move can. To go on after a move, the step is
 * started again with these rolls, and each move that it comes to is replaced by the state in which that move ended.
 */
interface Route {
  readonly path: Path;
  readonly ends: readonly Checkpoint<Route>[];
}

/** Leaves the step when it comes to a move that has not been run yet. It is no Error, so it takes no stack. */
const AT_NEW_MOVE = Symbol('at a new move');

class Final extends Node {
  constructor(readonly record: number) {
    super(Infinity);
  }
}

class StepExplorer {
  readonly finals: Final[] = [];
  readonly explorer: Explorer<Route>;
  private readonly work: Battle;

  constructor(
    private readonly origin: Battle,
    private readonly choices: readonly [Choice, Choice],
    options: OddsOptions,
  ) {
    const space = new Workspace(origin);
    this.work = space.work;
    this.explorer = new Explorer(space, origin, options, (from) => this.advance(from));
  }

  private advance(from: Node): Node {
    if (!(from instanceof Checkpoint)) return this.playFlow([]);
    const checkpoint = from as Checkpoint<Route>;
    const { stage, context: route } = checkpoint;
    if (checkpoint.isEnd) return this.playFlow([...route.ends, checkpoint]);
    this.explorer.resume(checkpoint);
    return this.explorer.checkpoint(stage, route, route.path);
  }

  private playFlow(ends: Route['ends']): Node {
    const { explorer, origin, work } = this;
    const { search, states, vm } = explorer;
    let stage = 0;
    let reached: Node | undefined;
    const watcher: CommandWatcher = (_step, turn, run) => {
      // What follows a move that may pause depends on the state alone, since a saved battle can go on from it.
      // That is not so of one inside a hook or a switch, so such a move is part of the flow.
      if (turn.running !== Running.action) return run();
      if (stage < ends.length) return explorer.restore(ends[stage++]!);
      putCommandBack(turn);
      reached = explorer.checkpoint(stage, { path: search.dice.path, ends });
      throw AT_NEW_MOVE;
    };

    work.copyFrom(origin);
    vm.running = Running.nothing;
    try {
      work.step(this.choices[0], this.choices[1], { rolls: search.dice, watcher });
    } catch (error) {
      if (error !== AT_NEW_MOVE) throw error;
    }
    return reached ?? states.intern(vm.field, (record) => this.addFinal(record));
  }

  private addFinal(record: number): Final {
    const final = this.explorer.search.add(new Final(record));
    this.finals.push(final);
    return final;
  }
}

/** Every way in which a step can go, found by running the VM on each value of each roll. */
export function stepOdds(battle: Battle, p1: NamedChoice, p2: NamedChoice, options: OddsOptions = {}): StepOdds {
  const origin = battle.clone();
  const { explorer, finals } = new StepExplorer(
    origin,
    [choiceNamed(battle, 0, p1), choiceNamed(battle, 1, p2)],
    options,
  );
  const coverage = explorer.search.run(new Node(-1));
  const results = finals.map(({ mass, record }) => ({ probability: mass, record }));
  results.sort((a, b) => b.probability - a.probability);
  return describeOdds(coverage, origin, explorer.states.records, results);
}

function describeOdds(
  coverage: Coverage,
  origin: Battle,
  records: Records,
  results: readonly { probability: number; record: number }[],
): StepOdds {
  const battleAt = (record: number): Battle => {
    const copy = origin.clone();
    records.loadField(record, copy.field);
    copy.forgetOpening();
    return copy;
  };
  const distribution = <T>(read: (field: Field) => T): Chance<T>[] => {
    const { field } = origin.clone();
    return tally(results, ({ record }) => (records.loadField(record, field), read(field)));
  };
  return {
    ...coverage,
    outcomes: results.map(({ probability, record }) => ({ probability, battle: () => battleAt(record) })),
    chance: (test) => distribution((field) => Boolean(test(field))).find(({ value }) => value)?.probability ?? 0,
    distribution,
  };
}
