import { distance } from 'fastest-levenshtein';

const MAX_SUGGESTIONS = 3;
/** Text longer than this is no misspelt name, and is not worth comparing. */
const MAX_NAME_LENGTH = 64;

const lettersAndDigitsOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** The form in which names are compared: letter case, accents, spaces and punctuation do not count. */
export function toId(name: string): string {
  const plain = name.replace('♀', 'f').replace('♂', 'm').normalize('NFKD').toLowerCase();
  // Unicode's classes take a millisecond to compile, so ASCII's signs, accents and punctuation are dropped without them.
  const bare = plain.replace(/[^a-z0-9\u0080-\u02ff\u0370-\u1fff\u2070-\uffff]/g, '');
  const id = /[^a-z0-9]/.test(bare) ? lettersAndDigitsOf(bare) : bare;
  return id || name.trim();
}

/** A sentence that offers the closest of `known`, with a leading space, or '' when none is close. */
export function suggest(name: string, known: Iterable<string>): string {
  if (name.length > MAX_NAME_LENGTH) return '';
  const id = toId(name);
  const nearest = [...new Set(known)]
    .map((candidate) => ({ candidate, edits: distance(id, toId(candidate)) }))
    .filter(({ edits }) => edits <= Math.max(2, id.length / 3))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, MAX_SUGGESTIONS);
  return nearest.length > 0 ? ` Did you mean ${nearest.map(({ candidate }) => `"${candidate}"`).join(' or ')}?` : '';
}

/** The name of a value that may be a row of content, or anything else. */
export function nameOf(value: unknown): string | undefined {
  const name = (value as { name?: unknown } | null | undefined)?.name;
  return typeof name === 'string' ? name : undefined;
}
