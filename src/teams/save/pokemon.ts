import { dvsOfWord } from '../../data/dvs.js';
import { expAtLevel } from '../../data/growth.js';
import { MAX_LEVEL, MAX_MOVES, maxPp } from '../../data/member.js';
import type { Content, SpeciesRow } from '../../data/rows.js';
import type { SaveLayoutRow, SaveNumbers } from '../../data/save-layout.js';
import type { Row, Table } from '../../data/table.js';
import { buildMember } from '../build.js';
import { FieldError } from '../errors.js';
import type { StatedMember } from '../player/player.js';
import { isDefaultName } from '../spelling.js';
import { listAt, numberAt } from './bytes.js';
import { decodeName } from './names.js';

/** Offsets in a Pokémon's record. A boxed one's ends before `status`. */
// prettier-ignore
const AT = {
  species: 0, item: 1, moves: 2, trainerId: 6, exp: 8, statExp: 11, dvs: 21, pp: 23, happiness: 27, level: 31,
  status: 32, hp: 34, stats: 36,
};
export { AT as RECORD_OFFSETS };
const NAME_SIZE = 11;
export const BOXED_SIZE = 32;
export const PARTY_SIZE = 48;

const PP_BITS = 6;
const PP_MASK = 0x3f;
const SLEEP_MASK = 0x07;
const STATUS_BITS = Object.entries({ psn: 0x08, brn: 0x10, frz: 0x20, par: 0x40 });

export interface Entry {
  /** Its place in the party or box, from 0. */
  readonly slot: number;
  /** Its species, as the list has it. */
  readonly listed: number;
  readonly record: Uint8Array;
  readonly name: string;
}

export interface Reading {
  readonly content: Content;
  readonly layout: SaveLayoutRow;
  readonly playerId: number;
  /** A sentence for each thing that was left out. */
  readonly notes: string[];
}

/** A party or a box is a list of species, then room for every record, every first trainer's name and every nickname. */
export function entriesAt(bytes: Uint8Array, start: number, room: number, recordSize: number): Entry[] | undefined {
  const species = listAt(bytes, start, room);
  const records = start + room + 2;
  const names = records + room * (recordSize + NAME_SIZE);
  if (!species || names + room * NAME_SIZE > bytes.length) return undefined;
  return Array.from(species, (listed, slot) => ({
    slot,
    listed,
    record: bytes.subarray(records + slot * recordSize, records + (slot + 1) * recordSize),
    name: decodeName(bytes.subarray(names + slot * NAME_SIZE, names + (slot + 1) * NAME_SIZE)),
  }));
}

export function rowOf<T extends Row>(table: Table<T>, numbers: SaveNumbers, byte: number): T | undefined {
  return table.find(numbers[byte] ?? byte);
}

function knownRow<T extends Row>(table: Table<T>, numbers: SaveNumbers, byte: number): T {
  const row = rowOf(table, numbers, byte);
  if (row) return row;
  throw new FieldError(table.kind, `there is no ${table.kind} number ${byte}.`);
}

function words(record: Uint8Array, start: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => numberAt(record, start + 2 * index, 2));
}

/** A save editor may set a level and leave the experience of another. */
function expWithin(species: SpeciesRow, level: number, exp: number): number {
  const most = level === MAX_LEVEL ? expAtLevel(species, level) : expAtLevel(species, level + 1) - 1;
  return Math.max(expAtLevel(species, level), Math.min(most, exp));
}

function readMoves({ content, layout }: Reading, record: Uint8Array): Omit<StatedMember, 'species'> {
  const slots = [...record.subarray(AT.moves, AT.moves + MAX_MOVES).entries()]
    .filter(([, byte]) => byte !== 0)
    .map(([slot, byte]) => {
      const move = knownRow(content.move, layout.moves, byte);
      const ppUps = record[AT.pp + slot]! >> PP_BITS;
      const full = maxPp(move.pp, ppUps);
      return { name: move.name, ppUps, full, left: Math.min(full, record[AT.pp + slot]! & PP_MASK) };
    });
  const ppUps = slots.map((slot) => slot.ppUps);
  return {
    moves: slots.map(({ name }) => name),
    ppUps: Math.min(...ppUps),
    ...(new Set(ppUps).size > 1 && { movePpUps: ppUps }),
    ...(slots.some(({ left, full }) => left < full) && { pp: slots.map(({ left }) => left) }),
  };
}

function readHealth(record: Uint8Array): Partial<StatedMember> {
  const stats = words(record, AT.stats, 6);
  const hp = Math.min(stats[0]!, numberAt(record, AT.hp, 2));
  const byte = hp > 0 ? record[AT.status]! : 0;
  if (byte & SLEEP_MASK) return { stats, hp, status: 'slp', sleepCounter: byte & SLEEP_MASK };
  const status = STATUS_BITS.find(([, bit]) => byte & bit)?.[0];
  return { stats, hp, ...(status && { status }) };
}

/** Throws a `FieldError` for one that these rules cannot hold. */
export function readPokemon(reading: Reading, { listed, record, name }: Entry): StatedMember {
  const { content, layout, playerId, notes } = reading;
  if (listed !== record[AT.species]) throw new FieldError('species', 'it is listed as one species, but is another.');
  const species = knownRow(content.species, layout.species, listed);
  const held = record[AT.item]!;
  const item = held === 0 ? undefined : rowOf(content.item, layout.items, held);
  if (held !== 0 && !item) notes.push(`Left out what ${species.name} holds: there is no item number ${held}.`);
  const dvs = numberAt(record, AT.dvs, 2);
  const { moves, ppUps, movePpUps, pp } = readMoves(reading, record);
  const member = {
    species: species.name,
    ...(name !== '' && !isDefaultName(name, species.name) && { nickname: name }),
    level: record[AT.level]!,
    ...(item && { item: item.name }),
    moves,
    dvs: dvsOfWord(dvs),
    statExp: words(record, AT.statExp, 5),
    happiness: record[AT.happiness]!,
    ppUps,
    ...(movePpUps && { movePpUps }),
  };
  const health = record.length === PARTY_SIZE ? readHealth(record) : {};
  buildMember(content, { ...member, storedStats: health.stats });
  return {
    ...member,
    exp: expWithin(species, member.level, numberAt(record, AT.exp, 3)),
    traded: numberAt(record, AT.trainerId, 2) !== playerId,
    ...health,
    ...(pp && { pp }),
  };
}
