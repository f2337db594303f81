import { ModError } from '../data/errors.js';
import { suggest } from '../data/names.js';
import type { Ai } from '../story/setup.js';
import { type LinkedLayer, weighMoves } from '../story/weighing.js';
import type { Effect } from '../vm/commands.js';
import type { Scoring, StoryTrainer } from '../vm/story.js';
import type { Registry } from './registry.js';

/** In the order that they run. A scoring that names another effect takes that one's as it is so far. */
function linkLayers({ aiLayers, scorings }: Registry, effects: readonly Effect[]): Map<string, LinkedLayer> {
  const bytes = new Map(effects.map(({ name, byte }) => [name, byte]));
  const tables = new Map<string, (Scoring | undefined)[]>();
  for (const { mod, layer, effect, scoring } of scorings) {
    const find = <T>(what: string, known: ReadonlyMap<string, T>, name: string): T => {
      if (known.has(name)) return known.get(name)!;
      throw new ModError('unknown_name', mod, `a scoring names no ${what} "${name}".${suggest(name, known.keys())}`);
    };
    find('AI layer', aiLayers, layer);
    if (!tables.has(layer)) tables.set(layer, Array.from({ length: 0x100 }));
    const table = tables.get(layer)!;
    table[find('effect', bytes, effect)] =
      typeof scoring === 'string' ? table[find('effect', bytes, scoring)] : scoring;
  }
  return new Map([...aiLayers].map(([name, { run }]) => [name, { scorings: tables.get(name), run }]));
}

/** Sets of layers. The game's classes have under thirty, but a search for faults tries a thousand. */
const MAX_SHARED = 64;

export function linkAi(registry: Registry, effects: readonly Effect[]): Ai {
  const layers = linkLayers(registry, effects);
  const names = [...layers.keys()];
  const shared = new Map<string, StoryTrainer['weigh']>();
  function combine(wanted: readonly string[]): StoryTrainer['weigh'] {
    const chosen = names.filter((name) => wanted.includes(name));
    const key = chosen.join();
    if (shared.has(key)) return shared.get(key)!;
    if (shared.size === MAX_SHARED) shared.clear();
    const linked = chosen.map((name) => layers.get(name)!);
    return shared.set(key, (turn, favour) => weighMoves(turn, favour, linked)).get(key)!;
  }
  return { layers: names, combine };
}
