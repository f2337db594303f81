import { allocateCells } from './cells.js';
import type { FIELD_FIELDS } from './declarations.js';
import { type Layout, PLACES } from './layout.js';
import type { Roster } from './roster.js';
import { Side } from './side.js';
import { viewOf } from './view.js';
import { ALL_POINTS, HAS_CONDITIONS, HAS_RESTRAINTS, type WakeTable } from './waking.js';

const TURN = PLACES.field.turn.offset;
const TURN_LIMIT = PLACES.field.turnLimit.offset;
const DAMAGE = PLACES.field.damage.offset;

/** The whole of a battle's state: two immutable rosters, and one array with everything that changes. */
export class Field extends viewOf<typeof FIELD_FIELDS>(PLACES.field) {
  readonly p1: Side;
  readonly p2: Side;

  /** @internal */
  constructor(layout: Layout, first: Roster, second: Roster) {
    const cells = allocateCells(layout.size);
    super(cells, 0, cells, layout);
    this.p1 = new Side(this, cells, layout, 0, first);
    this.p2 = new Side(this, cells, layout, 1, second);
    this.p1.active.foe = this.p2.active;
    this.p2.active.foe = this.p1.active;
  }

  get sides(): [Side, Side] {
    return [this.p1, this.p2];
  }

  side(index: number): Side {
    return index === 0 ? this.p1 : this.p2;
  }

  /** @internal Counts a new turn, unless that would pass the limit. */
  advanceTurn(): boolean {
    const { cells } = this;
    const turn = cells[TURN]!;
    if (turn >= cells[TURN_LIMIT]!) return false;
    cells[TURN] = turn + 1;
    cells[DAMAGE] = 0;
    return true;
  }

  /** @internal */
  fillParties(): void {
    this.cells.set(this.p1.roster.cells, this.p1.member(0).base);
    this.cells.set(this.p2.roster.cells, this.p2.member(0).base);
  }

  /** @internal */
  copyFrom(other: Field): void {
    this.cells.set(other.cells);
    this.p1.copyCaches(other.p1);
    this.p2.copyCaches(other.p2);
  }

  /** @internal Rebuilds the views' caches after the array has been written directly. */
  refresh(): void {
    for (const side of this.sides) {
      side.follow();
      side.active.wake(HAS_CONDITIONS | HAS_RESTRAINTS);
    }
    this.wake(ALL_POINTS);
  }

  /** @internal */
  get wakes(): WakeTable {
    return this.layout.wakes.field;
  }

  /** @internal */
  wake(points: number): void {
    this.p1.wake(points);
    this.p2.wake(points);
  }
}
