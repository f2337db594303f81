import { type Dex, type Matchup, type Move, NEUTRAL, type Type } from '../data/dex.js';
import type { Content, MoveRow, TypeRow } from '../data/rows.js';
import { Table } from '../data/table.js';
import { type Trait, TRAIT_NAMES } from '../data/traits.js';
import { cellOfStat } from '../state/form.js';
import type { Effect } from '../vm/commands.js';

const toByte = (percent: number): number => Math.floor((percent * 255) / 100);

function linkType({ number, name, aliases, special, attacking, foresight }: TypeRow, types: readonly TypeRow[]): Type {
  const order = Object.keys(attacking);
  const against: (Matchup | undefined)[] = Array.from({ length: types.at(-1)!.number + 1 });
  for (const defender of types) {
    const tenths = Math.round((defender.defending[name] ?? attacking[defender.name] ?? 1) * NEUTRAL);
    if (tenths === NEUTRAL) continue;
    const listed = order.indexOf(defender.name);
    const rank = listed >= 0 ? listed : order.length + defender.number;
    against[defender.number] = Object.freeze({ tenths, rank, liftedByForesight: foresight.includes(defender.name) });
  }
  const attackCell = cellOfStat(special ? 'spAttack' : 'attack');
  const defenseCell = cellOfStat(special ? 'spDefense' : 'defense');
  return Object.freeze({ number, name, aliases, special, attackCell, defenseCell, against });
}

/** Moves with the same traits share one record, which keeps it in the processor's cache. */
function traitRecorder(): (traits: readonly Trait[]) => Move['traits'] {
  const records = new Map<string, Move['traits']>();
  return (traits) => {
    const key = traits.join();
    if (!records.has(key)) {
      const record = {} as Record<Trait, boolean>;
      for (const trait of TRAIT_NAMES)
        Object.defineProperty(record, trait, { value: traits.includes(trait), enumerable: true });
      records.set(key, Object.freeze(record));
    }
    return records.get(key)!;
  };
}

export function linkDex(content: Content, effects: readonly Effect[], entries: ReadonlyMap<number, number>): Dex {
  const types = new Table(
    'type',
    content.type.all.map((row) => linkType(row, content.type.all)),
  );
  const byByte = new Map(effects.map((effect) => [effect.byte, effect]));
  const recordTraits = traitRecorder();
  const linkMove = (row: MoveRow): Move => {
    const { number, name, aliases, power, accuracy, pp, chance, highCritical, metronome } = row;
    const effect = byByte.get(row.effect)!;
    // prettier-ignore
    return Object.freeze({
      number, name, aliases, power, accuracy, pp, chance, highCritical, metronome,
      type: types.get(row.type),
      effect: effect.byte,
      priority: row.priority ?? effect.priority,
      accuracyByte: toByte(accuracy),
      chanceByte: toByte(chance),
      traits: recordTraits([...effect.traits, ...row.traits]),
      entry: entries.get(effect.byte)!,
    });
  };
  const moves = new Table('move', content.move.all.map(linkMove));
  const struggle = moves.all.find(({ name }) => name === 'Struggle')!;
  return Object.freeze({ type: types, move: moves, species: content.species, item: content.item, struggle });
}
