import { type Owner, shownNumber } from '../../battle/shown-conditions.js';
import type { Scope } from '../../state/declarations.js';
import { type Layout, NO_VARIABLE } from '../../state/layout.js';
import type { Variable } from '../../state/variables.js';
import { conditionColumns, MAX_CELL } from './columns.js';

/** For so few cells, a loop is quicker than `fill`. */
export function clear(into: Int16Array, at: number, count: number): void {
  for (const end = at + count; at < end; at++) into[at] = 0;
}

/** Writes what one player sees of the conditions of one kind of owner. */
export class ConditionWriter {
  readonly width: number;
  private readonly gameVariables: readonly Variable[];
  private readonly modVariables: readonly Variable[];
  /** The column of each variable, or -1. */
  private readonly gamePlaces: readonly number[];
  private readonly modPlaces: readonly number[];

  constructor(
    layout: Layout,
    scope: Scope,
    private readonly isOwn: boolean,
  ) {
    const names = conditionColumns(layout, scope, isOwn).map(({ name }) => name);
    const placeOf = ({ shownAs }: Variable): number => names.indexOf(shownAs);
    this.width = names.length;
    this.gameVariables = layout.gameVariables[scope];
    this.modVariables = layout.modVariables[scope];
    this.gamePlaces = this.gameVariables.map(placeOf);
    this.modPlaces = this.modVariables.map(placeOf);
  }

  write(owner: Owner, into: Int16Array, at: number): void {
    const { mods } = owner;
    clear(into, at, this.width);
    for (let index = owner.nextVariable(0); index !== NO_VARIABLE; index = owner.nextVariable(index + 1))
      this.writeOne(owner, this.gameVariables[index]!, this.gamePlaces[index]!, into, at);
    for (let index = 0; index < mods.length; index++)
      if (mods[index] !== 0) this.writeOne(owner, this.modVariables[index]!, this.modPlaces[index]!, into, at);
  }

  private writeOne(owner: Owner, variable: Variable, place: number, into: Int16Array, at: number): void {
    const shown = place < 0 ? 0 : shownNumber(owner, variable, this.isOwn);
    if (shown !== 0) into[at + place] = Math.max(-MAX_CELL, Math.min(shown, MAX_CELL));
  }
}
