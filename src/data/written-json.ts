import { Gen2Error, messageOf } from './errors.js';
import { lineOfJsonError } from './json.js';
import { excerpt } from './text.js';

const MAX_DEPTH = 32;
/** A string with any colon that makes it a key; a bare word; a comma with nothing after it; a bracket; a line end. */
const TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)([ \t]*:)?|([^\s"[\]{},:]+)|,(?=\s*[\]}])|[[\]{}\n]/g;
const LITERAL = /^(-?\d[\d.eE+-]*|true|false|null)$/;

type Refuse = (problem: string, line?: number) => never;

/** Finds what `JSON.parse` reports with no position, and a repeated key, of which it would keep the last. */
function checkTokens(text: string, maxDepth: number, refuse: Refuse): void {
  const open: Set<string>[] = [];
  let line = 1;
  for (const [token, key, colon, word] of text.matchAll(TOKEN)) {
    if (token === '\n') line++;
    else if (token === ']' || token === '}') open.pop();
    else if (token === '[' || token === '{') open.push(new Set());
    else if (token === ',') refuse('JSON allows no comma after the last item. Remove it.', line);
    else if (word && !LITERAL.test(word))
      refuse(
        `${excerpt(word.slice(0, 40))} is not JSON, which puts text in straight double quotes and has no comments.`,
        line,
      );
    else if (colon && open.at(-1)?.has(key!))
      refuse(`${excerpt(key!)} stands twice in one object. Merge the two.`, line);
    else if (colon) open.at(-1)?.add(key!);
    if (open.length > maxDepth) refuse(`it nests more than ${maxDepth} deep.`, line);
  }
}

/** Reads JSON that a person wrote. `refuse` gets the problem and, where it is known, the line. */
export function parseWrittenJson(text: string, maxDepth: number, refuse: Refuse): unknown {
  checkTokens(text, maxDepth, refuse);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const [reason] = messageOf(error).split(/(?: in JSON)? at position \d+/);
    return refuse(`this is not valid JSON: ${reason!.replace(/[\s\p{Cc}]+/gu, ' ')}.`, lineOfJsonError(error, text));
  }
}

/** The same, with a refusal that names `source`. */
export function parseJson(text: string, source: string): unknown {
  return parseWrittenJson(text, MAX_DEPTH, (problem, line) => {
    throw new Gen2Error('invalid_json', `${source}${line ? `, line ${line}` : ''}: ${problem}`);
  });
}
