import * as z from 'zod/mini';
import {
  MAX_DV,
  MAX_HAPPINESS,
  MAX_LEVEL,
  MAX_MOVES,
  MAX_NICKNAME_LENGTH,
  MAX_PARTY,
  MAX_STAT_EXP,
} from '../../data/member.js';
import { PROPERTY_OWNERS, PROPERTY_TYPES } from '../../data/properties.js';
import {
  CATEGORIES,
  type ContentKind,
  FIRST_MOD_NUMBER,
  FLEEING,
  GROWTHS,
  ITEM_SLOTS,
  ITEM_USES,
  MAX_CONTENT_NUMBER,
  SWITCHING,
} from '../../data/rows.js';
import { BADGES } from '../../data/story.js';
import { STAGES } from '../../state/declarations.js';
import { between, list, object, oneOf, optionalFields, type Shape, whole } from '../schema.js';

export interface KindSchemas {
  /** A complete row, as the rules hold it. */
  readonly row: z.ZodMiniType;
  readonly definition: z.ZodMiniType;
  readonly patch: z.ZodMiniType;
}

const MAX_NAME_LENGTH = 40;
const MAX_PROPERTY_VALUES = 256;
/** The most that any Game Boy cartridge can save. */
const MAX_SAVE_SIZE = 0x20000;
const MAX_SAVE_PARTS = 64;

function buildSchemas(): Record<ContentKind, KindSchemas> {
  const name = z
    .string({ error: ({ code }) => (code === 'invalid_type' ? 'Give a name, in quotes.' : undefined) })
    .check(
      z.minLength(1, 'Give a name.'),
      z.maxLength(MAX_NAME_LENGTH),
      // eslint-disable-next-line no-control-regex -- these are the characters that it refuses
      z.regex(/^[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$/, 'Remove its control characters.'),
      z.refine((text) => text === text.trim(), 'Remove the spaces around it.'),
      // Names become the keys of plain objects, such as a type's matchups.
      z.refine((text) => !(text in Object.prototype), 'Every JavaScript object has this key: choose another name.'),
    );
  const names = z.array(name);
  const percent = between(0, 100);
  const level = whole(1, MAX_LEVEL);
  const byte = whole(0, 255);
  const priority = whole(-7, 7);
  const matchups = z.record(
    z.string(),
    between(0, 4).check(z.multipleOf(0.1, 'Use whole tenths, such as 0.5 or 1.2.')),
  );
  const stat = whole(1, 255);
  const stats = { hp: stat, attack: stat, defense: stat, speed: stat, spAttack: stat, spDefense: stat };
  const dv = whole(0, MAX_DV);
  const dvs = { attack: dv, defense: dv, speed: dv, special: dv };
  const value = z.union([z.boolean(), z.number(), z.string()], 'Expected true, false, a number or text.');
  const properties = z.record(z.string(), value);
  const member = object({
    species: name,
    level,
    ...optionalFields({
      nickname: name.check(z.maxLength(MAX_NICKNAME_LENGTH)),
      item: name,
      ability: name,
      moves: list(name, 1, MAX_MOVES),
      dvs: object(optionalFields(dvs)),
      statExp: list(whole(0, MAX_STAT_EXP), 5, 5),
      happiness: whole(0, MAX_HAPPINESS),
      properties,
    }),
  });
  const evolution = object({
    into: name,
    by: oneOf(['level', 'item', 'happiness', 'trade', 'stats']),
    level: z.optional(level),
    item: z.optional(name),
    time: z.optional(oneOf(['any', 'day', 'night'])),
    attack: z.optional(oneOf(['above defense', 'below defense', 'equal to defense'])),
  }).check(
    z.refine(({ by, level }) => level !== undefined || (by !== 'level' && by !== 'stats'), 'Give it a "level".'),
    z.refine(({ by, item }) => item !== undefined || by !== 'item', 'Give it an "item".'),
  );
  const use = object({
    effect: z.string(),
    ...optionalFields({
      amount: whole(1, 9999),
      status: z.string(),
      stat: oneOf(STAGES),
      happiness: list(whole(-MAX_HAPPINESS, MAX_HAPPINESS), 3, 3),
      caughtHappiness: whole(0, MAX_HAPPINESS),
    }),
  }).check(
    z.refine(
      ({ effect, stat }: { effect: string; stat?: unknown }) => stat !== undefined || effect !== 'raiseStat',
      'Give it a "stat".',
    ),
  );
  const aliases = z.optional(names);
  const identity = { number: whole(0, MAX_CONTENT_NUMBER), name, aliases, originalName: z.optional(name) };
  const modNumber = whole(FIRST_MOD_NUMBER, MAX_CONTENT_NUMBER, " To change one of the game's rows, use patchContent.");
  const fixed = z.optional(z.never('It cannot be patched. Register a new row with this one as its "prefab".'));

  /** `loose` holds the fields that a mod may write more loosely than a row holds them. */
  function kind(fields: Shape, loose: Shape = {}): KindSchemas {
    const changes = { aliases, ...optionalFields({ ...fields, properties, ...loose }) };
    return {
      row: object({ ...identity, properties, ...fields }),
      definition: object({ number: z.optional(modNumber), name, prefab: z.optional(name), ...changes }),
      patch: object({ ...changes, number: fixed, name: z.optional(name) }),
    };
  }

  const key = name.check(z.regex(/^[A-Za-z][A-Za-z\d]*$/, 'Use letters and digits, as in "makesContact".'));
  const declared = { on: oneOf(PROPERTY_OWNERS), type: oneOf(PROPERTY_TYPES), default: value };
  const bounds = optionalFields({ min: z.number(), max: z.number(), values: list(name, 1, MAX_PROPERTY_VALUES) });
  const category = oneOf(CATEGORIES);
  const badges = z.union(
    [whole(0, BADGES.length), list(oneOf(BADGES), 0, BADGES.length)],
    `Expected a count from 0 to ${BADGES.length}, or a list of these: ${BADGES.join(', ')}.`,
  );
  const offset = whole(0, MAX_SAVE_SIZE);
  const offsets = list(offset, 0, MAX_SAVE_PARTS);
  const pair = z.tuple([offset, offset]);
  const copy = object({ options: offset, checkValues: pair, checksum: offset, blocks: list(pair, 1, 8) });
  const numbers = z.record(z.string().check(z.regex(/^[1-9]\d{0,2}$/, 'Use a byte, in decimal.')), name);

  return {
    property: {
      row: object({ ...identity, ...declared, ...bounds }),
      definition: object({ name: key, aliases, ...declared, ...bounds }),
      patch: object({ aliases, default: z.optional(value), ...bounds }),
    },
    type: kind({ special: z.boolean(), attacking: matchups, defending: matchups, foresight: names }),
    move: kind(
      {
        type: name,
        category: z.optional(category),
        power: byte,
        accuracy: percent,
        pp: whole(1, 64),
        effect: byte,
        chance: percent,
        priority: z.optional(priority),
        highCritical: z.boolean(),
        metronome: z.boolean(),
        traits: z.array(z.string()),
      },
      {
        effect: z.union([byte, z.string()], "Expected an effect's name, or its byte from 0 to 255."),
        priority: z.nullable(priority),
        category: z.nullable(category),
      },
    ),
    ability: kind({}),
    species: kind(
      {
        types: list(name, 1, 2),
        stats: object(stats),
        genderByte: byte,
        evolutions: z.array(evolution),
        learnset: z.array(z.tuple([level, name])),
        machines: names,
        abilities: names,
        catchRate: byte,
        heavyBall: whole(-255, 255),
        baseExp: byte,
        growth: oneOf(GROWTHS),
        wildItems: object(optionalFields({ common: name, rare: name })),
        flees: oneOf(FLEEING),
      },
      {
        stats: object(optionalFields(stats)),
        wildItems: object(optionalFields({ common: z.nullable(name), rare: z.nullable(name) })),
      },
    ),
    item: kind(
      {
        held: z.optional(z.string()),
        amount: whole(0, 9999),
        type: z.optional(name),
        holders: names,
        use: z.optional(use),
      },
      { held: z.nullable(z.string()), type: z.nullable(name), use: z.nullable(use) },
    ),
    trainerClass: kind(
      {
        ai: z.array(z.string()),
        switching: oneOf(SWITCHING),
        itemUse: oneOf(ITEM_USES),
        items: list(name, 0, ITEM_SLOTS),
        leader: z.boolean(),
        dvs: object(dvs),
      },
      { dvs: object(optionalFields(dvs)) },
    ),
    trainer: kind(
      { class: name, trainerClass: name, party: list(member, 1, MAX_PARTY), badges: z.optional(badges) },
      { badges: z.nullable(badges) },
    ),
    saveLayout: kind({
      copies: list(copy, 1, 2),
      playerId: offset,
      badges: offset,
      pockets: offsets,
      party: offset,
      boxes: offsets,
      boxSize: whole(1, 254),
      egg: byte,
      species: numbers,
      moves: numbers,
      items: numbers,
    }),
  };
}

let schemas: Record<ContentKind, KindSchemas> | undefined;

/** Built on first use, so a start without mods does not pay for them. */
export function schemasOf(kind: ContentKind): KindSchemas {
  return (schemas ??= buildSchemas())[kind];
}
