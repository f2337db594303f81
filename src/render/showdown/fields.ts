import { oneLine } from '../words.js';

/** The most that a name may have in `p1a: NAME`. */
const MAX_NAME_LENGTH = 25;

/** The protocol has no escapes, so a bar, or a bracket that would open a tag, gives way to one that looks like it. */
export function field(text: string | number): string {
  return oneLine(String(text)).trim().replaceAll('|', '¦').replace(/^\[/, '［') || '?';
}

/** Viewers tell Pokémon and players apart by name alone, so a name that is taken gets a number. */
export function uniqueName(wanted: string, taken: readonly (string | undefined)[]): string {
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? '' : ` ${count}`;
    const stem = field(wanted).slice(0, MAX_NAME_LENGTH - suffix.length);
    const name = stem.replace(/[\uD800-\uDBFF]$/, '').trimEnd() + suffix;
    if (!taken.includes(name)) return name;
  }
}
