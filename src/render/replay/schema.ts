import * as z from 'zod/mini';
import { FAIL_REASONS } from '../../events/types.js';
import { SCOPES } from '../../state/field-types.js';
import { CHOICE_COUNT, formatChoice } from '../../battle/choice.js';
import { MAX_LEVEL, MAX_PARTY } from '../../data/member.js';
import type { BattleEvent, Json } from '../../events/types.js';
import { MAX_DAMAGE, MAX_STAGE, MAX_TURN_LIMIT, STAGES, WEATHERS } from '../../state/declarations.js';
import { type Replay, REPLAY_FORMAT, REPLAY_KIND, type TraceEntry } from './types.js';

const whole = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.gte(min), z.lte(max));

/** Stops at the first bad entry, where `z.array` would gather a complaint for each of millions. */
function listOf<T>(entry: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  const check = (values: unknown[], { issues }: z.core.ParsePayload): T[] => {
    const checked: T[] = [];
    for (const [index, input] of values.entries()) {
      const { data, error } = entry.safeParse(input);
      if (error) {
        issues.push({ code: 'custom', input, path: [index, ...error.issues[0]!.path] });
        break;
      }
      checked.push(data);
    }
    return checked;
  };
  return z.pipe(z.custom<unknown[]>(Array.isArray), z.transform(check));
}

function eventSchema(): z.ZodMiniType<BattleEvent> {
  const text = z.string();
  const side = z.literal([0, 1]);
  const slot = whole(0, MAX_PARTY - 1);
  const figure = whole(0, MAX_DAMAGE);
  const health = { hp: figure, maxHp: whole(1, MAX_DAMAGE) };
  const curable = ['slp', 'psn', 'brn', 'frz', 'par'] as const;
  const condition = { side, scope: z.enum(SCOPES), condition: text };
  const event = <Type extends string, Shape extends z.core.$ZodShape>(
    type: Type,
    shape: Shape,
  ): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

  return z.discriminatedUnion('type', [
    event('turn', { turn: whole(1, MAX_TURN_LIMIT) }),
    event('switch', {
      side,
      slot,
      name: text,
      species: text,
      level: whole(1, MAX_LEVEL),
      gender: z.enum(['M', 'F', '']),
      ...health,
      status: z.enum(['', ...curable, 'tox']),
      cause: z.enum(['lead', 'choice', 'replacement', 'forced', 'batonPass', 'uTurn']),
    }),
    event('move', { side, move: text, called: z.boolean() }),
    event('charge', { side, move: text }),
    event('cant', { side, reason: text }),
    event('fail', { side, reason: z.enum(FAIL_REASONS) }),
    event('damage', { side, amount: figure, ...health, cause: text }),
    event('heal', { side, amount: figure, ...health, cause: text }),
    event('critical', { side }),
    event('effectiveness', { side, multiplier: z.number().check(z.gte(0)) }),
    event('hits', { side, count: figure }),
    event('status', { side, slot, status: z.enum([...curable, 'tox']) }),
    event('cure', { side, slot, name: text, status: z.enum(curable), cause: text }),
    event('stage', {
      side,
      stat: z.enum(STAGES),
      change: whole(-2 * MAX_STAGE, 2 * MAX_STAGE),
      stage: whole(-MAX_STAGE, MAX_STAGE),
    }),
    event('conditionStart', condition),
    event('conditionEnd', condition),
    event('activate', { side, effect: text, detail: z.union([text, z.number(), z.null()]) }),
    event('weather', { weather: z.enum(WEATHERS), continues: z.boolean() }),
    event('item', { side, item: text, action: z.enum(['used', 'consumed', 'stolen']) }),
    event('transform', { side, species: text }),
    event('typeChange', { side, types: listOf(text) }),
    event('faint', { side, slot }),
    event('message', { text }),
    event('custom', { name: text, data: z.custom<Json>((data) => data !== undefined) }),
    event('end', { result: z.enum(['p1', 'p2', 'tie']), reason: z.enum(['knockout', 'turnLimit']) }),
  ]);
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
    moves: listOf(text),
    dvs: z.object({ attack: number, defense: number, speed: number, special: number }),
    statExp: listOf(number),
    happiness: number,
    ppUps: number,
    stats: listOf(whole(1, MAX_DAMAGE)).check(z.minLength(1)),
  });
  const team = listOf(member).check(z.minLength(1), z.maxLength(MAX_PARTY));
  const choice = z.enum(Array.from({ length: CHOICE_COUNT }, (_, each) => formatChoice(each)));
  return z.object({
    kind: z.literal(REPLAY_KIND),
    format: z.literal(REPLAY_FORMAT),
    fingerprint: text,
    mods: listOf(z.object({ id: text, version: z.optional(text), hash: text })),
    players: z.tuple([text, text]),
    seed: text,
    turnLimit: whole(1, MAX_TURN_LIMIT),
    teams: z.tuple([team, team]),
    choices: listOf(z.tuple([choice, choice])),
    events: listOf(eventSchema()),
    trace: z.optional(listOf(traceSchema())),
  });
}
