import { suggest, toId } from '../data/names.js';
import { findProperty } from '../data/properties.js';
import type { Content } from '../data/rows.js';
import { readAnswer, readNumber } from './draft.js';
import { memberProperties } from './mod-fields.js';
import { readSpread } from './paste-spread.js';

export interface PasteField {
  /** Its name in a draft. */
  readonly key: string;
  read(value: string): unknown;
}

/** Showdown's newer layout puts the ability and the item on a line of their own, as in `[Static] @ Leftovers`. */
const EQUIPMENT = /^(?:\[([^\]]*)\] ?)?(?:@ ?(.*))?$/;
/** It also puts the nature after the EVs. */
const EVS_AND_NATURE = /^(EVs:.*?) ?\(([a-z]+)\)$/i;

const readNumbers = (value: string): unknown[] => value.split('/').map((part) => readNumber(part.trim()));
const verbatim = (key: string): PasteField => ({ key, read: (value) => value });
const numeric = (key: string): PasteField => ({ key, read: readNumber });
const spread = (key: string): PasteField => ({ key, read: (value) => readSpread(value, key) });

const FIELDS: Record<string, PasteField> = {
  Level: numeric('level'),
  Happiness: numeric('happiness'),
  Friendship: numeric('happiness'),
  Shiny: { key: 'shiny', read: readAnswer },
  EVs: spread('evs'),
  IVs: spread('ivs'),
  DVs: spread('dvs'),
  'Stat Exp': spread('statExp'),
  'Stat Experience': spread('statExp'),
  Stats: spread('storedStats'),
  'PP Ups': { key: 'ppUps', read: (value) => (value.includes('/') ? readNumbers(value) : readNumber(value)) },
  Exp: numeric('exp'),
  Traded: { key: 'traded', read: readAnswer },
  'Current HP': numeric('hp'),
  Status: { key: 'status', read: (value) => value.toLowerCase() },
  'Sleep Counter': numeric('sleepCounter'),
  PP: { key: 'pp', read: readNumbers },
  'Hidden Power': verbatim('hpType'),
  Item: verbatim('item'),
  Gender: verbatim('gender'),
  Ability: verbatim('ability'),
  Trait: verbatim('ability'),
  Nature: verbatim('nature'),
  Pokeball: verbatim('pokeball'),
  Ball: verbatim('pokeball'),
  'Tera Type': verbatim('teraType'),
  'Dynamax Level': verbatim('dynamaxLevel'),
  Gigantamax: verbatim('gigantamax'),
};
const FIELDS_BY_ID = new Map(Object.entries(FIELDS).map(([label, field]) => [toId(label), field]));

export type Statement = readonly [label: string, value: string];

/** What one line states: `Label: value`, or one of the few layouts that have no colon. */
export function splitStatements(text: string): Statement[] | undefined {
  const equipment = EQUIPMENT.exec(text);
  if (equipment) {
    const [, ability = '', item = ''] = equipment;
    const statements: Statement[] = [
      ['Ability', ability],
      ['Item', item],
    ];
    return statements.filter(([, value]) => value !== '' && value !== '(select ability)');
  }
  const [, evs, nature] = EVS_AND_NATURE.exec(text) ?? [];
  if (evs) return [...splitStatements(evs)!, ['Nature', nature!]];
  const colon = text.indexOf(':');
  if (colon >= 0) return [[text.slice(0, colon).trim(), text.slice(colon + 1).trim()]];
  const named = /^([a-z]+) nature\b/i.exec(text)?.[1];
  if (named) return named === 'undefined' ? [] : [['Nature', named]];
  const bare = /^(level|happiness|evs|ivs|dvs|shiny|gigantamax)(?: (.*))?$/i.exec(text);
  return bare ? [[bare[1]!, bare[2] ?? '']] : undefined;
}

export function findField(content: Content, label: string): PasteField | undefined {
  const own = FIELDS_BY_ID.get(toId(label));
  if (own) return own;
  const property = findProperty(memberProperties(content), label);
  return property && verbatim(property.name);
}

export function adviseOnLabel(content: Content, label: string): string {
  const labels = [...Object.keys(FIELDS), ...memberProperties(content).map(({ name }) => name)];
  return suggest(label, labels) || ' Remove it, or start it with "//" to make it a comment.';
}
