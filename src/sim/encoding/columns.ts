// The layout of an encoded observation. `encoder.ts` writes in this order.

import { MAX_LEVEL, MAX_MOVES, MAX_PARTY } from '../../data/member.js';
import type { Row, Table } from '../../data/table.js';
import { MAX_STAGE, MAX_STAT, type Scope, STAGES } from '../../state/declarations.js';
import type { Layout } from '../../state/layout.js';
import type { Variable } from '../../state/variables.js';

export const MAX_CELL = 0x7fff;
const MAX_BYTE = 0xff;
const STAT_COUNT = 6;

export const GENDERS = ['', 'M', 'F'];
export const NEXTS = ['turn', 'switch', 'shift', 'end'];
export const RESULTS = ['', 'p1', 'p2', 'tie'];

export type NameList =
  'species' | 'move' | 'item' | 'type' | 'ability' | 'status' | 'weather' | 'gender' | 'next' | 'result';

/** For each list, the name that each number stands for. `''` is none, or a number that is not in use. */
export type Names = Readonly<Record<NameList, readonly string[]>>;

export interface Column {
  /** Its path in an observation, such as `foe.party.2.hpPercent`. */
  readonly name: string;
  readonly min: number;
  readonly max: number;
  /** Set if it holds no amount but a place in this list of `names`. */
  readonly list?: NameList;
}

const amount = (name: string, max: number, min = 0): Column => ({ name, min, max });

const under = (path: string, columns: readonly Column[]): Column[] =>
  columns.map((column) => ({ ...column, name: `${path}.${column.name}` }));

const repeat = (count: number, column: Column): Column[] =>
  Array.from({ length: count }, (_, at) => ({ ...column, name: `${column.name}.${at}` }));

const byNumber = (table: Table<Row>): string[] => table.byNumber().map((row) => row?.name ?? '');

export function namesOf({ dex, statuses, weathers }: Layout): Names {
  return {
    species: byNumber(dex.species),
    move: byNumber(dex.move),
    item: byNumber(dex.item),
    type: byNumber(dex.type),
    ability: byNumber(dex.ability),
    status: [...new Set(['', ...statuses.keys()])],
    weather: [...new Set(['', ...weathers.keys()])],
    gender: GENDERS,
    next: NEXTS,
    result: RESULTS,
  };
}

/** One column for each name that a player may see among an owner's conditions: the game's by name, then the mods'. */
export function conditionColumns(layout: Layout, scope: Scope, isOwn: boolean): Column[] {
  const byName = (a: Variable, b: Variable): number => (a.shownAs < b.shownAs ? -1 : 1);
  const columns = new Map<string, Column>();
  for (const variable of [...layout.gameVariables[scope].toSorted(byName), ...layout.modVariables[scope]]) {
    const { shownAs, visibleTo, showsCount } = variable;
    if (visibleTo === 'nobody' || (visibleTo === 'owner' && !isOwn)) continue;
    const { min, max } = columns.get(shownAs) ?? amount(shownAs, 1);
    const [least, most] = showsCount ? [Math.min(min, variable.min), Math.max(max, variable.max)] : [min, max];
    columns.set(shownAs, amount(shownAs, Math.min(most, MAX_CELL), Math.max(least, -MAX_CELL)));
  }
  return [...columns.values()];
}

export function columnsOf(layout: Layout, names: Names, mostHp: number): Column[] {
  const named = (name: string, list: NameList): Column => ({ name, min: 0, max: names[list].length - 1, list });
  const conditions = (scope: Scope, isOwn: boolean): Column[] =>
    under('conditions', conditionColumns(layout, scope, isOwn));
  const moves = repeat(MAX_MOVES, named('moves', 'move'));
  const perMove = (name: string): Column[] => repeat(MAX_MOVES, amount(name, MAX_BYTE));
  const stats = repeat(STAT_COUNT, amount('stats', MAX_STAT)).with(0, amount('stats.0', mostHp));

  const member = (isOwn: boolean): Column[] => [
    named('species', 'species'),
    amount('level', MAX_LEVEL),
    named('gender', 'gender'),
    amount('hpPercent', 100),
    named('status', 'status'),
    named('item', 'item'),
    ...moves,
    ...(isOwn ? [...perMove('pp'), amount('hp', mostHp), ...stats] : [...perMove('ppSpent'), amount('itemSeen', 1)]),
    ...(layout.dex.ability.all.length > 0 ? [named('ability', 'ability')] : []),
    ...conditions('pokemon', isOwn),
  ];
  const active = (isOwn: boolean): Column[] => [
    amount('slot', MAX_PARTY - 1),
    named('species', 'species'),
    ...repeat(2, named('types', 'type')),
    named('lastMove', 'move'),
    ...STAGES.map((stage) => amount(`stages.${stage}`, MAX_STAGE, -MAX_STAGE)),
    ...(isOwn ? [...moves, ...perMove('pp')] : []),
    ...conditions('active', isOwn),
  ];
  const side = (isOwn: boolean): Column[] => [
    ...under('active', active(isOwn)),
    amount('party.length', MAX_PARTY),
    ...Array.from({ length: MAX_PARTY }, (_, slot) => under(`party.${slot}`, member(isOwn))).flat(),
    ...conditions('side', isOwn),
  ];
  return [
    amount('side', 1),
    amount('turn', MAX_CELL),
    named('next', 'next'),
    named('result', 'result'),
    named('weather', 'weather'),
    amount('weatherTurns', MAX_BYTE),
    ...conditions('field', false),
    ...under('own', side(true)),
    ...under('foe', side(false)),
  ];
}
