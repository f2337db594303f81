import { columnOf, type Dex, type Matchup, type Move, NEUTRAL, NO_MATCHUP, type Type } from '../data/dex.js';
import type { Content, MoveRow, TypeRow } from '../data/rows.js';
import { Table } from '../data/table.js';
import type { Trait } from '../data/traits.js';
import type { Effect } from '../vm/commands.js';
import type { Program } from '../vm/program.js';

const toByte = (percent: number): number => Math.floor((percent * 255) / 100);

/** Up to this many cells, the chart is filled out in full, which is the quickest to read. */
const MAX_DENSE_CHART = 1 << 20;

/** For each attacking type, the multipliers that its own row or a defender's states, by the defender's name. */
function statedMultipliers(types: readonly TypeRow[]): Map<string, Map<string, number>> {
  const chart = new Map(types.map(({ name, attacking }) => [name, new Map(Object.entries(attacking))]));
  for (const { name, defending } of types) {
    for (const [attacker, multiplier] of Object.entries(defending)) chart.get(attacker)!.set(name, multiplier);
  }
  return chart;
}

function linkTypes(types: Table<TypeRow>): Table<Type> {
  const chart = statedMultipliers(types.all);
  const width = columnOf(types.all.at(-1)!) + 1;
  const length = width * types.all.length <= MAX_DENSE_CHART ? width : 0;
  // Equal matchups are one object, so that the chart takes little of the processor's cache.
  const matchups = new Map<string, Matchup>();
  const shared = (matchup: Matchup): Matchup => {
    const key = Object.values(matchup).join();
    return matchups.get(key) ?? matchups.set(key, Object.freeze(matchup)).get(key)!;
  };
  const linkType = (row: TypeRow): Type => {
    const { number, name, aliases, originalName = name, special, attacking, foresight, properties } = row;
    const listed = Object.keys(attacking).length;
    const lifted = new Set(foresight);
    const against: (Matchup | undefined)[] = Array.from({ length }, () => NO_MATCHUP);
    for (const [place, [defender, multiplier]] of [...chart.get(name)!].entries()) {
      const tenths = Math.round(multiplier * NEUTRAL);
      if (tenths === NEUTRAL) continue;
      const defending = columnOf(types.get(defender));
      const rank = place < listed ? place : listed + defending;
      against[defending] = shared({ tenths, rank, liftedByForesight: lifted.has(defender) });
    }
    const category = special ? 'special' : 'physical';
    return Object.freeze({ number, against, category, special, name, aliases, originalName, properties });
  };
  return new Table('type', types.all.map(linkType));
}

/** Moves with the same traits share one record, which keeps it in the processor's cache. */
function traitRecorder(traitNames: readonly Trait[]): (traits: readonly Trait[]) => Move['traits'] {
  const records = new Map<string, Move['traits']>();
  return (traits) => {
    const key = traits.join();
    if (!records.has(key)) {
      const record = Object.fromEntries(traitNames.map((trait) => [trait, traits.includes(trait)]));
      // Through JSON, since V8 then keeps every property inside the object, one step nearer.
      records.set(key, Object.freeze(JSON.parse(JSON.stringify(record)) as Move['traits']));
    }
    return records.get(key)!;
  };
}

function dealsDamage(steps: Program['steps'], entry: number): boolean {
  return steps.slice(entry, steps.indexOf(undefined, entry)).some((step) => step!.instruction === 'dealDamage');
}

export function linkDex(
  content: Content,
  effects: readonly Effect[],
  { steps, entries }: { readonly steps: Program['steps']; readonly entries: ReadonlyMap<number, number> },
  traitNames: readonly Trait[],
): Dex {
  const types = linkTypes(content.type);
  const byByte = new Map(effects.map((effect) => [effect.byte, effect]));
  const recordTraits = traitRecorder(traitNames);
  const linkMove = (row: MoveRow): Move => {
    const { number, name, aliases, power, accuracy, pp, chance, highCritical, metronome, properties } = row;
    const type = types.get(row.type);
    const effect = byByte.get(row.effect)!;
    const entry = entries.get(effect.byte)!;
    // What every use of a move reads comes first, so that it lies together in memory.
    // prettier-ignore
    return Object.freeze({
      traits: recordTraits([...effect.traits, ...row.traits]),
      priority: row.priority ?? effect.priority,
      entry,
      effect: effect.byte,
      type, power,
      accuracyByte: toByte(accuracy),
      statedCategory: row.category,
      highCritical,
      chanceByte: toByte(chance),
      number, name, aliases, accuracy, pp, chance, metronome, properties,
      originalName: row.originalName ?? name,
      category: row.category ?? type.category,
      isAttack: power > 0 || dealsDamage(steps, entry),
    });
  };
  const moves = new Table('move', content.move.all.map(linkMove));
  const struggle = moves.all.find(({ originalName }) => originalName === 'Struggle')!;
  const { species, item, ability } = content;
  return Object.freeze({ type: types, move: moves, species, item, ability, struggle });
}
