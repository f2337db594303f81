import { refuseOption } from '../../data/errors.js';
import { MAX_LEVEL } from '../../data/member.js';
import type { Content } from '../../data/rows.js';
import { quote } from '../../data/text.js';
import { isWithin } from '../../state/codec.js';
import type { WildSpec } from '../../data/story.js';
import { findTrainer, trainerTeam } from '../../teams/trainers.js';

/** The game's side of a story battle, as `createStoryBattle` takes it. */
export type Foe = { readonly trainer: string } | { readonly wild: WildSpec };

export const isOpponent = (text: string): boolean => /^\s*(trainer|wild):/i.test(text);

/** Reads `trainer:Whitney` or `wild:Sudowoodo:20`. */
export function parseOpponent(text: string): Foe {
  const [, trainer] = /^\s*trainer:(.+)$/i.exec(text) ?? [];
  if (trainer) return { trainer: trainer.trim() };
  const [, species, digits] = /^\s*wild:(.+):\s*(?:L|Lv)?\.?\s*(\d+)\s*$/i.exec(text) ?? [];
  const level = Number(digits);
  if (species && isWithin(level, 1, MAX_LEVEL)) return { wild: { species: species.trim(), level } };
  return refuseOption(
    `${quote(text)} is no opponent. Write trainer:NAME, as in trainer:Whitney, ` +
      `or wild:SPECIES:LEVEL with a level up to ${MAX_LEVEL}, as in wild:Sudowoodo:20.`,
  );
}

/** An imported hack lists a party that varies with badges or a setting once more for each, as `Falkner (3 badges)`. */
export function variantNotes(content: Content, foe: Foe): string[] {
  if (!('trainer' in foe)) return [];
  const row = findTrainer(content, foe.trainer);
  const stems = [row.name, `${row.name}#${content.trainer.namesakes(row.name).indexOf(row) + 1}`];
  const variants = content.trainer.all.filter(({ name }) => stems.some((stem) => name.startsWith(`${stem} (`)));
  if (variants.length === 0) return [];
  const names = variants.map(({ name }) => `"trainer:${name}"`).join(', ');
  return [`${row.name} has the party that a new game meets. For a later one, name it: ${names}.`];
}

export interface Billing {
  /** Such as `Leader Whitney` or `wild Sudowoodo L20`. */
  readonly name: string;
  readonly party: readonly { readonly species: string; readonly level: number }[];
}

export function billingOf(content: Content, foe: Foe): Billing {
  if ('trainer' in foe) {
    const { name, members } = trainerTeam(content, foe.trainer);
    return { name: name!.replace(/ \?$/, ''), party: members.map(({ species, level }) => ({ species, level })) };
  }
  const { level } = foe.wild;
  const species = content.species.get(foe.wild.species).name;
  return { name: `wild ${species} L${level}`, party: [{ species, level }] };
}
