import { isRecord } from '../data/json.js';
import { NO_ABILITY } from '../data/member.js';
import { toId } from '../data/names.js';
import { checkProperties, type Properties, propertiesOn, type PropertyRow, withDefaults } from '../data/properties.js';
import type { Content, SpeciesRow } from '../data/rows.js';
import { quote } from '../data/text.js';
import { checkName } from './checks.js';
import { readAnswer, readNumber } from './draft.js';
import { FieldError } from './errors.js';

// Rules with no abilities, or no properties, ignore what a member states of them, so one team serves with a mod and without.

const WITHOUT_ABILITY = [toId(NO_ABILITY), 'none'];
const READERS: Record<PropertyRow['type'], (text: string) => unknown> = {
  boolean: readAnswer,
  integer: readNumber,
  number: (text) => (/^-?\d*\.?\d+(e[+-]?\d+)?$/.test(text) ? Number(text) : text),
  string: (text) => text,
};

export function checkAbility(content: Content, species: SpeciesRow, stated: unknown): string | undefined {
  if (content.ability.all.length === 0) return undefined;
  if ((stated ?? '') === '') return species.abilities[0];
  if (typeof stated === 'string' && !content.ability.find(stated) && WITHOUT_ABILITY.includes(toId(stated)))
    return species.abilities.length > 0 ? NO_ABILITY : undefined;
  return checkName(content.ability, stated).name;
}

export function memberProperties(content: Content): PropertyRow[] {
  return propertiesOn('member', content.property);
}

/** A file may state a property among a Pokémon's own fields, and as text, as a paste does. */
export function gatherProperties(declared: readonly PropertyRow[], stated: Record<string, unknown>): unknown {
  const own = stated.properties ?? {};
  if (!isRecord(own)) return own;
  const gathered = { ...own };
  for (const { name, type } of declared) {
    const value = stated[name];
    if (value === undefined) continue;
    if (name in own) throw new FieldError(name, `${name} is stated twice. Remove one.`);
    gathered[name] = typeof value === 'string' ? READERS[type](value) : value;
  }
  return gathered;
}

export function checkMemberProperties(content: Content, stated: unknown = {}): Properties | undefined {
  const declared = memberProperties(content);
  if (declared.length === 0) return undefined;
  if (!isRecord(stated)) throw new FieldError('properties', `properties must be an object, but is ${quote(stated)}.`);
  const checked = checkProperties(declared, stated, (key, problem) => {
    throw new FieldError(key, problem);
  });
  return withDefaults(declared, checked);
}
