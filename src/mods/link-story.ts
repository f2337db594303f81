import { ModError } from '../data/errors.js';
import { MAX_MOVES } from '../data/member.js';
import { suggest } from '../data/names.js';
import type { Ai } from '../story/setup.js';
import type { Effect } from '../vm/commands.js';
import type { AiLayer, Favour, MoveSlots, Scoring } from '../vm/story.js';
import type { Gen2Turn } from '../vm/turn.js';
import { compile } from './compile.js';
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

/** Sets of layers. The game's classes have under thirty, but a search for faults tries a thousand. */
const MAX_COMPILED = 64;

type Scorings = readonly (Scoring | undefined)[];

interface LinkedLayer {
  /** Layers past the thirtieth share one. */
  readonly bit: number;
  readonly scorings: Scorings | undefined;
  readonly run: AiLayer | undefined;
}

function applyScorings(turn: Gen2Turn, favour: Favour, moves: MoveSlots, scorings: Scorings): void {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = moves[slot];
    const scoring = move === undefined ? undefined : scorings[move.effect];
    if (scoring === undefined) continue;
    // Apart from the sum, since a scoring may change any move's favour.
    const change = scoring(turn, move!, favour);
    favour[slot]! += change;
  }
}

/** Each layer applies its scorings, and then its own function. `scoredBy` has the layers' bits, by effect byte. */
function interpretLayers(layers: readonly LinkedLayer[], scoredBy: Int32Array): AiLayer {
  return (turn, favour, moves) => {
    let scoring = 0;
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      const move = moves[slot];
      if (move !== undefined) scoring |= scoredBy[move.effect]!;
    }
    for (let at = 0; at < layers.length; at++) {
      const { bit, scorings, run } = layers[at]!;
      if ((scoring & bit) !== 0 && scorings !== undefined) applyScorings(turn, favour, moves, scorings);
      if (run !== undefined) run(turn, favour, moves);
    }
  };
}

/** The same, as direct calls. */
function compileLayers(layers: readonly LinkedLayer[], scoredBy: Int32Array): AiLayer {
  const slots = Array.from({ length: MAX_MOVES }, (_, slot) => slot);
  return compile('ai', 'turn, favour, moves', (bind) =>
    [
      'let change;',
      ...slots.map((at) => `const move${at} = moves[${at}];`),
      ...slots.map((at) => `const scoring${at} = move${at} === undefined ? 0 : ${bind(scoredBy)}[move${at}.effect];`),
      ...layers.flatMap(({ bit, scorings, run }) => [
        ...(scorings ? slots : []).map((at) => {
          const call = `${bind(scorings)}[move${at}.effect]?.(turn, move${at}, favour)`;
          return `if ((scoring${at} & ${bit}) !== 0) { change = ${call} | 0; favour[${at}] += change; }`;
        }),
        run ? `${bind(run)}(turn, favour, moves);` : '',
      ]),
    ].join('\n'),
  );
}

export function linkAi(registry: Registry, effects: readonly Effect[], compiled: boolean): Ai {
  const tables = gatherScorings(registry, effects);
  const scoredBy = new Int32Array(0x100);
  const names = [...registry.aiLayers.keys()];
  const layers = names.map((name, at): LinkedLayer => {
    const [bit, scorings] = [1 << Math.min(at, 29), tables.get(name)];
    scorings?.forEach((scoring, byte) => (scoredBy[byte]! |= scoring ? bit : 0));
    return { bit, scorings, run: registry.aiLayers.get(name)!.run };
  });
  const combined = new Map<string, AiLayer>();
  function combine(wanted: readonly string[]): AiLayer {
    const key = names.filter((name) => wanted.includes(name)).join();
    if (combined.has(key)) return combined.get(key)!;
    const chosen = layers.filter((_, at) => wanted.includes(names[at]!));
    if (!compiled || combined.size === MAX_COMPILED) return interpretLayers(chosen, scoredBy);
    return combined.set(key, compileLayers(chosen, scoredBy)).get(key)!;
  }
  return { layers: names, combine };
}
