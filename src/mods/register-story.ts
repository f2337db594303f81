// The registries that only story battles use: the AI's layers, their scorings, and what items do from the bag.

import type { Move } from '../data/dex.js';
import { checkInteger } from '../state/codec.js';
import { concernedBy, type LinkedLayer } from '../story/weighing.js';
import type { AiLayer, BagEffect, Candidate, Candidates, Scoring } from '../vm/story.js';
import type { Gen2Turn } from '../vm/turn.js';
import { GAME_ID } from './claims.js';
import { guardStoryCode } from './guard.js';
import type { Registrar } from './registrar.js';

export const MAX_FAVOUR = 100;

export function registerAiLayer(
  registrar: Registrar,
  name: string,
  layer: AiLayer | undefined,
  concerns: LinkedLayer['concerns'],
): void {
  const { registry, mod } = registrar;
  const title = `AI layer "${name}"`;
  registrar.checkName('an AI layer', name);
  if (registry.aiLayers.has(name))
    registrar.refuse('duplicate_claim', `there is an ${title} already. Give yours another name.`);
  if (layer !== undefined) registrar.checkFunction(title, layer);
  if (concerns !== undefined) registrar.checkFunction(`The test of ${title}`, concerns);
  const run = layer && mod !== GAME_ID ? guardLayer(mod, title, layer, concerns) : layer;
  // A mod's test is asked at each decision, inside the guard, since nothing says that it always answers alike.
  registry.aiLayers.set(name, { mod, run, concerns: mod === GAME_ID ? concerns : undefined });
}

export function registerScoring(
  registrar: Registrar,
  effect: string,
  given: Scoring | number | string,
  layer: string,
): void {
  const { registry, mod } = registrar;
  const title = `the ${layer} scoring of effect "${effect}"`;
  registrar.checkName('an effect', effect);
  registrar.checkName('an AI layer', layer);
  registrar.claimOnce(title);
  if (typeof given === 'number') registrar.checkInteger(title, given, -MAX_FAVOUR, MAX_FAVOUR);
  else if (typeof given !== 'string') registrar.checkFunction(title, given);
  const scoring =
    typeof given === 'number'
      ? (): number => given
      : typeof given === 'string' || mod === GAME_ID
        ? given
        : guardScoring(mod, title, given);
  registry.scorings.push({ mod, layer, effect, scoring });
}

export function registerBagEffect(registrar: Registrar, name: string, effect: BagEffect): void {
  const { registry, mod } = registrar;
  const title = `bag effect "${name}"`;
  registrar.checkName('a bag effect', name);
  registrar.claimOnce(title);
  registrar.checkOptions(title, effect, ['target', 'works', 'run', 'trainerWants']);
  const { target, works, run, trainerWants } = effect;
  if (target !== undefined) registrar.checkOneOf('target', target, ['pokemon', 'move']);
  registrar.checkFunction(`works of ${title}`, works);
  registrar.checkFunction(`run of ${title}`, run);
  if (trainerWants !== undefined) registrar.checkFunction(`trainerWants of ${title}`, trainerWants);
  const guard = <Detail, Answer>(part: (turn: Gen2Turn, detail: Detail) => Answer): typeof part =>
    mod === GAME_ID ? part : guardStoryCode(mod, title, part);
  const guarded = { target, works: guard(works), run: guard(run), trainerWants: trainerWants && guard(trainerWants) };
  registry.bagEffects.set(name, { mod, ...guarded });
}

/** Every battle shares the candidates, so a mod gets copies, and only their favour is taken back. */
function withCopies<Answer>(candidates: Candidates, use: (copies: Candidate[]) => Answer): Answer {
  const copies = candidates.map((candidate) => ({ ...candidate }));
  const answer = use([...copies]);
  for (const [at, { favour }] of copies.entries())
    candidates[at]!.favour = checkInteger("A move's favour", favour, -(2 ** 20), 2 ** 20);
  return answer;
}

function guardLayer(mod: string, title: string, layer: AiLayer, concerns: LinkedLayer['concerns']): AiLayer {
  return guardStoryCode(mod, title, (turn, candidates: Candidates) => {
    const concerned = concernedBy(concerns, candidates);
    return concerned.length > 0 ? withCopies(concerned, (copies) => layer(turn, copies)) : undefined;
  });
}

function guardScoring(mod: string, title: string, scoring: Scoring): Scoring {
  return guardStoryCode(mod, title, (turn, move: Move, candidates: Candidates) => {
    const change = withCopies(candidates, (copies) => scoring(turn, move, copies));
    return checkInteger('Its result', change ?? 0, -MAX_FAVOUR, MAX_FAVOUR);
  });
}
