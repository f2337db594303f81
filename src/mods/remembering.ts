import { messageOf, ModError } from '../data/errors.js';
import { isWithin, refuseValue } from '../state/codec.js';
import { MAX_TURNS } from '../state/secret.js';
import type { Note, Variable } from '../state/variables.js';
import { GAME_ID } from './claims.js';
import type { StateDefinition } from './definitions.js';
import type { Registrar } from './registrar.js';

function checkNote(key: string, note: unknown): Note | undefined {
  if (note === undefined || typeof note === 'string' || typeof note === 'boolean' || Number.isInteger(note))
    return note as Note | undefined;
  const [least, most] = Array.isArray(note) && note.length === 2 ? note : [];
  if (isWithin(least, 1, MAX_TURNS) && isWithin(most, least, MAX_TURNS)) return [least, most];
  return refuseValue(`"${key}"`, note, 'a whole number, text, true or false, or [least, most] turns');
}

/** A mod's notes are checked, so that an observation stays plain JSON and a failure names the mod. */
export function remembering(registrar: Registrar, { name, remembers }: StateDefinition): Variable['remembers'] {
  if (remembers === undefined) return undefined;
  registrar.checkFunction(`remembers of "${name}"`, remembers);
  const { mod } = registrar;
  const run = remembers as NonNullable<Variable['remembers']>;
  if (mod === GAME_ID) return run;
  return (owner, isOwn, turns) => {
    try {
      const notes = run(owner, isOwn, turns) ?? {};
      if (Object.getPrototypeOf(notes) !== Object.prototype) refuseValue('Its result', notes, 'an object of notes');
      return Object.fromEntries(Object.entries(notes).map(([key, note]) => [key, checkNote(key, note)]));
    } catch (error) {
      throw new ModError('threw', mod, `remembers of "${name}" failed: ${messageOf(error)}`, { cause: error });
    }
  };
}
