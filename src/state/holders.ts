import type { Scope } from './declarations.js';
import type { Field } from './field.js';
import type { Holder } from './variables.js';

/** The owners of one scope's variables, p1's first. */
export function holdersOf(field: Field, scope: Scope): readonly Holder[] {
  const { p1, p2 } = field;
  if (scope === 'pokemon') return [...p1.party, ...p2.party];
  return scope === 'active' ? [p1.active, p2.active] : scope === 'side' ? [p1, p2] : [field];
}
