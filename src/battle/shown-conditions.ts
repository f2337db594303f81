import type { Layout } from '../state/layout.js';
import { type Holder, readNumber, type Variable } from '../state/variables.js';
import type { Scope } from '../state/declarations.js';
import type { Conditions } from './observation.js';

export const NO_CONDITIONS: Conditions = Object.freeze({});

interface Owner extends Holder {
  /** The indexes of the game's variables that are set. */
  setVariables(): number[];
  hasVariablesSet(): boolean;
}

function show(conditions: Record<string, number>, owner: Owner, variable: Variable, isOwn: boolean): void {
  const { visibleTo, shownAs, showsCount } = variable;
  if (visibleTo === 'both' || (isOwn && visibleTo === 'owner'))
    conditions[shownAs] = showsCount ? readNumber(owner, variable) : 1;
}

/** What a player may see of an owner's variables. */
export function conditionsOf(owner: Owner, scope: Scope, layout: Layout, isOwn: boolean): Conditions {
  if (!owner.hasVariablesSet() && owner.mods.length === 0) return NO_CONDITIONS;
  const conditions: Record<string, number> = {};
  for (const index of owner.setVariables()) show(conditions, owner, layout.gameVariables[scope][index]!, isOwn);
  for (const variable of layout.modVariables[scope])
    if (owner.mods[variable.index] !== 0) show(conditions, owner, variable, isOwn);
  return conditions;
}
