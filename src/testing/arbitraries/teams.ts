import type { Arbitrary } from 'fast-check';
import { MAX_MOVES, type MemberSpec } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import { arbitraryOf, type Draw, simplifyingEach, withoutEach } from './draw.js';
import { type ArbitraryOptions, type Pool, poolOf } from './pool.js';

// What is left standing where a shrunk battle needs some Pokémon or move, but no particular one.
const PLAIN_SPECIES = ['Blastoise', 'Golduck'];
const PLAIN_MOVES = ['Splash', 'Tackle'];

const PARTY_SIZES = [1, 1, 2, 2, 2, 2, 2, 3, 3, 6];
const MOVE_COUNTS = [1, 2, 2, 2, 3, 3, MAX_MOVES, MAX_MOVES];

function drawMove(draw: Draw, { favourites, trickyMoves, moves }: Pool): string {
  return draw.favouring(favourites.moves, 35, draw.percent(55) ? trickyMoves : moves);
}

function drawPokemon(draw: Draw, pool: Pool): MemberSpec {
  const { favourites } = pool;
  const dv = (): number => draw.favouring([0, 15], 50, [draw.between(0, 15)]);
  return {
    species: draw.favouring(favourites.species, 35, pool.species),
    moves: [...new Set(draw.list(draw.oneOf(MOVE_COUNTS), () => drawMove(draw, pool)))],
    ...(draw.percent(50) && { item: draw.favouring(favourites.items, 60, pool.items) }),
    ...(draw.percent(15) && { level: draw.oneOf([1, 5, 50, draw.between(1, 100)]) }),
    ...(draw.percent(15) && { dvs: { attack: dv(), defense: dv(), speed: dv(), special: dv() } }),
    ...(draw.percent(10) && { happiness: draw.oneOf([0, draw.between(0, 255)]) }),
  };
}

export function* simplerPokemon(pokemon: MemberSpec): Iterable<MemberSpec> {
  const { species, moves, ...extras } = pokemon;
  const entries = Object.entries(extras);
  for (const fewer of withoutEach(moves, 1)) yield { ...pokemon, moves: fewer };
  for (const fewer of withoutEach(entries)) yield { species, moves, ...Object.fromEntries(fewer) };
  for (const plainer of plainerThan(species, PLAIN_SPECIES)) yield { ...pokemon, species: plainer };
  for (const plainer of simplifyingEach(moves, (move) => plainerThan(move, PLAIN_MOVES))) {
    if (new Set(plainer).size === moves.length) yield { ...pokemon, moves: plainer };
  }
}

function plainerThan(name: string, plain: readonly string[]): readonly string[] {
  return plain.includes(name) ? plain.slice(0, plain.indexOf(name)) : plain;
}

export function drawTeam(draw: Draw, pool: Pool): readonly MemberSpec[] {
  return draw.list(draw.oneOf(PARTY_SIZES), () => drawPokemon(draw, pool));
}

function* simplerTeams(team: readonly MemberSpec[]): Iterable<readonly MemberSpec[]> {
  yield* withoutEach(team, 1);
  yield* simplifyingEach(team, simplerPokemon);
}

/** Any species with any moves, leaning toward what mods changed and toward the moves that break mods. */
export function arbitraryPokemon(rules: Rules, options?: ArbitraryOptions): Arbitrary<MemberSpec> {
  const pool = poolOf(rules, options);
  return arbitraryOf((draw) => drawPokemon(draw, pool), simplerPokemon);
}

/** One to six Pokémon, mostly few. A mod's team checks may refuse it. */
export function arbitraryTeam(rules: Rules, options?: ArbitraryOptions): Arbitrary<readonly MemberSpec[]> {
  const pool = poolOf(rules, options);
  return arbitraryOf((draw) => drawTeam(draw, pool), simplerTeams);
}
