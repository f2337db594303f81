import { MAX_CONTENT_NUMBER } from '../data/rows.js';
import { checkCountdown } from '../state/codec.js';
import type { Scope } from '../state/declarations.js';
import { MAX_TURNS } from '../state/secret.js';
import type { Access, Declaration, Variable } from '../state/variables.js';

/** The greatest number that stands for a value of the variable. */
function greatest({ holds, max = 0xff }: Declaration): number {
  if (typeof holds !== 'string') return holds.length - 1;
  return { flag: 1, count: max, secretTurns: MAX_TURNS, move: MAX_CONTENT_NUMBER }[holds];
}

function accessInMods({ name, holds }: Declaration, index: number): Access {
  return {
    stored: (holder) => holder.mods[index]!,
    store(holder, number) {
      const before = holder.mods[index]!;
      const after = holds === 'secretTurns' ? checkCountdown(name, number, before) : number;
      if (after === before) return;
      const values = holder.mods.slice();
      values[index] = after;
      holder.changing();
      holder.keepMods(values);
      if ((before === 0) !== (number === 0)) holder.changed();
    },
  };
}

/** Fills in what was left out. Every variable has the same properties in the same order, so that V8 sees one shape. */
export function variableOf(declaration: Declaration, scope: Scope, details: Partial<Variable>): Variable {
  const { name, doc, holds, min = 0, lifetime = 'battle' } = declaration;
  const { mod, index = -1, shownAs = name, visibleTo = 'nobody', showsCount = false, followsChoice = false } = details;
  const { stored, store } = mod === undefined ? (details as Access) : accessInMods(declaration, index);
  const max = greatest(declaration);
  // prettier-ignore
  return {
    name, doc, holds, min, max, lifetime, scope, mod, index, stored, store, shownAs, visibleTo, showsCount, followsChoice,
    shownWhile: details.shownWhile, longest: details.longest, remembers: details.remembers,
  };
}
