import type { Dex, Item } from '../data/dex.js';
import { ModError } from '../data/errors.js';
import { suggest } from '../data/names.js';
import type { Table, Row } from '../data/table.js';
import { perScope, type Scope } from '../state/declarations.js';
import {
  type ItemDues,
  type Layout,
  type ScopeDues,
  type StatusRule,
  type WeatherRule,
  WORD_BITS,
} from '../state/layout.js';
import type { Variable } from '../state/variables.js';
import { POINTS } from '../vm/hook-points.js';
import { itemTest, linkMaxHp, type Waiting } from './link-hooks.js';
import type { RegisteredStatus, Registry } from './registry.js';

/** For each thing that hooks wait for, the bits of `due` that it calls for. */
class DueBits {
  private readonly bits = new Map<unknown, number>();

  constructor(waiting: readonly Waiting[]) {
    for (const { point, wait, items } of waiting) {
      const named = 'values' in wait && wait.values?.map((value) => `${wait.for} ${value}`);
      const keys = items ?? (wait.for === 'variable' ? [wait.variable] : named || [wait.for]);
      for (const key of keys) this.bits.set(key, this.of(key) | POINTS[point].bit);
    }
  }

  of(key: unknown): number {
    return this.bits.get(key) ?? 0;
  }
}

function byNumber<T extends Row>(table: Table<T>, dueOf: (row: T) => number): number[] {
  return table.byNumber().map((row) => (row ? dueOf(row) : 0));
}

function itemDues(item: Item, registry: Registry, bits: DueBits): ItemDues {
  return { held: bits.of('item'), serving: bits.of(item), serves: itemTest(registry, item) };
}

function scopeDues(ofGame: readonly Variable[], ofMods: readonly Variable[], bits: DueBits): ScopeDues {
  const game = ofGame.map((variable) => bits.of(variable));
  const hooked: Record<string, number> = {};
  game.forEach((due, index) => {
    const word = `set${Math.floor(index / WORD_BITS)}`;
    hooked[word] = (hooked[word] ?? 0) | (due === 0 ? 0 : 1 << (index % WORD_BITS));
  });
  return { game, mods: ofMods.map((variable) => bits.of(variable)), hooked, zeros: ofMods.map(() => 0) };
}

function linkStatus(status: RegisteredStatus, { variables }: Registry, dex: Dex, bits: DueBits): StatusRule {
  const { name, mod, lowers, immuneTypes = [], counter, fields = [], worse } = status;
  const refuse = (what: string, given: string, known: readonly string[]): never => {
    const problem = `status "${name}" names no ${what} "${given}".${suggest(String(given), known)}`;
    throw new ModError('invalid_declaration', mod, problem);
  };
  const variableOf = (field: string, scope: Scope): Variable => {
    const known = variables.filter((each) => each.scope === scope && each.index >= 0);
    const names = known.map((each) => each.name);
    return known[names.indexOf(field)] ?? refuse(`field of scope ${scope} called`, field, names);
  };
  const typeOf = (type: string): string =>
    dex.type.find(String(type))?.name ??
    refuse(
      'type',
      type,
      dex.type.all.map((each) => each.name),
    );
  return {
    name,
    due: bits.of(`status ${name}`),
    lowers: lowers && { stat: lowers.stat, divisor: lowers.divisor },
    immuneTypes: immuneTypes.map(typeOf),
    counter: counter && { variable: variableOf(counter.field, 'pokemon'), start: counter.start },
    variables: [...(counter ? [counter.field] : []), ...fields].map((field) => variableOf(field, 'pokemon')),
    worse: worse && {
      name: worse.name,
      variable: variableOf(worse.field, 'active'),
      start: worse.start,
      outlivesCure: worse.outlivesCure ?? false,
    },
  };
}

export function linkLayout(registry: Registry, dex: Dex, waiting: readonly Waiting[]): Layout {
  const bits = new DueBits(waiting);
  const variables = perScope((scope) => registry.variables.filter((variable) => variable.scope === scope));
  const modVariables = perScope((scope) => variables[scope].filter(({ mod }) => mod !== undefined));
  const gameVariables = perScope((scope) =>
    variables[scope].filter(({ mod, index }) => mod === undefined && index >= 0).sort((a, b) => a.index - b.index),
  );
  const statuses = [{ name: '', mod: '' }, ...registry.statuses].map((each) => linkStatus(each, registry, dex, bits));
  const weathers = [['', { renewable: true }] as const, ...registry.weathers].map(
    ([name, { renewable }]): WeatherRule => ({ name, due: bits.of(`weather ${name}`), renewable }),
  );
  return {
    dex,
    moves: dex.move.byNumber(),
    variables,
    gameVariables,
    modVariables,
    countdowns: perScope((scope) => variables[scope].filter(({ holds }) => holds === 'secretTurns')),
    dues: {
      always: bits.of('nothing'),
      ...perScope((scope) => scopeDues(gameVariables[scope], modVariables[scope], bits)),
      item: dex.item.byNumber().map((item) => item && itemDues(item, registry, bits)),
      ability: byNumber(dex.ability, ({ name }) => bits.of(`ability ${name}`)),
    },
    statuses: new Map(statuses.flatMap((rule) => [rule.name, rule.worse?.name ?? rule.name].map((key) => [key, rule]))),
    healthy: statuses[0]!,
    weathers: new Map(weathers.map((rule) => [rule.name, rule])),
    maxHpOf: linkMaxHp(registry, dex, waiting),
  };
}
