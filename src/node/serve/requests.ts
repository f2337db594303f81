import { isUtf8 } from 'node:buffer';
import * as z from 'zod/mini';
import { Gen2Error, messageOf } from '../../data/errors.js';
import { MAX_TURN_LIMIT } from '../../state/declarations.js';
import type { Entries } from './request-line.js';

const battle = z.int('the number of a battle');
const seed = z.optional(z.union([z.string(), z.number(), z.bigint()], 'a string or a number'));
export const team = z.union([z.string(), z.array(z.unknown())], 'a team, as text or as a list of Pokémon');
const choice = z.int('a whole number');
const LIMITS = `a whole number from 1 to ${MAX_TURN_LIMIT}`;
export const turnLimit = z.optional(z.int(LIMITS).check(z.gte(1, LIMITS), z.lte(MAX_TURN_LIMIT, LIMITS)));
export const opponent = z.optional(z.string("a bot's name"));
export const side = z.optional(z.literal([0, 1], '0 or 1'));

export type TeamText = z.infer<typeof team>;

export const object = <Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> =>
  z.strictObject(shape, `an object with only these keys: ${Object.keys(shape).join(', ')}`);

/** `createStoryBattle` checks all but the party. */
const term = z.optional(z.unknown());
export const story = object({
  party: team,
  trainer: term,
  wild: term,
  badges: term,
  style: term,
  timeOfDay: term,
  bag: term,
});

export type StoryRequest = z.infer<typeof story>;

/** What each operation takes for one battle. */
export const ENTRIES = {
  create: object({
    teams: z.optional(z.tuple([team, team], 'a list of two teams')),
    story: z.optional(story),
    seed,
    turnLimit,
    opponent,
    side,
  }),
  step: object({ battle, choices: z.tuple([choice, z.optional(choice)], 'a list of one or two choices') }),
  observe: object({ battle }),
  reset: object({ battle, seed }),
  close: object({ battle }),
};

export type Operation = keyof typeof ENTRIES;
export type Entry<Op extends Operation> = z.infer<(typeof ENTRIES)[Op]>;

const OPERATIONS = Object.keys(ENTRIES) as Operation[];

export const REQUEST = object({
  id: seed,
  op: z.enum(OPERATIONS, `one of ${OPERATIONS.join(', ')}`),
  battles: z.array(z.unknown(), 'a list'),
  masksOnly: z.optional(z.boolean('true or false')),
});

export type Request = Omit<z.infer<typeof REQUEST>, 'battles'> & { readonly battles: Entries };

/** Each schema's message says what its value must be. */
export function check<T>(schema: z.ZodMiniType<T>, value: unknown, subject: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new Gen2Error('invalid_request', `${path.length > 0 ? `"${path.join('.')}"` : subject} must be ${message}.`);
}

export function decodeRequest(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw new Gen2Error('invalid_json', 'This request is not UTF-8 text.');
  return bytes.toString().trim();
}

export function describeError(error: unknown): { code: string; message: string } {
  return { code: error instanceof Gen2Error ? error.code : 'internal', message: messageOf(error) };
}
