import { toId } from '../data/names.js';
import { quote } from '../data/text.js';
import { readNumber } from './draft.js';
import { FieldError } from './errors.js';

const STATS = new Map(
  Object.entries({
    hp: ['hp'],
    atk: ['atk', 'att', 'attack'],
    def: ['def', 'defense', 'defence'],
    spa: ['spa', 'spatk', 'satk', 'spattack', 'spclatk', 'specialattack', 'spc', 'special'],
    spd: ['spdef', 'sdef', 'spdefense', 'spcldef', 'specialdefense'],
    spe: ['spe', 'speed'],
  }).flatMap(([stat, spellings]) => spellings.map((spelling) => [spelling, stat])),
);
/** A slash, or a comma that is not the one in 65,535. */
const SEPARATOR = /\/|,(?!\d{3}\b)|(?<!\d),/;
/** Showdown's newer layout marks a nature's stats with a sign, which stands alone where the EVs are 0. */
const ENTRY = /^(?:(-?[\d.,]+)[+-]?|[+-]) ?([a-z][a-z. ]*)$/i;

/** Reads a line such as `252 HP / 8 Atk`, into Showdown's keys. */
export function readSpread(text: string, field: string): Record<string, unknown> {
  const entries = text.split(SEPARATOR).map((entry) => entry.trim());
  if (entries.at(-1) === '' && text !== '') entries.pop();
  const parts = entries.map((entry) => {
    const [, amount = '0', label = ''] = ENTRY.exec(entry) ?? [];
    if (STATS.has(toId(label)) || toId(label) === 'spd') return { label, amount: amount.replaceAll(',', '') };
    throw new FieldError(field, `${quote(entry)} must be a number, then HP, Atk, Def, SpA, SpD, Spc or Spe.`);
  });
  const ids = parts.map(({ label }) => toId(label));
  const spread: Record<string, unknown> = {};
  for (const { label, amount } of parts) {
    const stat = STATS.get(toId(label)) ?? meaningOfSpd(label, ids, field);
    if (stat in spread) throw new FieldError(field, `${quote(label)} is given twice on this line. Remove one.`);
    spread[stat] = readNumber(amount);
  }
  return spread;
}

/** To Showdown, `SpD` is Special Defense and `Spd` is Speed. The rest of the line settles any other spelling. */
function meaningOfSpd(label: string, ids: readonly string[], field: string): string {
  const has = (stat: string): boolean => ids.some((id) => STATS.get(id) === stat);
  if (label === 'SpD' || has('spe')) return 'spd';
  if (label === 'Spd' || has('spd') || ids.includes('spc') || ids.includes('special')) return 'spe';
  if (has('spa')) return 'spd';
  throw new FieldError(field, `${quote(label)} could be Speed or Special Defense. Write "Spe" or "SpD".`);
}
