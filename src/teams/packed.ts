import { MAX_HAPPINESS } from '../data/member.js';
import { quote } from '../data/text.js';
import { readNumber, reasonToSkip, SHOWDOWN_STATS, type DraftMember, type DraftTeam } from './draft.js';
import { checkingMember, FieldError, TeamError } from './errors.js';

// prettier-ignore
const COLUMNS = [
  'name', 'species', 'item', 'ability', 'moves', 'nature', 'evs', 'gender', 'ivs', 'shiny', 'level', 'extras',
] as const;
export const BARS_PER_MEMBER = COLUMNS.length - 1;

/** How a backup starts each line: `gen2ou]Folder/Name|`. */
const TITLE = /^(gen\d[\w-]*)\]([^|]*)\|/;

type Columns = Partial<Record<(typeof COLUMNS)[number], string>>;

export function hasTitle(text: string): boolean {
  return TITLE.test(text);
}

export function isUnreadPacked(text: string): boolean {
  return reasonToSkip(TITLE.exec(text)?.[1]) !== undefined;
}

/**
 * Reads one line of Showdown's packed format, with or without a backup's `format]name|` before it.
 * `Sets.unpack` will not do: it reads a mistyped number as 0, and a blank as a stated value.
 */
export function readPacked(text: string, line: number): DraftTeam {
  const [, format, name] = TITLE.exec(text) ?? [];
  const unread = reasonToSkip(format);
  if (unread) return { name, line, members: [], unread };
  const parts = text.split('|');
  const title = (parts.length - 1) % BARS_PER_MEMBER === 1 ? parts.shift() : undefined;
  const members = parts
    .join('|')
    .split(']')
    .filter((member) => member.trim() !== '')
    .map((member, slot) => readMember(member, slot, line));
  return { name: title?.slice(title.indexOf(']') + 1).trim(), line, members };
}

function readMember(text: string, slot: number, line: number): DraftMember {
  const values = splitCells(text, '|');
  if (values.length !== COLUMNS.length) {
    throw new TeamError(
      `A packed Pokémon has ${COLUMNS.length} fields between "|", but ${quote(text)} has ${values.length}. ` +
        'Export the team again, and keep it on one line.',
      line,
    );
  }
  const columns: Columns = Object.fromEntries(COLUMNS.map((column, index) => [column, values[index]]));
  const { name, species, item, ability, moves = '', nature, evs, gender, ivs, shiny, level, extras = '' } = columns;
  const [happiness, hpType, pokeball, gigantamax, dynamaxLevel, teraType] = splitCells(extras, ',');
  const stated = checkingMember({ slot, species: species ?? name, line }, () => ({
    name,
    species,
    item,
    ability,
    nature: nature === 'undefined' ? undefined : nature,
    moves: splitCells(moves, ',').filter(Boolean),
    evs: evs === '0' ? {} : readSpread(evs, 'evs'),
    gender,
    ivs: readSpread(ivs, 'ivs'),
    shiny: shiny?.toUpperCase() === 'S' || shiny,
    level: level && readNumber(level),
    // Packing leaves out full happiness, so a blank means that even beside Frustration.
    happiness: happiness ? readNumber(happiness) : MAX_HAPPINESS,
    hpType,
    pokeball,
    gigantamax: gigantamax && true,
    dynamaxLevel,
    teraType,
  }));
  return { stated, unlistedEv: 0, line };
}

function readSpread(text: string | undefined, field: string): object | undefined {
  if (text === undefined) return undefined;
  const values = splitCells(text, ',');
  if (values.length !== SHOWDOWN_STATS.length) {
    throw new FieldError(field, `packed ${field} are six values between commas, but these are ${quote(text)}.`);
  }
  return Object.fromEntries(
    values.flatMap((value, index) => (value ? [[SHOWDOWN_STATS[index], readNumber(value)]] : [])),
  );
}

function splitCells(text: string, separator: string): (string | undefined)[] {
  return text.split(separator).map((cell) => cell.trim() || undefined);
}
