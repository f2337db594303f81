import type * as z from 'zod/mini';
import { ModError } from '../data/errors.js';
import { freezeDeep, isRecord } from '../data/json.js';
import { PORTRAYALS } from '../render/portrayals/generated.js';
import { portrayalsSchema } from '../render/portrayals/schema.js';
import type { Portrayal, Portrayals } from '../render/portrayals/types.js';
import { entryOf } from '../render/words.js';
import { GAME_ID } from './claims.js';
import type { ConditionDefinition } from './definitions.js';
import type { Registrar } from './registrar.js';
import type { Registry } from './registry.js';
import { describeField, object, parseWith } from './schema.js';

let schema: z.ZodMiniType | undefined;

/** Each moment's wording, and the lifetime, is laid over the last field by field. */
function layOver(under: Portrayal = {}, over: Portrayal = {}): Portrayal {
  const laid = Object.entries(over).map(([field, value]: [string, unknown]) => {
    const last = under[field as keyof Portrayal];
    return [field, isRecord(last) && isRecord(value) ? { ...last, ...value } : value];
  });
  return { ...under, ...Object.fromEntries(laid) } as Portrayal;
}

export function registerPortrayals(registrar: Registrar, given: Portrayals): void {
  const { mod, registry } = registrar;
  if (mod === GAME_ID) return;
  const checked = parseWith(
    (schema ??= portrayalsSchema(object)),
    given,
    (path, problem) => new ModError('invalid_declaration', mod, describeField('portray', path, problem)),
  );
  // As a replay will hold them, with no field that is there but undefined.
  for (const [name, portrayal] of Object.entries(JSON.parse(JSON.stringify(checked)) as Portrayals)) {
    registrar.claimOnce(`portrayal "${name}"`);
    registry.portrayals.set(name, layOver(registry.portrayals.get(name), portrayal));
  }
}

function lifetimeOf({ batonPass, lasting, endsAt = [], endsSilently }: ConditionDefinition): Portrayal['lifetime'] {
  const isUnannounced = endsSilently === true && endsAt.length > 0;
  const fades = isUnannounced && (endsAt.includes('startOfTurn') || endsAt.includes('endOfTurn'));
  if (isUnannounced && !fades) return false;
  if (!batonPass && !lasting && !fades) return undefined;
  return { ...(batonPass && { batonPass }), ...(lasting && { lasting }), ...(fades && { fades }) };
}

/** A spectator follows a mod's condition as it was declared, without being told a second time. */
export function noteLifetime({ mod, registry }: Registrar, definition: ConditionDefinition): void {
  if (mod === GAME_ID) return;
  const { name, shownAs = name, scope } = definition;
  const lifetime = lifetimeOf(definition);
  registry.lifetimes.set(shownAs, { scope, ...(lifetime !== undefined && { lifetime }) });
}

/** Each is whole, with what the game says under the same name, since a renderer takes one or the other. */
export function linkPortrayals({ portrayals, lifetimes }: Registry): Portrayals {
  const followed = [...lifetimes].flatMap(([name, { lifetime }]) => (lifetime === undefined ? [] : [name]));
  const whole = (name: string): Portrayal =>
    [lifetimes.get(name), portrayals.get(name)].reduce<Portrayal>(layOver, entryOf(PORTRAYALS, name) ?? {});
  const names = [...new Set([...portrayals.keys(), ...followed])].sort();
  return freezeDeep(Object.fromEntries(names.map((name) => [name, whole(name)])));
}
