import type { Battler, Evolution, Gen2ModHost, Gen2Turn, Pokemon } from 'gen2vm';
import { grow } from './experience.js';
import { happinessOf } from './happiness.js';
import { learnLevelMoves } from './learning.js';

const HAPPY_ENOUGH = 220;

function compareAttack({ profile }: Pokemon): string {
  const [, attack, defense] = profile.member.stats as [number, number, number];
  return `${attack > defense ? 'above' : attack < defense ? 'below' : 'equal to'} defense`;
}

function isReady({ story }: Gen2Turn, pokemon: Pokemon, { by, level = 1, time = 'any', attack }: Evolution): boolean {
  if (pokemon.profile.level < level) return false;
  if (by === 'stats') return attack === compareAttack(pokemon);
  if (by !== 'happiness') return by === 'level';
  return (
    happinessOf(pokemon) >= HAPPY_ENOUGH && (time === 'any' || (time === 'night') === (story!.timeOfDay === 'night'))
  );
}

function evolve(turn: Gen2Turn, pokemon: Pokemon): void {
  const { species, level } = pokemon.profile;
  const evolution = species.evolutions.find((candidate) => isReady(turn, pokemon, candidate));
  if (!evolution) return;
  // Quirk: one that has fainted gains HP like any other, and so is revived.
  grow(pokemon, turn.dex.species.get(evolution.into), level);
  learnLevelMoves(turn, pokemon, level, level);
}

function evolveParty(turn: Gen2Turn, { side }: Battler): void {
  for (const pokemon of side.party)
    if (pokemon.profile.level > turn.story!.party[pokemon.slot]!.level && pokemon.item?.held !== 'everstone')
      evolve(turn, pokemon);
}

/** After a win, each Pokémon that has gained a level may evolve, by one stage. */
export function evolution(host: Gen2ModHost): void {
  host.registerHeldEffect('everstone', {});
  host.on('evolving', evolveParty, { name: 'evolution' });
}
