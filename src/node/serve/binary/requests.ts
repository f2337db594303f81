import * as z from 'zod/mini';
import { object, opponent, side, story, team, turnLimit } from '../requests.js';

const listOf = <T extends z.core.SomeType>(item: T, what: string): z.ZodMiniArray<T> =>
  z.array(item, `a list of ${what}`);

const battles = listOf(z.int('the number of a battle'), 'battles');
const clones = listOf(z.int('the number of a clone'), 'clones');
const seed = z.union([z.string(), z.int()], 'a string, or a whole number below 2^53');
const seeds = z.optional(listOf(z.nullable(seed), 'seeds'));
const pool = z.nullable(listOf(team, 'teams').check(z.minLength(1, 'a list of at least one team')));
const op = z.string();

export const REQUESTS = {
  open: object({
    op,
    count: z.int('a whole number from 1').check(z.gte(1, 'a whole number from 1')),
    teams: z.optional(z.tuple([pool, pool], "two lists of teams, p1's and p2's")),
    stories: z.optional(listOf(story, 'stories').check(z.minLength(1, 'a list of at least one story'))),
    opponent,
    side,
    turnLimit,
    seeds,
    illegal: z.optional(z.enum(['refuse', 'replace'], 'refuse or replace')),
  }),
  step: object({ op }),
  reset: object({ op, battles: z.optional(battles), seeds }),
  clone: object({ op, battles }),
  restore: object({ op, battles, clones, seeds }),
  drop: object({ op, clones }),
};

const OPERATIONS = Object.keys(REQUESTS) as (keyof typeof REQUESTS)[];

export const OPERATION = z.object({ op: z.enum(OPERATIONS, `one of ${OPERATIONS.join(', ')}`) }, 'an object');

export type Opening = z.infer<typeof REQUESTS.open>;
export type Seeds = z.infer<typeof seeds>;
