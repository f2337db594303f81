import type { Battle } from '../../../battle/battle.js';
import type { Column } from '../../../sim/encoding/columns.js';
import type { ObservationEncoder } from '../../../sim/encoding/encoder.js';
import type { SideIndex } from '../../../state/declarations.js';
import type { Actions } from './actions.js';

const [GOING_ON, OVER, CUT_SHORT] = [0, 1, 2];
const WINS = ['p1', 'p2'];

/** The data of a reply: five arrays end to end in one buffer, each with a row for each side that the client plays. */
export class Tables {
  readonly columns: readonly Column[];
  readonly bytes: Uint8Array;
  private readonly observations: Int16Array;
  private readonly masks: Uint8Array;
  private readonly rewards: Int8Array;
  private readonly ends: Uint8Array;
  /** 1 where the last action was illegal, and another was played. */
  readonly replaced: Uint8Array;

  constructor(
    private readonly encoder: ObservationEncoder,
    private readonly actions: Actions,
    private readonly sides: readonly SideIndex[],
    battles: number,
  ) {
    const rows = battles * sides.length;
    this.columns = [...encoder.columns, ...actions.bagColumns];
    const width = this.columns.length;
    const buffer = new ArrayBuffer(rows * (2 * width + actions.count + 3));
    const after = ({ byteOffset, byteLength }: ArrayBufferView): number => byteOffset + byteLength;
    this.bytes = new Uint8Array(buffer);
    this.observations = new Int16Array(buffer, 0, rows * width);
    this.masks = new Uint8Array(buffer, after(this.observations), rows * actions.count);
    this.rewards = new Int8Array(buffer, after(this.masks), rows);
    this.ends = new Uint8Array(buffer, after(this.rewards), rows);
    this.replaced = new Uint8Array(buffer, after(this.ends), rows);
  }

  allows(row: number, action: number): boolean {
    const { count } = this.actions;
    return action >= 0 && action < count && this.masks[row * count + action] === 1;
  }

  firstAllowed(row: number): number {
    const start = row * this.actions.count;
    return this.masks.indexOf(1, start) - start;
  }

  isOver(row: number): boolean {
    return this.ends[row] !== GOING_ON;
  }

  /** Rewrites the rows of the battle at `index`. It is an update if they show that same battle, some steps ago. */
  show(index: number, battle: Battle, isUpdate: boolean): void {
    const { sides, observations, actions } = this;
    const { result } = battle;
    const width = this.columns.length;
    const first = index * sides.length;
    for (let row = first; row < first + sides.length; row++) {
      const side = sides[row - first]!;
      this.encoder.write(battle, side, observations, row * width, isUpdate);
      if (width > this.encoder.size) actions.writeBag(battle, observations, row * width + this.encoder.size);
      actions.writeMask(battle, side, this.masks, row * actions.count);
      this.rewards[row] = result === undefined || result === 'tie' ? 0 : result === WINS[side] ? 1 : -1;
      this.ends[row] = result === undefined ? GOING_ON : battle.endReason === 'turnLimit' ? CUT_SHORT : OVER;
      this.replaced[row] = 0;
    }
    battle.field.p1.watchBench();
    battle.field.p2.watchBench();
  }
}
