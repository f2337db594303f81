import { Gen2Error, messageOf } from '../../data/errors.js';

const MAX_DEPTH = 32;
/** A string, with the colon that makes it a key, or a bracket or line end. */
const TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)([ \t]*:)?|[[\]{}\n]/g;

/** `JSON.parse` keeps the last of two equal keys, which would drop a patch without a word. */
function checkStructure(text: string, refuse: (problem: string, line: number) => never): void {
  const open: Set<string>[] = [];
  let line = 1;
  for (const [token, key, colon] of text.matchAll(TOKEN)) {
    if (token === '\n') line++;
    else if (token === ']' || token === '}') open.pop();
    else if (key === undefined) open.push(new Set());
    else if (colon && open.at(-1)?.has(key)) refuse(`${key} stands twice in one object. Merge the two.`, line);
    else if (colon) open.at(-1)?.add(key);
    if (open.length > MAX_DEPTH) refuse(`it nests more than ${MAX_DEPTH} deep.`, line);
  }
}

/** Reads a JSON file that a person wrote. A refusal names `source` and, where it is known, the line. */
export function parseJson(text: string, source: string): unknown {
  const refuse = (problem: string, line?: number): never => {
    throw new Gen2Error('invalid_json', `${source}${line ? `, line ${line}` : ''}: ${problem}`);
  };
  checkStructure(text, refuse);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const [reason, position] = messageOf(error).split(/(?: in JSON)? at position (\d+)/);
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    const advice = 'JSON has double quotes, no comments and no comma after the last item.';
    return refuse(`this is not valid JSON (${reason!.replace(/\s+/g, ' ')}). ${advice}`, line);
  }
}
