import type { ModStamp } from '../battle/rule-set.js';
import { ModError } from '../data/errors.js';
import type { Ai } from '../story/setup.js';
import type { Effect } from '../vm/commands.js';
import type { Program } from '../vm/program.js';
import { GAME_ID } from './claims.js';
import type { Compiled } from './compile.js';
import { ContentOverlay, type FinishedContent } from './content/overlay.js';
import { stampOf } from './fingerprint.js';
import type { Game, Mod } from './host.js';
import { linkDex } from './link-dex.js';
import { Commands } from './link-commands.js';
import { gatherHooks, linkChains } from './link-hooks.js';
import { linkLayout } from './link-layout.js';
import { assignBytes, instructionLinker, linkLists } from './link-lists.js';
import { linkAi } from './link-story.js';
import { loadOrder } from './load-order.js';
import { omissionsOf } from './omissions.js';
import { Registrar } from './registrar.js';
import { Registry } from './registry.js';
import { runMod } from './run-mod.js';

export interface Linked {
  readonly registry: Registry;
  readonly program: Program;
  readonly effects: readonly Effect[];
  readonly ai: Ai;
  readonly overlay: FinishedContent;
  readonly mods: readonly ModStamp[];
}

const gameRegistries = new WeakMap<Game, Registry>();

function gameRegistry(game: Game): Registry {
  if (!gameRegistries.has(game)) {
    const registry = new Registry(game.reservedEffects);
    runMod(game, new Registrar(registry, { id: GAME_ID, dependsOn: new Set() }), new ContentOverlay(game.content));
    gameRegistries.set(game, registry);
  }
  return gameRegistries.get(game)!;
}

/** Registers the mods over the game and links it all. Everything is made anew, so a mod that fails leaves nothing. */
export function link(game: Game, mods: readonly Mod[], compiled?: Compiled): Linked {
  const registry = new Registry(game.reservedEffects, gameRegistry(game));
  const content = new ContentOverlay(game.content);
  const stamps = loadOrder(mods).map(({ mod, author }) => {
    if (typeof mod.register !== 'function')
      throw new ModError('invalid_manifest', mod.id, 'it has no register function.');
    return stampOf(mod, runMod(mod, new Registrar(registry, author), content));
  });

  const effects = Object.freeze(assignBytes(registry));
  const commands = new Commands(registry, game.macros);
  const { steps, openings, entries } = linkLists(registry, commands, effects, compiled);
  const overlay = content.finish({
    effectByte: (key) => effects.find(({ byte, name }) => key === byte || key === name)?.byte,
    effectNames: effects.map(({ name }) => name),
    heldEffects: [...registry.heldEffects.keys()],
    traits: [...registry.traits.keys()],
    aiLayers: [...registry.aiLayers.keys()],
    bagEffects: [...registry.bagEffects.keys()],
    statuses: registry.statuses.map(({ name }) => name),
  });
  const dex = linkDex(overlay.content, effects, { steps, entries }, [...registry.traits.keys()]);
  const waiting = gatherHooks(registry, dex);
  const layout = linkLayout(registry, dex, waiting);
  const program: Program = {
    steps,
    openings,
    chains: linkChains(registry, waiting, compiled),
    layout,
    quirks: Object.freeze(registry.quirks),
    hasWrappers: registry.wrappers.length > 0,
    link: instructionLinker(registry, commands),
  };
  const stated = stamps.map((stamp) => {
    const omissions = Object.freeze(omissionsOf(registry, stamp.id));
    return omissions.length > 0 ? Object.freeze({ ...stamp, omissions }) : stamp;
  });
  return { registry, program, effects, ai: linkAi(registry, effects), overlay, mods: Object.freeze(stated) };
}
