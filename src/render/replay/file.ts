import { Gen2Error, messageOf } from '../../data/errors.js';
import { freezeDeep, lineOfJsonError, nestsDeeperThan } from '../../data/json.js';
import { oneLine } from '../words.js';
import { replaySchema } from './schema.js';
import { type Replay, REPLAY_FORMAT, REPLAY_KIND } from './types.js';

/** In characters. A traced battle of 1,000 turns takes under 3 million. */
export const MAX_REPLAY_LENGTH = 64 * 2 ** 20;
const MAX_DEPTH = 100;
const ROWS_A_PIECE = 100;

let schema: ReturnType<typeof replaySchema> | undefined;

function refuse(problem: string): never {
  throw new Gen2Error('invalid_replay', problem);
}

function parseJson(text: string): unknown {
  if (text.length > MAX_REPLAY_LENGTH) refuse(`The replay is over the limit of ${MAX_REPLAY_LENGTH} characters.`);
  if (nestsDeeperThan(text, MAX_DEPTH)) refuse(`The replay is damaged: it nests more than ${MAX_DEPTH} deep.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(REPLAY_KIND)) return undefined;
    const line = lineOfJsonError(error, text);
    return refuse(`The replay is damaged or cut short${line ? ` at line ${line}` : ''}: ${oneLine(messageOf(error))}.`);
  }
}

/** What a schema cannot say: that the parts agree with each other. */
function checkSense({ events, teams, trace = [] }: Replay): void {
  for (const side of [0, 1]) {
    const lead = events[side];
    if (lead?.type !== 'switch' || lead.side !== side)
      refuse('The replay is damaged: it does not begin with both leads.');
  }
  for (const [index, event] of events.entries()) {
    if ('hp' in event && event.hp > event.maxHp)
      refuse(`The replay is damaged: "events.${index}.hp" is over its maxHp.`);
    if ('slot' in event && (event.slot ?? 0) >= teams[event.side].length) {
      refuse(`The replay is damaged: "events.${index}.slot" is not in its team.`);
    }
  }
  for (const [index, { after }] of trace.entries()) {
    if (after < (trace[index - 1]?.after ?? 1) || after > events.length) {
      refuse(`The replay is damaged: "trace.${index}.after" does not fit its events.`);
    }
  }
}

/** Reads what `formatReplay` or `JSON.stringify` wrote. It needs no rules. */
export function parseReplay(text: string): Replay {
  if (typeof text !== 'string') refuse("parseReplay takes a replay's text.");
  const json = parseJson(text.replace(/^\uFEFF/, ''));
  const { kind, format } = (json ?? {}) as Partial<Replay>;
  if (kind !== REPLAY_KIND) refuse('This is not a replay. "gen2vm battle --save FILE" makes one.');
  if (typeof format === 'number' && format > REPLAY_FORMAT) {
    refuse(`This replay is in format ${format}, from a later gen2vm. Upgrade to open it.`);
  }
  const { data, error } = (schema ??= replaySchema()).safeParse(json);
  if (error) refuse(`The replay is damaged: "${error.issues[0]!.path.join('.')}" is missing or wrong.`);
  checkSense(data);
  return freezeDeep(data);
}

/** The text of a replay's file in small pieces, for whoever would rather not hold it all. */
export function* piecesOf(replay: Replay): Generator<string> {
  let before = '{\n';
  for (const [key, value] of Object.entries(replay) as [string, unknown][]) {
    if (value === undefined) continue;
    yield `${before}${JSON.stringify(key)}: `;
    before = ',\n';
    if (!Array.isArray(value) || typeof value[0] !== 'object') {
      yield JSON.stringify(value);
      continue;
    }
    for (let at = 0; at < value.length; at += ROWS_A_PIECE) {
      const rows = value.slice(at, at + ROWS_A_PIECE).map((row) => JSON.stringify(row));
      yield (at === 0 ? '[\n' : ',\n') + rows.join(',\n');
    }
    yield '\n]';
  }
  yield '\n}\n';
}

/** JSON with one event, step or move a line, so that it can be searched and compared. */
export function formatReplay(replay: Replay): string {
  return [...piecesOf(replay)].join('');
}
