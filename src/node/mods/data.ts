import * as z from 'zod/mini';
import { ModError } from '../../data/errors.js';
import type { Omission } from '../../data/omissions.js';
import { type Quirk, QUIRKS } from '../../data/quirks.js';
import type { ContentKind } from '../../data/rows.js';
import { CONTENT_KINDS, type ContentDefinition, type ContentPatch } from '../../mods/content/definitions.js';
import { type KindSchemas, schemasOf } from '../../mods/content/schemas.js';
import type { ConditionDefinition, StatusDefinition, WeatherDefinition } from '../../mods/definitions.js';
import type { Gen2ModHost } from '../../mods/host.js';
import { omissionSchema } from '../../mods/omissions.js';
import { MAX_LIST_LENGTH, MAX_PRIORITY } from '../../mods/register-effects.js';
import { MAX_FAVOUR } from '../../mods/register-story.js';
import { NOTICES } from '../../mods/register-state.js';
import { portrayalsSchema } from '../../render/portrayals/schema.js';
import type { Portrayals } from '../../render/portrayals/types.js';
import type { HookName } from '../../vm/hook-points.js';
import { SCOPES, STATS } from '../../state/declarations.js';
import { describeField, list, object, oneOf, optionalFields, parseWith, whole } from '../../mods/schema.js';
import { MAX_TURNS } from '../../state/secret.js';
import type { EffectOptions, Instruction } from '../../vm/commands.js';
import { parseJson } from '../../data/written-json.js';

/** The entry of a mod that is data alone. Each part stands for calls to one method of the host. */
export interface ModData {
  readonly flags?: readonly ConditionDefinition[];
  readonly statuses?: readonly StatusDefinition[];
  readonly weathers?: readonly WeatherDefinition[];
  /** What each means, by name. */
  readonly traits?: Readonly<Record<string, string>>;
  readonly removeHooks?: readonly `${string}.${HookName}`[];
  readonly portrayals?: Portrayals;
  readonly effects?: readonly (EffectOptions & { readonly byte?: number; readonly list: readonly Instruction[] })[];
  readonly content?: { readonly [Kind in ContentKind]?: readonly ContentDefinition<Kind>[] };
  /** By the row's name, or by its number in digits. */
  readonly patches?: { readonly [Kind in ContentKind]?: Readonly<Record<string, ContentPatch<Kind>>> };
  /** Names of new AI layers, which do what `scorings` say. */
  readonly aiLayers?: readonly string[];
  /** By layer and then by effect: what is added to a move's favour, or the effect whose scoring it takes. */
  readonly scorings?: Readonly<Record<string, Readonly<Record<string, number | string>>>>;
  readonly quirks?: Partial<Record<Quirk, boolean>>;
  readonly omissions?: readonly Omission[];
  /** Set by `gen2vm mods import`, to tell whether the file has been edited since. */
  readonly imported?: string;
}

function byKind(schemaOf: (schemas: KindSchemas) => z.ZodMiniType): z.ZodMiniType {
  return object(Object.fromEntries(CONTENT_KINDS.map((kind) => [kind, z.optional(schemaOf(schemasOf(kind)))])));
}

export function dataSchema(): z.ZodMiniType {
  const instruction = z.union(
    [z.string(), z.tuple([z.string()], z.union([z.string(), z.number(), z.boolean()]))],
    'Expected a command, such as "doTurn" or ["raiseStat", "attack", 1].',
  );
  const scoring = z.union([whole(-MAX_FAVOUR, MAX_FAVOUR), z.string()], "Expected a whole number or an effect's name.");
  const flag = object({
    name: z.string(),
    scope: oneOf(SCOPES),
    ...optionalFields({
      turns: whole(1, MAX_TURNS),
      batonPass: z.boolean(),
      lasting: z.boolean(),
      endsAt: z.array(oneOf(NOTICES)),
      endsSilently: z.boolean(),
      locksIn: z.boolean(),
      traps: oneOf(['self', 'foe']),
      visibleTo: oneOf(['both', 'owner', 'nobody']),
      showsCount: z.boolean(),
    }),
  });
  const status = object({
    name: z.string(),
    ...optionalFields({
      lowers: object({ stat: oneOf(STATS), divisor: whole(1, 0xff) }),
      immuneTypes: z.array(z.string()),
    }),
  });
  const effect = object({
    list: list(instruction, 1, MAX_LIST_LENGTH),
    ...optionalFields({
      name: z.string(),
      byte: whole(0, 0xff),
      traits: z.array(z.string()),
      priority: whole(-MAX_PRIORITY, MAX_PRIORITY),
    }),
  }).check(z.refine((given) => 'name' in given || 'byte' in given, 'Give it a "name" or a "byte".'));
  return object(
    optionalFields({
      $schema: z.string(),
      imported: z.string(),
      flags: z.array(flag),
      statuses: z.array(status),
      weathers: z.array(object({ name: z.string(), renewable: z.optional(z.boolean()) })),
      traits: z.record(z.string(), z.string()),
      removeHooks: z.array(z.string()),
      portrayals: portrayalsSchema(object),
      effects: z.array(effect),
      content: byKind(({ definition }) => z.array(definition)),
      patches: byKind(({ patch }) => z.record(z.string(), patch)),
      aiLayers: z.array(z.string()),
      scorings: z.record(z.string(), z.record(z.string(), scoring)),
      quirks: object(Object.fromEntries(Object.keys(QUIRKS).map((name) => [name, z.optional(z.boolean())]))),
      omissions: z.array(omissionSchema()),
    }),
  );
}

let schema: z.ZodMiniType | undefined;

export function parseData(mod: string, text: string, source: string): ModData {
  return parseWith(
    (schema ??= dataSchema()),
    parseJson(text, source),
    (path, problem) => new ModError('invalid_content', mod, describeField(source, path, problem)),
  ) as ModData;
}

export function registerData(host: Gen2ModHost, data: ModData): void {
  const { flags = [], effects = [], content = {}, patches = {}, quirks = {} } = data;
  for (const flag of flags) host.registerCondition(flag);
  for (const status of data.statuses ?? []) host.registerStatus(status);
  for (const weather of data.weathers ?? []) host.registerWeather(weather);
  for (const [name, doc] of Object.entries(data.traits ?? {})) host.registerTrait(name, doc);
  for (const name of data.removeHooks ?? []) host.removeHook(name);
  if (data.portrayals) host.portray(data.portrayals);
  for (const { byte, list, ...options } of effects) host.registerMoveEffect(byte ?? options.name!, list, options);
  for (const layer of data.aiLayers ?? []) host.registerAiLayer(layer);
  for (const [layer, scorings] of Object.entries(data.scorings ?? {}))
    for (const [effect, scoring] of Object.entries(scorings)) host.registerScoring(effect, scoring, layer);
  for (const kind of CONTENT_KINDS) {
    for (const definition of content[kind] ?? []) host.registerContent(kind, definition);
    for (const [key, patch] of Object.entries(patches[kind] ?? {}))
      host.patchContent(kind, /^\d+$/.test(key) ? Number(key) : key, patch);
  }
  for (const [name, on] of Object.entries(quirks)) host.setQuirk(name as Quirk, on);
  for (const omission of data.omissions ?? []) host.declareOmission(omission);
}
