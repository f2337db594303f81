import type { Battle } from '../battle/battle.js';
import type { Field } from '../state/field.js';
import type { Side } from '../state/side.js';
import { STEP_BUDGET } from '../vm/interpreter.js';
import { END } from '../vm/program.js';
import { takeMove } from '../vm/suspension.js';
import { hasCommandLeft, runCommand } from './commands.js';
import type { Gen2Turn } from '../vm/turn.js';
import { type Path, TOO_MANY_ROLLS } from './brancher.js';
import { Node, type OddsOptions, Search } from './search.js';
import { Records, States } from './states.js';

/** The battles and buffers of one search. They cost more to make than a small search does to run. */
export class Workspace {
  /** Where branches are run. */
  readonly work: Battle;
  /** The checkpoint whose branches are being run, ready to copy. */
  readonly base: Field;
  /** By place in the program, a bit for each count of jumps after which the command there has been seen to branch. */
  private readonly stops: Int32Array;
  readonly records = new Int32Array(4096);
  private readonly marked: number[] = [];

  constructor(battle: Battle) {
    this.work = battle.clone();
    this.base = battle.field.clone();
    this.stops = new Int32Array(battle.vm.program.steps.length);
  }

  reset(): this {
    while (this.marked.length > 0) this.stops[this.marked.pop()!] = 0;
    return this;
  }

  isStop(place: number, jumps: number): boolean {
    return (this.stops[place]! & (1 << jumps)) !== 0;
  }

  markStop(place: number, jumps: number): void {
    this.stops[place]! |= 1 << jumps;
    this.marked.push(place);
  }
}

/** A move put aside before one of its commands, or after the last. */
export class Checkpoint<Context> extends Node {
  constructor(
    rank: number,
    path: Path | undefined,
    readonly record: number,
    /** How many moves came before this one. */
    readonly stage: number,
    readonly isEnd: boolean,
    /** From the first run that reached it. */
    readonly context: Context,
  ) {
    super(rank, path);
  }
}

/** Within a move, only a jump goes back, and jumps are counted. */
function rankOf(vm: Gen2Turn, stage: number): number {
  const jumps = vm.place === END ? STEP_BUDGET + 1 : vm.jumps;
  return (stage * (STEP_BUDGET + 2) + jumps) * vm.program.steps.length + vm.place;
}

function undoSide(side: Side, base: Side): void {
  const { unsaved } = side;
  for (let slot = 0; slot < base.partySize; slot++)
    if ((unsaved & (1 << slot)) === 0) side.members[slot]!.copyCells(base.members[slot]!);
  side.copyAllButParty(base);
  side.watchBench();
}

/** Makes the field as the base is. Of the bench it copies only those members that were written since the last time. */
function undoRun(field: Field, base: Field): void {
  field.copyCells(base);
  field.dice.copyWords(base.dice);
  undoSide(field.p1, base.p1);
  undoSide(field.p2, base.p2);
}

/** Runs moves from roll to roll. Each branch takes up the state that was kept before the command that rolls. */
export class Explorer<Context> {
  readonly search: Search;
  readonly states: States<Node>;
  readonly vm: Gen2Turn;
  /** The checkpoint that the last run resumed, if it did, which is the one in the base. */
  private resumed: Node | undefined = undefined;
  private resumedMove: readonly unknown[] = [];

  constructor(
    private readonly space: Workspace,
    /** Where the search begins. It is only read. */
    origin: Battle,
    options: OddsOptions,
    advance: (from: Node) => Node,
  ) {
    this.search = new Search(options, (from) => {
      if (from !== this.resumed) this.resumed = undefined;
      return advance(from);
    });
    this.states = new States(new Records(origin.vm, space.records));
    this.vm = space.work.vm;
  }

  /** The node for the move as it now stands. */
  checkpoint(stage: number, context: Context, path?: Path): Node {
    const { vm, search } = this;
    const isEnd = !hasCommandLeft(vm);
    if (isEnd) vm.place = END;
    return this.states.internMove(vm, stage, (record) =>
      search.add(new Checkpoint(rankOf(vm, stage), isEnd ? path : undefined, record, stage, isEnd, context)),
    );
  }

  restore({ record }: Checkpoint<Context>): void {
    const { records } = this.states;
    records.loadField(record, this.vm.field);
    takeMove(this.vm, records.moveOf(record));
  }

  /** Runs a checkpoint's command, and goes on to the next that branches or to the end of the move. */
  resume(checkpoint: Checkpoint<Context>): void {
    const { vm } = this;
    vm.dice.source = this.search.dice;
    do {
      if (this.resumed !== checkpoint) this.takeUp(checkpoint);
      undoRun(vm.field, this.space.base);
      takeMove(vm, this.resumedMove);
      runCommand(vm);
    } while (!this.runToStop());
  }

  private takeUp(checkpoint: Checkpoint<Context>): void {
    const { records } = this.states;
    const { field } = this.vm;
    records.loadField(checkpoint.record, this.space.base);
    this.resumed = checkpoint;
    this.resumedMove = records.moveOf(checkpoint.record);
    // Any member may differ from the new base's.
    field.p1.unsaved = field.p2.unsaved = 0;
  }

  /**
   * A command is known to branch only once it has. It is then marked as a stop, and this returns false:
   * the caller makes the same run again, which ends just before it.
   */
  runToStop(): boolean {
    const { vm, space } = this;
    const { dice } = this.search;
    dice.close();
    while (hasCommandLeft(vm)) {
      const { place, jumps } = vm;
      if (space.isStop(place, jumps)) break;
      try {
        runCommand(vm);
      } catch (error) {
        if (error !== TOO_MANY_ROLLS) throw error;
      }
      if (!dice.overran) continue;
      space.markStop(place, jumps);
      dice.rewind();
      return false;
    }
    return true;
  }
}
