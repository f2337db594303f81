import { ModError } from '../data/errors.js';
import { suggest } from '../data/names.js';
import type { Ai } from '../story/setup.js';
import { type LinkedLayer, weighMoves } from '../story/weighing.js';
import type { Effect } from '../vm/commands.js';
import type { AiLayer, Scoring, StoryTrainer } from '../vm/story.js';
import { GAME_ID } from './claims.js';
import { allHooks } from './link-hooks.js';
import type { Registry } from './registry.js';

/** A mod's code can roll or write inside the damage formula, or between two layers. The game's own does neither. */
function mayChangeEstimates(registry: Registry): boolean {
  const { hookChanges, wrappers, scorings } = registry;
  const isMods = ({ mod }: { readonly mod: string }): boolean => mod !== GAME_ID;
  return hookChanges.size > 0 || [...allHooks(registry), ...wrappers, ...scorings].some(isMods);
}

function estimatingAfresh(layer: AiLayer): AiLayer {
  return (turn, candidates) => {
    for (const candidate of candidates) candidate.estimate = -1;
    layer(turn, candidates);
  };
}

/** In the order that they run. A scoring that names another effect takes that one's as it is so far. */
function linkLayers(registry: Registry, effects: readonly Effect[]): Map<string, LinkedLayer> {
  const { aiLayers, scorings } = registry;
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
  const link = mayChangeEstimates(registry) ? estimatingAfresh : (layer: AiLayer): AiLayer => layer;
  return new Map(
    [...aiLayers].map(([name, { run, concerns }]) => [
      name,
      { scorings: tables.get(name), run: run && link(run), concerns },
    ]),
  );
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
    return shared.set(key, (turn, usable) => weighMoves(turn, usable, linked)).get(key)!;
  }
  return { layers: names, combine };
}
