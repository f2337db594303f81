import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { Gen2Error } from './errors.js';
import { hasTokenOver } from './json.js';
import { excerpt } from './text.js';

const MAX_DEPTH = 32;
/** jsonc-parser takes some 60 bytes for each escape in a string and each space in a row, until that token ends. */
const MAX_TOKEN_LENGTH = 2 ** 20;
const LONG_TOKEN = `it has a value or a gap of over ${MAX_TOKEN_LENGTH} characters.`;

type Refuse = (problem: string, line?: number) => never;

/** Told where each value lies, once it has ended. `keys` lead to it, with undefined for each list, and will change. */
export type OnValue = (keys: readonly (string | undefined)[], start: number, end: number) => void;

/** Names a slip, given the library's name for it and the text at which it was found. */
function explain(fault: string, token: string): string {
  if (fault === 'InvalidSymbol' || fault === 'InvalidCommentToken') {
    const word = /^\S{0,40}/.exec(token)![0] || `U+${token.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${excerpt(word)} is not JSON, which puts text in straight double quotes and has no comments.`;
  }
  const place = token === '' ? 'the end' : excerpt(token);
  return `this is not valid JSON: ${fault.replace(/\B[A-Z]/g, ' $&').toLowerCase()} at ${place}.`;
}

/** Finds what `JSON.parse` reports with no position, and a repeated key, of which it would keep the last. */
function check(text: string, maxDepth: number, refuse: Refuse, onValue?: OnValue): void {
  const open: { readonly start: number; seen?: Set<string> }[] = [];
  const keys: (string | undefined)[] = [];
  const begin: JSONVisitor['onArrayBegin'] = (start, _length, line) => {
    if (open.push({ start }) > maxDepth) refuse(`it nests more than ${maxDepth} deep.`, line + 1);
    keys.push(undefined);
  };
  const end = (at: number): void => {
    keys.pop();
    const { start } = open.pop()!;
    onValue?.(keys, start, at + 1);
  };
  const visitor: JSONVisitor = {
    onArrayBegin: begin,
    onObjectBegin: begin,
    onArrayEnd: end,
    onObjectEnd: end,
    onLiteralValue: onValue && ((_value, start, length) => onValue(keys, start, start + length)),
    onObjectProperty(key, _start, _length, line) {
      const seen = (open.at(-1)!.seen ??= new Set());
      if (seen.has(key)) refuse(`"${excerpt(key)}" stands twice in one object. Merge the two.`, line + 1);
      seen.add(key);
      keys[keys.length - 1] = key;
    },
    onError(code, start, length, line) {
      const token = text.slice(start, start + length);
      const before = text.slice(0, start).trimEnd();
      if (/^[\]}]$/.test(token) && before.endsWith(','))
        refuse('JSON allows no comma after the last item. Remove it.', before.split('\n').length);
      refuse(explain(printParseErrorCode(code), token), line + 1);
    },
  };
  visit(text, visitor, { disallowComments: true });
}

/** Reads JSON that a person wrote. `refuse` gets the problem and, where it is known, the line. */
export function parseWrittenJson(text: string, maxDepth: number, refuse: Refuse): unknown {
  const json = text.replace(/^\uFEFF/, '');
  if (hasTokenOver(json, MAX_TOKEN_LENGTH)) refuse(LONG_TOKEN);
  check(json, maxDepth, refuse);
  return JSON.parse(json);
}

function refusalOf(source: string): Refuse {
  return (problem, line) => {
    throw new Gen2Error('invalid_json', `${source}${line ? `, line ${line}` : ''}: ${problem}`);
  };
}

/** The same, with a refusal that names `source`. */
export function parseJson(text: string, source: string): unknown {
  return parseWrittenJson(text, MAX_DEPTH, refusalOf(source));
}

/** NaN if it nests too deep, or has a number that may have been rounded. */
function countKeys(value: unknown, depthLeft: number): number {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? 0 : NaN;
  if (typeof value !== 'object' || value === null) return 0;
  if (depthLeft === 0) return NaN;
  const items = Array.isArray(value) ? value : Object.values(value);
  return items.reduce((sum, item) => sum + countKeys(item, depthLeft - 1), items === value ? 0 : items.length);
}

/**
 * Several times quicker than `parseJson`, and undefined unless sure that `JSON.parse` alone has lost nothing: with as
 * many keys as the text has colons, none was repeated.
 */
export function parsePlainJson(text: string): unknown {
  let colons = 0;
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) colons++;
  try {
    const value: unknown = JSON.parse(text);
    return countKeys(value, MAX_DEPTH) === colons ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Refuses what `parseJson` would, and builds nothing. */
export function scanJson(text: string, source: string, onValue: OnValue): void {
  if (hasTokenOver(text, MAX_TOKEN_LENGTH)) throw new Gen2Error('too_large', `${source}: ${LONG_TOKEN}`);
  check(text, MAX_DEPTH, refusalOf(source), onValue);
}
