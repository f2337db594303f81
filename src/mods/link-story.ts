import { ModError } from '../data/errors.js';
import { MAX_MOVES } from '../data/member.js';
import { suggest } from '../data/names.js';
import type { Effect } from '../vm/commands.js';
import type { AiLayer, Scoring } from '../vm/story.js';
import type { Registry } from './registry.js';

/** Each layer's scorings, by effect byte. One that names another effect takes that one's as it is so far. */
function gatherScorings(
  { aiLayers, scorings }: Registry,
  effects: readonly Effect[],
): Map<string, (Scoring | undefined)[]> {
  const bytes = new Map(effects.map(({ name, byte }) => [name, byte]));
  const tables = new Map<string, (Scoring | undefined)[]>();
  for (const { mod, layer, effect, scoring } of scorings) {
    const find = <T>(what: string, known: ReadonlyMap<string, T>, name: string): T => {
      if (known.has(name)) return known.get(name)!;
      throw new ModError('unknown_name', mod, `a scoring names no ${what} "${name}".${suggest(name, known.keys())}`);
    };
    find('AI layer', aiLayers, layer);
    if (!tables.has(layer)) tables.set(layer, new Array<Scoring | undefined>(0x100).fill(undefined));
    const table = tables.get(layer)!;
    table[find('effect', bytes, effect)] =
      typeof scoring === 'string' ? table[find('effect', bytes, scoring)] : scoring;
  }
  return tables;
}

function withScorings(table: readonly (Scoring | undefined)[], rest: AiLayer | undefined): AiLayer {
  return (turn, favour) => {
    const { user } = turn;
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      const move = user.move(slot);
      // Apart from the sum, since a scoring may change any move's favour.
      const change = move && table[move.effect]?.(turn, move, favour);
      if (change) favour[slot]! += change;
    }
    rest?.(turn, favour);
  };
}

/** In the order that they run. Each applies its scorings, and then its own function. */
export function linkAiLayers(registry: Registry, effects: readonly Effect[]): Map<string, AiLayer> {
  const tables = gatherScorings(registry, effects);
  return new Map(
    [...registry.aiLayers].map(([name, { run }]) => {
      const table = tables.get(name);
      return [name, table ? withScorings(table, run) : (run ?? ((): void => {}))];
    }),
  );
}
