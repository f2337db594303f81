import type { Dex } from '../data/dex.js';
import { checkOneOf } from './codec.js';
import type { Weather } from './declarations.js';
import { Dice } from './dice.js';
import { FieldCells } from './generated.js';
import type { Layout } from './layout.js';
import type { Pokemon } from './pokemon.js';
import type { Roster } from './roster.js';
import { Side } from './side.js';

/** @internal */
export interface BenchBackup {
  readonly pokemon: Pokemon;
  readonly cells: object;
  readonly earlier: BenchBackup | null;
}

/** The whole of a battle's state. */
export class Field extends FieldCells {
  readonly p1: Side;
  readonly p2: Side;
  /** @internal */ readonly dice = new Dice();
  /** @internal */ readonly layout: Layout;
  /** @internal While a step can be undone, the last benched member that it has written, or null for none. */
  benchBackup: BenchBackup | null | undefined = undefined;

  /** @internal An empty state: begin it, copy one into it or load one. */
  constructor(layout: Layout, first: Roster, second: Roster) {
    super(layout.dues.field);
    this.layout = layout;
    this.p1 = new Side(this, layout, 0, first);
    this.p2 = new Side(this, layout, 1, second);
    this.p1.active.foe = this.p2.active;
    this.p2.active.foe = this.p1.active;
  }

  /** @internal */
  get dex(): Dex {
    return this.layout.dex;
  }

  get sides(): [Side, Side] {
    return [this.p1, this.p2];
  }

  side(index: number): Side {
    return index === 0 ? this.p1 : this.p2;
  }

  get weather(): Weather {
    return this._weather;
  }

  set weather(weather: Weather) {
    const { weathers } = this.layout;
    this._weather = weathers.get(weather)?.name ?? checkOneOf('weather', weather, [...weathers.keys()]);
    this.changed();
  }

  /** @internal */
  endPause(): void {
    this._pause = this._resumeAt = this._pausedSide = 0;
  }

  /** @internal */
  changed(): void {
    this.due = this.dueOfVariables() | this.layout.weathers.get(this._weather)!.due;
    this.p1.changed();
    this.p2.changed();
  }

  /** @internal */
  clone(): Field {
    const copy = new Field(this.layout, this.p1.roster, this.p2.roster);
    copy.copyFrom(this);
    return copy;
  }

  /** @internal */
  copyFrom(other: Field): void {
    this.copyCells(other);
    this.dice.copyWords(other.dice);
    this.p1.copyFrom(other.p1);
    this.p2.copyFrom(other.p2);
  }
}
