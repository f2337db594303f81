import type { Content } from '../data/rows.js';
import { isSpecies } from './spelling.js';

const GENDER = /\( ?([MF]) ?\)$/i;

/** The line that starts a Pokémon: `Nickname (Species) (F) @ Item`, of which only the species is required. */
export interface Heading {
  readonly species: string;
  readonly nickname?: string;
  readonly gender?: string;
  readonly item?: string;
  readonly ability?: string;
}

/** A nickname may hold `@` or parentheses, so the reading that names a real species wins. */
export function readHeading(content: Content, text: string): Heading {
  const whole = readIdentity(content, text);
  const at = text.lastIndexOf('@');
  if (at < 0 || (text.endsWith(')') && isSpecies(content, whole.species))) return whole;
  return { ...readIdentity(content, text.slice(0, at).trim()), item: text.slice(at + 1).trim() };
}

/** Showdown also reads an ability in brackets there. */
function readIdentity(content: Content, text: string): Heading {
  const open = text.endsWith(']') && !isSpecies(content, text) ? text.lastIndexOf('[') : -1;
  if (open <= 0) return readNames(content, text);
  return { ...readNames(content, text.slice(0, open).trim()), ability: text.slice(open + 1, -1).trim() };
}

function readNames(content: Content, text: string): Heading {
  const gender = GENDER.exec(text)?.[1];
  const names = text.replace(GENDER, '').trim();
  // A mod's species may have parentheses of its own, so each opening one is tried.
  const nicknamed = names.endsWith(')') ? lastOpenings(names).map((open) => splitNickname(names, open)) : [];
  // The last reading makes `Nidoran (F)` the species Nidoran-F.
  const readings = [...nicknamed, { species: names }, { species: text }];
  return { ...(readings.find(({ species }) => isSpecies(content, species)) ?? readings[0]!), gender };
}

function lastOpenings(text: string): number[] {
  const last = text.lastIndexOf('(');
  return [last, text.lastIndexOf('(', last - 1)].filter((index) => index >= 0);
}

function splitNickname(text: string, open: number): Heading {
  return { nickname: text.slice(0, open).trim(), species: text.slice(open + 1, -1).trim() };
}
