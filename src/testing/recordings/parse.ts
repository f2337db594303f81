import * as z from 'zod/mini';
import { Gen2Error } from '../../data/errors.js';
import { isRecord } from '../../data/json.js';
import { excerpt } from '../../data/text.js';
import type { Recording } from './types.js';

const isScalar = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';
const isFigures = (value: unknown): boolean => isRecord(value) && Object.values(value).every(Number.isFinite);
const isStateValue = (value: unknown): boolean =>
  isScalar(value) || isFigures(value) || (Array.isArray(value) && value.every(isScalar));

function isLogEntry(entry: unknown): boolean {
  if (!Array.isArray(entry)) return typeof entry === 'string';
  const [name, value, detail] = entry as unknown[];
  if (typeof name !== 'string' || entry.length > 3) return false;
  return typeof value === 'string' ? isFigures(detail) : typeof value === 'number' && typeof (detail ?? 0) === 'number';
}

/** The shape alone. Whether a value is right is for the replay to say, and a team has a checker of its own. */
function recordingSchema(isStory: boolean): z.ZodMiniType {
  const names = z.array(z.string());
  const team = z.array(z.object({ stats: z.array(z.number()) }));
  const state = z.record(z.string(), z.custom(isStateValue));
  const outcome = { log: z.array(z.custom(isLogEntry)), next: z.enum(['turn', 'switch', 'shift', 'end']), state };
  const step = isStory
    ? z.object({ legal: names, choice: z.string(), ...outcome })
    : z.object({ legal: z.tuple([names, names]), choices: z.tuple([z.string(), z.string()]), ...outcome });
  const setup = z.object({ trainer: z.optional(z.object({})), wild: z.optional(z.object({})) });
  return z
    .object({
      id: z.string(),
      ...(isStory && { setup, after: z.optional(z.array(state)), bag: z.optional(z.custom(isFigures)) }),
      teams: z.tuple([team, team]),
      steps: z.tuple([z.strictObject(outcome)], step),
      result: z.nullable(z.enum(isStory ? ['p1', 'p2', 'caught', 'fled'] : ['p1', 'p2', 'tie'])),
      cut: z.optional(z.string()),
    })
    .check(z.refine(({ result, cut }) => (result === null) === (cut !== undefined), { path: ['cut'] }));
}

const schemas: { link?: z.ZodMiniType; story?: z.ZodMiniType } = {};

function refuse(problem: string): never {
  throw new Gen2Error('invalid_recording', problem);
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return refuse('This is not JSON. A file of recordings has one whole battle on each line.');
  }
}

/** Reads one line of a file of recordings. */
export function parseRecording(line: string): Recording {
  const recording = parseJson(line);
  const isStory = isRecord(recording) && 'setup' in recording;
  const { error } = (schemas[isStory ? 'story' : 'link'] ??= recordingSchema(isStory)).safeParse(recording);
  if (!error) return recording as Recording;
  const path = excerpt(error.issues[0]!.path.join('.'));
  return refuse(path ? `The recording's "${path}" is missing or wrong.` : 'This is not a recording.');
}
