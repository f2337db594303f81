import { messageOf } from './errors.js';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Freezes what is plain JSON throughout. */
export function freezeDeep<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  // Not `in` over a list, which makes text of each index.
  (Array.isArray(value) ? value : Object.values(value)).forEach(freezeDeep);
  return Object.freeze(value);
}

/** Both sides are plain JSON whose keys may come in any order. */
export function isSameJson(first: unknown, second: unknown): boolean {
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return first === second;
  const entries = Object.entries(first);
  const isShared = ([key, value]: [string, unknown]): boolean => isSameJson(value, Reflect.get(second, key));
  return entries.length === Object.keys(second).length && entries.every(isShared);
}

/** Whether `test` holds at any bracket, comma or colon outside strings, or at any line's end. It allocates nothing. */
function atAnyPunctuation(text: string, test: (character: string, at: number) => boolean): boolean {
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at]!;
    if (character === '"') inString = !inString;
    else if (inString && character !== '\n') at += character === '\\' ? 1 : 0;
    else if ('[]{},:\n'.includes(character) && test(character, at)) return true;
  }
  return test('\n', text.length);
}

/** Ask before parsing, which has no such limit. */
export function nestsDeeperThan(text: string, most: number): boolean {
  let depth = 0;
  return atAnyPunctuation(text, (character) => {
    if (character === ']' || character === '}') depth--;
    return (character === '[' || character === '{') && ++depth > most;
  });
}

/** A token counts with the spaces around it. */
export function hasTokenOver(text: string, most: number): boolean {
  let start = 0;
  const endsLongToken = (_: string, at: number): boolean => {
    const length = at - start;
    start = at + 1;
    return length > most;
  };
  return text.length > most && atAnyPunctuation(text, endsLongToken);
}

/** The line at which `JSON.parse` gave up on `text`, if its error says where. */
export function lineOfJsonError(error: unknown, text: string): number | undefined {
  const position = / at position (\d+)(?: \(line.*\))?$/.exec(messageOf(error))?.[1];
  return position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
}
