import type { Arbitrary } from 'fast-check';
import { MAX_MOVES, type MemberSpec, NO_ABILITY } from '../../data/member.js';
import type { PropertyRow, PropertyValue } from '../../data/properties.js';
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

/** Mostly stated, so that the species can shrink without it. */
function drawAbility(draw: Draw, pool: Pool, species: string): string | undefined {
  const own = pool.abilitiesOf(species);
  if (pool.abilities.length === 0) return own.length > 0 ? NO_ABILITY : undefined;
  if (draw.percent(25)) return undefined;
  return own.length > 0 && draw.percent(25)
    ? draw.oneOf(own)
    : draw.favouring(pool.favourites.abilities, 80, pool.abilities);
}

/** A number with no stated limit stays close to its default, since only the mod knows what else makes sense. */
function drawProperty(draw: Draw, { type, values, default: usual, min, max }: PropertyRow): PropertyValue {
  if (type === 'boolean') return draw.percent(50);
  if (typeof usual !== 'number') return draw.oneOf(values ?? [usual]);
  const [low, high] = [min ?? usual, max ?? usual + 1];
  const between = low + ((high - low) * draw.between(0, 100)) / 100;
  const value = draw.oneOf([low, high, Math.min(between, high)]);
  return type === 'integer' ? Math.max(Math.floor(value), Math.ceil(low)) : value;
}

function drawPokemon(draw: Draw, pool: Pool): MemberSpec {
  const { favourites } = pool;
  const dv = (): number => draw.favouring([0, 15], 50, [draw.between(0, 15)]);
  const species = draw.favouring(favourites.species, 35, pool.species);
  const ability = drawAbility(draw, pool, species);
  const properties = pool.properties
    .filter(() => draw.percent(60))
    .map((row) => [row.name, drawProperty(draw, row)] as const);
  return {
    species,
    ...(ability && { ability }),
    moves: [...new Set(draw.list(draw.oneOf(MOVE_COUNTS), () => drawMove(draw, pool)))],
    ...(draw.percent(50) && { item: draw.favouring(favourites.items, 60, pool.items) }),
    ...(draw.percent(15) && { level: draw.oneOf([1, 5, 50, draw.between(1, 100)]) }),
    ...(draw.percent(15) && { dvs: { attack: dv(), defense: dv(), speed: dv(), special: dv() } }),
    ...(draw.percent(10) && { happiness: draw.oneOf([0, draw.between(0, 255)]) }),
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
  };
}

export function* simplerPokemon(pokemon: MemberSpec): Iterable<MemberSpec> {
  const { species, moves, ...extras } = pokemon;
  const entries = Object.entries(extras);
  for (const fewer of withoutEach(moves, 1)) yield { ...pokemon, moves: fewer };
  for (const fewer of withoutEach(entries)) yield { species, moves, ...Object.fromEntries(fewer) };
  for (const fewer of withoutEach(Object.entries(extras.properties ?? {}), 1))
    yield { ...pokemon, properties: Object.fromEntries(fewer) };
  if (extras.ability && extras.ability !== NO_ABILITY) yield { ...pokemon, ability: NO_ABILITY };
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
