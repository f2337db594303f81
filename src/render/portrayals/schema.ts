// A portrayal comes from a mod or from a stranger's replay, and its words go to terminals, pages and Showdown's viewer.

import * as z from 'zod/mini';
import { printable } from '../../data/text.js';
import { SCOPES } from '../../state/declarations.js';
import { MOMENTS, type Portrayals } from './types.js';

type ObjectSchema = (shape: Record<string, z.ZodMiniType>) => z.ZodMiniType;

const MAX_WORDING = 200;
const MAX_LABEL = 40;
const MAX_CUES = 20;

const TEXT_GAPS = ['who', 'foe', 'player', 'name', 'detail'];
const PROTOCOL_GAPS = [...TEXT_GAPS, 'id', 'health', 'move', 'foeMove', 'justUsed', 'kept'];
/** The protocol's other kinds of line can carry HTML, chat or the battle's result. */
const BATTLE_LINE = /^(-[a-z]+|cant|move)(\||$)/;

const isOneLine = (text: string): boolean => printable(text) === text && !/[\t\n\r\u2028\u2029]/.test(text);

const text = (most: number): z.ZodMiniString => z.string().check(z.maxLength(most));
const line = (most: number): z.ZodMiniString =>
  text(most).check(z.refine(isOneLine, 'Expected one line of plain text.'));

function withGaps(schema: z.ZodMiniString, gaps: readonly string[]): z.ZodMiniString {
  const fits = (wording: string): boolean =>
    [...wording.matchAll(/\{(\w+)\}/g)].every(([, gap]) => gaps.includes(gap!));
  return schema.check(z.refine(fits, `Its gaps can be ${gaps.map((gap) => `{${gap}}`).join(', ')}.`));
}

function protocol(): z.ZodMiniString {
  const fits = (lines: string): boolean =>
    lines === '' || lines.split('\n|').every((each) => isOneLine(each) && BATTLE_LINE.test(each));
  const problem = 'Expected a minor action, a "cant" or a "move" without its first bar, such as "-start|{who}|Taunt".';
  return withGaps(text(MAX_WORDING).check(z.refine(fits, problem)), PROTOCOL_GAPS);
}

/** `object` decides what becomes of an unknown field: a mod's is a slip, and a replay's may be a later release's. */
export function portrayalsSchema(object: ObjectSchema): z.ZodMiniType<Portrayals> {
  const partial: ObjectSchema = (shape) =>
    object(Object.fromEntries(Object.entries(shape).map(([field, schema]) => [field, z.optional(schema)])));
  const wording = partial({
    text: withGaps(line(MAX_WORDING), TEXT_GAPS),
    showdown: protocol(),
    showdownAgain: protocol(),
    step: z.enum(['prelude', 'action', 'upkeep']),
  });
  const cue = z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
    .check(z.refine((fields) => Object.keys(fields).length <= MAX_CUES, 'No event has so many fields.'));
  const cues = z.array(cue).check(z.maxLength(MAX_CUES));
  const lifetime = partial({
    startsOnActivate: z.boolean(),
    isOnFoe: z.boolean(),
    keeps: z.enum(['move', 'foeMove', 'detail']),
    batonPass: z.union([z.literal(true), cue]),
    lasting: z.boolean(),
    fades: z.boolean(),
    endsOn: cues,
    endsOnFoe: cues,
    fadesOnFoe: cues,
    viewerDropsOn: cues,
  });
  const portrayal = partial({
    ...Object.fromEntries(MOMENTS.map((moment) => [moment, wording])),
    label: line(MAX_LABEL),
    colour: z.string().check(z.regex(/^#[\dA-Fa-f]{6}$/, 'Expected a colour such as "#12799e".')),
    showdownId: z.string().check(z.regex(/^[A-Za-z\d]{1,40}$/, 'Expected up to 40 letters and digits.')),
    scope: z.enum(SCOPES),
    lifetime: z.union([z.literal(false), lifetime]),
    pauses: z.boolean(),
  });
  return z.record(z.string(), portrayal) as z.ZodMiniType as z.ZodMiniType<Portrayals>;
}
