import * as z from 'zod/mini';
import { Gen2Error } from '../../../data/errors.js';
import { quote } from '../../../data/text.js';
import type { Batch } from '../../../sim/batch.js';
import { MAX_PARTY } from '../../../data/member.js';
import { TEAM_WIDTH } from '../../../sim/cards.js';
import { NOTE_WIDTH } from '../../../sim/fight/notes.js';
import { MAX_BATTLES } from '../../../sim/plan.js';
import type { Run } from '../../../sim/run.js';
import { emptyTally, type Tally, type Totals, totalsLength } from '../../../sim/tally.js';
import { isWithin } from '../../../state/codec.js';
import { ENGINE_VERSION } from '../../package.js';
import type { Span, TimedOutcome } from '../scheduler.js';
import type { Order } from '../order.js';

/** Of jobs, outcomes and checkpoints. */
export const QUEUE_FORMAT = 2;

export interface Job extends Batch {
  readonly format: number;
  readonly order: Order;
}

const index = z.int().check(z.gte(0), z.lte(MAX_BATTLES));
const name = z.string().check(z.maxLength(1000));

const HEADING = z.object({ format: z.number(), order: z.object({ engine: name }) });

const ARM = z.object({
  rules: z.object({ fingerprint: name, mods: z.array(z.object({ id: name, version: z.optional(name), hash: name })) }),
  teams: z.array(z.array(z.any())),
});

/** The teams and the ranges of the numbers are checked as those of any run are, when the plan is made. */
const JOB = z.object({
  from: index,
  to: index,
  order: z.object({
    engine: name,
    arms: z.array(ARM).check(z.minLength(1), z.maxLength(2)),
    modImports: z.record(name, name),
    bots: z.array(z.object({ name, hash: z.optional(name) })),
    battles: z.int(),
    seed: z.string(),
    turnLimit: z.int(),
    stats: z.boolean(),
    sheets: z.optional(z.enum(['open', 'closed'])),
    pool: z.optional(z.array(z.array(z.any()))),
    fight: z.optional(z.any()),
  }),
});

const SHEET = z.object({
  matchups: z.record(z.string(), z.array(z.int())),
  teams: z.record(z.string(), z.array(z.int()).check(z.length(totalsLength(TEAM_WIDTH)))),
  notes: z.optional(z.record(z.string(), z.array(z.int()).check(z.length(totalsLength(NOTE_WIDTH))))),
  firsts: z.optional(z.record(z.string(), index)),
});
const SPAN = z.object({ from: index, to: index, tally: z.array(SHEET) });
const OUTCOME = z.extend(SPAN, { failure: z.optional(z.string()), milliseconds: z.number().check(z.gte(0)) });

function malformed(what: string, problem: string): never {
  throw new Gen2Error('invalid_message', `${what} is malformed: ${problem}.`);
}

function read<T>(what: string, schema: z.ZodMiniType<T>, data: unknown): T {
  const { data: value, error } = schema.safeParse(data);
  return error ? malformed(what, `see ${error.issues[0]!.path.join('.') || 'its outer shape'}`) : value;
}

export function readJob(data: unknown): Omit<Job, 'format'> {
  // Another version may write other fields, so the version is what to report.
  const { format, order } = read('The job', HEADING, data);
  if (order.engine !== ENGINE_VERSION)
    throw new Gen2Error('refused', `The job's engine version is ${quote(order.engine)}, not "${ENGINE_VERSION}".`);
  if (format !== QUEUE_FORMAT) throw new Gen2Error('refused', `The job's format is ${format}, not ${QUEUE_FORMAT}.`);

  const job = read('The job', JOB, data);
  const { arms, battles, fight } = job.order;
  const teams = arms[0]!.teams.length;
  if (arms.some((arm) => arm.teams.length !== teams)) malformed('The job', 'its rule sets have unequal lists of teams');
  const rows = fight ? MAX_PARTY : (teams * (teams - 1)) / 2;
  if (job.from >= job.to || job.to > battles * rows) malformed('The job', 'its battles are not in its run');
  return job as Omit<Job, 'format'>;
}

/** Whether a tally has the plan's shape and counts exactly so many battles. */
function counts(tally: Tally, plan: Run, battles: number): boolean {
  const { rows, width } = plan.cards;
  const fits = (key: string, { length }: Totals): boolean =>
    isWithin(Number(key), 0, rows - 1) && length === totalsLength(width);
  const battlesIn = ({ matchups }: Tally[number]): number =>
    Object.entries(matchups).reduce((sum, [key, totals]) => sum + (fits(key, totals) ? totals[0]! : NaN), 0);
  return tally.length === emptyTally(plan.arenas.length).length && tally.every((sheet) => battlesIn(sheet) === battles);
}

export function readOutcome(data: unknown, plan: Run, batch: Batch): TimedOutcome {
  const outcome = read("A worker's answer", OUTCOME, data);
  const { from, to, tally, failure } = outcome;
  const fits = from === batch.from && (failure === undefined ? to === batch.to : to < batch.to);
  if (!fits || !counts(tally, plan, to - from))
    malformed("A worker's answer", 'it does not count the battles of its job');
  return outcome;
}

/** A checkpoint only saves time, so one that cannot be used is passed over and its battles are played again. */
export function readCheckpoint(text: string | null, plan: Run): Span | undefined {
  try {
    const span = SPAN.parse(JSON.parse(text ?? ''));
    return span.from === 0 && span.to <= plan.battles && counts(span.tally, plan, span.to) ? span : undefined;
  } catch {
    return undefined;
  }
}
