import { type Layout, NO_VARIABLE } from '../state/layout.js';
import { type Holder, readNumber, type Variable } from '../state/variables.js';
import type { Scope } from '../state/declarations.js';
import type { Conditions } from './observation.js';

const NO_CONDITIONS: Conditions = Object.freeze({});
const NONE: readonly Variable[] = [];

export interface Owner extends Holder {
  /** The index of the first of the game's variables at or after `from` that is set, or `NO_VARIABLE`. */
  nextVariable(from: number): number;
  hasVariablesSet(): boolean;
  hasModsSet(): boolean;
}

/** What a player sees of a variable that is set: its count, 1, or 0 if it is hidden. */
export function shownNumber(owner: Holder, variable: Variable, isOwn: boolean): number {
  const { visibleTo, shownWhile, showsCount } = variable;
  if (visibleTo !== 'both' && !(isOwn && visibleTo === 'owner')) return 0;
  if (shownWhile !== undefined && readNumber(owner, shownWhile) === 0) return 0;
  return showsCount ? readNumber(owner, variable) : 1;
}

/** Those of the game's and the mods' variables that are set. */
export function variablesSet(owner: Owner, scope: Scope, layout: Layout): readonly Variable[] {
  if (!owner.hasVariablesSet() && !owner.hasModsSet()) return NONE;
  const found: Variable[] = [];
  for (let index = owner.nextVariable(0); index !== NO_VARIABLE; index = owner.nextVariable(index + 1))
    found.push(layout.gameVariables[scope][index]!);
  for (const variable of layout.modVariables[scope]) if (owner.mods[variable.index] !== 0) found.push(variable);
  return found;
}

/** What a player may see of an owner's variables. */
export function conditionsOf(owner: Owner, scope: Scope, layout: Layout, isOwn: boolean): Conditions {
  const variables = variablesSet(owner, scope, layout);
  if (variables === NONE) return NO_CONDITIONS;
  const conditions: Record<string, number> = {};
  for (const variable of variables) {
    const shown = shownNumber(owner, variable, isOwn);
    if (shown !== 0) conditions[variable.shownAs] = shown;
  }
  return conditions;
}
