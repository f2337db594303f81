import * as z from 'zod/mini';
import { Gen2Error } from '../../data/errors.js';
import { excerpt } from '../../data/text.js';
import type { Recording } from './types.js';

const isScalar = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';
const isStateValue = (value: unknown): boolean => isScalar(value) || (Array.isArray(value) && value.every(isScalar));
const isLogEntry = (entry: unknown): boolean =>
  typeof entry === 'string' ||
  (Array.isArray(entry) && entry.length === 2 && typeof entry[0] === 'string' && typeof entry[1] === 'number');

/** The shape alone. Whether a value is right is for the replay to say, and a team has a checker of its own. */
function recordingSchema(): z.ZodMiniType {
  const names = z.array(z.string());
  const team = z.array(z.object({ stats: z.array(z.number()) }));
  const outcome = {
    log: z.array(z.custom(isLogEntry)),
    next: z.enum(['turn', 'switch', 'end']),
    state: z.record(z.string(), z.custom(isStateValue)),
  };
  const step = z.object({ legal: z.tuple([names, names]), choices: z.tuple([z.string(), z.string()]), ...outcome });
  return z
    .object({
      id: z.string(),
      teams: z.tuple([team, team]),
      steps: z.tuple([z.strictObject(outcome)], step),
      result: z.nullable(z.enum(['p1', 'p2', 'tie'])),
      cut: z.optional(z.string()),
    })
    .check(z.refine(({ result, cut }) => (result === null) === (cut !== undefined), { path: ['cut'] }));
}

let schema: z.ZodMiniType | undefined;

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
  const { error } = (schema ??= recordingSchema()).safeParse(recording);
  if (!error) return recording as Recording;
  const path = excerpt(error.issues[0]!.path.join('.'));
  return refuse(path ? `The recording's "${path}" is missing or wrong.` : 'This is not a recording.');
}
