import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '../../../index.js';
import type { Effect } from '../../../vm/commands.js';
import type { ModData } from '../../mods/data.js';
import type { CartridgeMove, EffectOf } from '../rows/moves.js';
import type { Game } from '../game/game.js';
import { RETAIL } from '../retail.js';
import { alignEffects } from './align.js';
import { type CartridgeList, hashOfList } from './read.js';
import { translate } from './translate.js';

type EffectData = NonNullable<ModData['effects']>[number];

export interface ImportedEffects {
  readonly effects: readonly EffectData[];
  readonly effectOf: EffectOf;
}

function nameFor(label: string, isTaken: (name: string) => boolean): string {
  const letters = label
    .replace(/_/g, (_, at: number) => (/\d/.test(label[at - 1]!) ? 'of' : ''))
    .replace(/\W|^\d+/g, '');
  const base = letters.charAt(0).toLowerCase() + letters.slice(1, 32) || 'effect';
  let name = base;
  for (let number = 2; isTaken(name); number++) name = `${base}${number}`;
  return name;
}

/** The lists that the hack's moves use and that are not the retail game's, each with the name that it has under the mod. */
export function importEffects(
  game: Game,
  lists: readonly CartridgeList[],
  moves: readonly CartridgeMove[],
  retail: Rules,
): ImportedEffects {
  const bytes = alignEffects(lists);
  const retailEffect = (byte: number | undefined): Effect | undefined => retail.effects.find((it) => it.byte === byte);
  const effects: EffectData[] = [];
  const isTaken = (name: string): boolean => [...retail.effects, ...effects].some((it) => it.name === name);

  function importEffect({ effect: byte, row }: CartridgeMove): ReturnType<EffectOf> {
    const written = lists[byte];
    const was = retailEffect(bytes[byte]);
    if (was && hashOfList(written!) === RETAIL.effects[was.byte]![1]) return was;
    const { list, problem } = written
      ? translate(written.commands, was?.name)
      : { list: [], problem: 'it has no list' };
    if (was && isDeepStrictEqual(list, was.list)) return was;

    const isInPlace = was && !retail.linked.registry.reservedEffects.includes(was.byte);
    const name = isInPlace ? was.name : nameFor(written?.labels[0] ?? `effect${byte}`, isTaken);
    // Metronome and Struggle can come to a move that no team may have, so it keeps what it did in the retail game.
    const standIn = (was ?? retailEffect(row?.effect ?? 0)!).list;
    const inherited = was && !isInPlace && { traits: was.traits, priority: was.priority };
    effects.push({ name, list: problem ? standIn : list.length > 0 ? list : ['endMove'], ...inherited });
    if (problem) game.omit('effect', name, problem);
    if (inherited) game.omit('data', `how trainers weigh effect ${name}`, `they do not know it for ${was.name}`);
    return { name, priority: was?.priority ?? 0 };
  }

  const byByte = new Map<number, ReturnType<EffectOf>>();
  for (const move of moves) if (!byByte.has(move.effect)) byByte.set(move.effect, importEffect(move));
  return { effects, effectOf: ({ effect }) => byByte.get(effect)! };
}
