import * as z from 'zod/mini';
import { FAIL_REASONS } from '../../events/types.js';
import { SCOPES } from '../../state/declarations.js';
import { CHOICE_COUNT, formatChoice } from '../../battle/choice.js';
import { isRecord } from '../../data/json.js';
import type { StorySetup } from '../../data/story.js';
import { MAX_LEVEL, MAX_PARTY, type Member } from '../../data/member.js';
import { OMISSION_KINDS } from '../../data/omissions.js';
import type { BattleEvent, EventType, Json } from '../../events/types.js';
import { MAX_DAMAGE, MAX_STAGE, MAX_TURN_LIMIT, STAGES } from '../../state/declarations.js';
import { portrayalsSchema } from '../portrayals/schema.js';
import { type Replay, REPLAY_FORMAT, REPLAY_KIND, type TraceEntry } from './types.js';

const whole = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.gte(min), z.lte(max));

/** Stops at the first bad entry, where `z.array` would gather a complaint for each of millions. */
function listOf<T>(entry: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  const check = (values: unknown[], { issues }: z.core.ParsePayload): T[] => {
    for (const [index, input] of values.entries()) {
      const { data, error } = entry.safeParse(input);
      if (error) {
        issues.push({ code: 'custom', input, path: [index, ...error.issues[0]!.path] });
        break;
      }
      // In place, so that a long replay is not in memory twice.
      values[index] = data;
    }
    return values as T[];
  };
  return z.pipe(z.custom<unknown[]>(Array.isArray), z.transform(check));
}

/** A status or weather. Mods add their own, and a replay opens without its mods. */
function registered<Name extends string>(least = 0): z.ZodMiniType<Name> {
  return z.custom<Name>((name) => typeof name === 'string' && name.length >= least);
}

/** A schema for every field of every type of event, so that neither can be added and left out of replays. */
type EventShapes = {
  readonly [Type in EventType]: {
    readonly [Key in Exclude<keyof BattleEvent<Type>, 'type'>]-?: z.ZodMiniType<BattleEvent<Type>[Key]>;
  };
};

/** What the shapes let through. Each event must be among it, or a value such as a new cause has been left out. */
type Admitted<Shapes> = {
  [Type in keyof Shapes]: { type: Type } & { [Key in keyof Shapes[Type]]: Readonly<z.output<Shapes[Type][Key]>> };
}[keyof Shapes];

function eventSchema(): z.ZodMiniType<BattleEvent> {
  const text = z.string();
  const side = z.literal([0, 1]);
  const slot = whole(0, MAX_PARTY - 1);
  const figure = whole(0, MAX_DAMAGE);
  const health = { hp: figure, maxHp: whole(1, MAX_DAMAGE) };
  const member = { side, slot, name: text };
  const condition = { side, scope: z.enum(SCOPES), condition: text };
  const shapes = {
    turn: { turn: whole(1, MAX_TURN_LIMIT) },
    switch: {
      side,
      slot,
      name: text,
      species: text,
      level: whole(1, MAX_LEVEL),
      gender: z.enum(['M', 'F', '']),
      ...health,
      status: registered(),
      cause: z.enum(['lead', 'choice', 'replacement', 'forced', 'batonPass', 'uTurn']),
    },
    move: { side, move: text, called: z.boolean() },
    charge: { side, move: text },
    cant: { side, reason: text },
    fail: { side, reason: z.enum(FAIL_REASONS) },
    damage: { side, amount: figure, ...health, cause: text },
    heal: { side, amount: figure, ...health, cause: text },
    critical: { side },
    effectiveness: { side, multiplier: z.number().check(z.gte(0)) },
    hits: { side, count: figure },
    status: { side, slot, status: registered(1) },
    cure: { side, slot, name: text, status: registered(1), cause: text },
    stage: {
      side,
      stat: z.enum(STAGES),
      change: whole(-2 * MAX_STAGE, 2 * MAX_STAGE),
      stage: whole(-MAX_STAGE, MAX_STAGE),
    },
    conditionStart: condition,
    conditionEnd: condition,
    activate: { side, effect: text, detail: z.union([text, z.number(), z.null()]) },
    weather: { weather: registered(), continues: z.boolean() },
    item: { side, item: text, action: z.enum(['used', 'consumed', 'stolen']) },
    ability: { side, ability: text },
    transform: { side, species: text },
    typeChange: { side, types: listOf(text) },
    bag: { side, item: text, slot: z.nullable(slot) },
    restore: { ...member, amount: figure, ...health },
    experience: { ...member, amount: z.int().check(z.gte(0)) },
    level: { ...member, level: whole(1, MAX_LEVEL), ...health },
    learn: { ...member, move: text, forgot: z.nullable(text) },
    faint: { side, slot },
    message: { text },
    custom: { name: text, data: z.custom<Json>((data) => data !== undefined) },
    end: { result: z.enum(['p1', 'p2', 'tie']), reason: z.enum(['knockout', 'turnLimit', 'caught', 'fled']) },
  } satisfies EventShapes;
  type Checked = BattleEvent extends Admitted<typeof shapes> ? BattleEvent : 'a shape is narrower than its event';

  const [first, ...rest] = Object.entries(shapes).map(([type, shape]) => z.object({ type: z.literal(type), ...shape }));
  return z.discriminatedUnion('type', [first!, ...rest]) as z.ZodMiniType as z.ZodMiniType<Checked>;
}

function traceSchema(): z.ZodMiniType<TraceEntry> {
  const count = z.int().check(z.gte(0));
  const place = { after: count, side: z.literal([0, 1]) };
  const outcome = z.union([z.string(), z.number(), z.boolean()]);
  const roll = z.object({ name: z.string(), odds: z.string(), outcome });
  const command = z.object({ command: z.string(), damage: whole(0, MAX_DAMAGE), rolls: z.optional(listOf(roll)) });
  return z.union([
    z.object({ from: count, ...place, move: z.string(), commands: listOf(command) }),
    z.object({ ...place, roll }),
  ]);
}

/** It asks only for what showing a replay relies on. The rules check the teams when it is played again. */
export function replaySchema(): z.ZodMiniType<Replay> {
  const text = z.string();
  const number = z.number();
  const member = z.object({
    species: text,
    nickname: z.optional(text),
    level: number,
    item: z.optional(text),
    ability: z.optional(text),
    properties: z.optional(z.record(text, z.union([text, number, z.boolean()]))),
    moves: listOf(text),
    dvs: z.object({ attack: number, defense: number, speed: number, special: number }),
    statExp: listOf(number),
    happiness: number,
    ppUps: number,
    movePpUps: z.optional(listOf(number)),
    stats: listOf(whole(1, MAX_DAMAGE)).check(z.minLength(1)),
    storedStats: z.optional(listOf(number)),
  } satisfies Record<keyof Member, unknown>);
  const omission = z.object({ kind: z.enum(OMISSION_KINDS), name: text, reason: text });
  const team = listOf(member).check(z.minLength(1), z.maxLength(MAX_PARTY));
  const plainChoice = z.enum(Array.from({ length: CHOICE_COUNT }, (_, each) => formatChoice(each)));
  const choice = z.union([plainChoice, text.check(z.regex(/^(stay$|run$|item )/))]);
  return z.object({
    kind: z.literal(REPLAY_KIND),
    format: z.literal(REPLAY_FORMAT),
    fingerprint: text,
    portrayals: z.optional(portrayalsSchema(z.object)),
    mods: listOf(
      z.object({ id: text, version: z.optional(text), hash: text, omissions: z.optional(listOf(omission)) }),
    ),
    players: z.tuple([text, text]),
    seed: text,
    turnLimit: whole(1, MAX_TURN_LIMIT),
    teams: z.tuple([team, team]),
    story: z.optional(z.custom<StorySetup>(isRecord)),
    choices: listOf(z.tuple([choice, choice])),
    events: listOf(eventSchema()),
    trace: z.optional(listOf(traceSchema())),
  });
}
