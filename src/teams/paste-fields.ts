import { suggest, toId } from '../data/names.js';
import { quote } from '../data/text.js';
import { readNumber } from './draft.js';
import { FieldError } from './errors.js';

interface PasteField {
  /** Its name in a draft. */
  readonly key: string;
  read(value: string): unknown;
}

const STATS = new Map(
  Object.entries({
    hp: ['hp'],
    atk: ['atk', 'att', 'attack'],
    def: ['def', 'defense', 'defence'],
    spa: ['spa', 'spatk', 'satk', 'spattack', 'specialattack', 'spc', 'special'],
    spd: ['spd', 'spdef', 'sdef', 'spdefense', 'specialdefense'],
    spe: ['spe', 'speed'],
  }).flatMap(([stat, spellings]) => spellings.map((spelling) => [spelling, stat])),
);
const ANSWERS = new Map(Object.entries({ '': true, yes: true, true: true, no: false, false: false }));

const verbatim = (key: string): PasteField => ({ key, read: (value) => value });
const numeric = (key: string): PasteField => ({ key, read: readNumber });

const FIELDS: Record<string, PasteField> = {
  Level: numeric('level'),
  Happiness: numeric('happiness'),
  Friendship: numeric('happiness'),
  Shiny: { key: 'shiny', read: (value) => ANSWERS.get(value.toLowerCase()) ?? value },
  EVs: { key: 'evs', read: (value) => readSpread(value, 'evs') },
  IVs: { key: 'ivs', read: (value) => readSpread(value, 'ivs') },
  'Hidden Power': verbatim('hpType'),
  Item: verbatim('item'),
  Gender: verbatim('gender'),
  Ability: verbatim('ability'),
  Trait: verbatim('ability'),
  Nature: verbatim('nature'),
  Pokeball: verbatim('pokeball'),
  'Tera Type': verbatim('teraType'),
  'Dynamax Level': verbatim('dynamaxLevel'),
  Gigantamax: verbatim('gigantamax'),
};
const FIELDS_BY_ID = new Map(Object.entries(FIELDS).map(([label, field]) => [toId(label), field]));

/** Splits `Label: value`, and the few lines that are written without a colon. */
export function splitLabel(text: string): [label: string, value: string] | undefined {
  const colon = text.indexOf(':');
  if (colon >= 0) return [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
  if (/^[a-z]+ nature\b/i.test(text)) return ['Nature', text];
  const bare = /^(level|happiness|evs|ivs|shiny)(?: (.*))?$/i.exec(text);
  return bare ? [bare[1]!, bare[2] ?? ''] : undefined;
}

export function findField(label: string): PasteField | undefined {
  return FIELDS_BY_ID.get(toId(label));
}

export function adviseOnLabel(label: string): string {
  if (toId(label) === 'dvs') return ' Write each DV doubled, on an "IVs:" line.';
  return suggest(label, Object.keys(FIELDS)) || ' Remove it, or start it with "#" to make it a comment.';
}

function readSpread(text: string, field: string): Record<string, unknown> {
  const spread: Record<string, unknown> = {};
  const entries = text.split(/[/,]/).map((entry) => entry.trim());
  for (const entry of entries.at(-1) === '' && text !== '' ? entries.slice(0, -1) : entries) {
    const [, amount, name] = /^(-?[\d.]+) ?([a-z][a-z. ]*)$/i.exec(entry) ?? [];
    const stat = name && STATS.get(toId(name));
    if (!amount || !stat) {
      throw new FieldError(field, `${quote(entry)} must be a number, then HP, Atk, Def, SpA, SpD or Spe.`);
    }
    if (stat in spread) throw new FieldError(field, `${quote(name)} is given twice on this line. Remove one.`);
    spread[stat] = readNumber(amount);
  }
  return spread;
}
