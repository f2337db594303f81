// Guesses made from the content alone, for a Pokémon that no pool has a set for. They know no move by name.

import type { Dex, Move, Species } from '../../data/dex.js';
import { MAX_MOVES } from '../../data/member.js';
import type { Prng } from '../../state/generator.js';

/** The weight of a move that does no damage, beside that of an attack with this power. */
const AS_GOOD_AS_NO_DAMAGE = 45;
/** Moves that work out their own power list it as 1. */
const VARYING_POWER = 60;
const SAME_TYPE_AGAIN = 0.1;
/** A species is half as likely when its base stats add up to this much more or less than its team's. */
const HALVING_GAP = 25;

export function drawWeighted<T>(values: readonly T[], weightOf: (value: T) => number, prng: Prng): T {
  const weights = values.map(weightOf);
  let ticket = prng.nextFraction() * weights.reduce((sum, weight) => sum + weight, 0);
  return values.find((_, at) => (ticket -= weights[at]!) < 0) ?? values.at(-1)!;
}

/** What it and the species that evolve into it learn by this level, or from machines. */
export function learnableMoves(dex: Dex, species: Species, level: number): Move[] {
  const line = new Set([species]);
  for (const { name } of line)
    for (const earlier of dex.species.all) if (earlier.evolutions.some(({ into }) => into === name)) line.add(earlier);
  const names = [...line].flatMap(({ learnset, machines }) => [
    ...learnset.flatMap(([learntAt, move]) => (learntAt <= level ? [move] : [])),
    ...machines,
  ]);
  // A mod's species may list none.
  if (names.length === 0) return dex.move.all.filter((move) => move.metronome);
  return [...new Set(names.map((name) => dex.move.get(name)))];
}

function appeal(move: Move, { types, stats }: Species, known: readonly Move[]): number {
  const hasAttack = known.some(({ power }) => power > 0);
  if (move.power === 0) return hasAttack ? AS_GOOD_AS_NO_DAMAGE ** 3 * 4 : 1;
  const stat = move.category === 'special' ? stats.spAttack : stats.attack;
  const strength =
    (move.power === 1 ? VARYING_POWER : Math.min(120, move.power)) *
    (move.accuracy / 100) *
    (types.includes(move.type.name) ? 1.5 : 1) *
    (move.traits.takesTwoTurns ? 0.5 : 1) *
    (stat / Math.max(stats.attack, stats.spAttack));
  return strength ** 3 * (known.some(({ power, type }) => power > 0 && type === move.type) ? SAME_TYPE_AGAIN : 1);
}

/** Fills the slots that `seen` leaves, leaning as players do to strong attacks of different types. */
export function fillMoves(species: Species, seen: readonly Move[], learnable: readonly Move[], prng: Prng): Move[] {
  const moves = [...seen];
  for (;;) {
    const left = learnable.filter((move) => !moves.includes(move));
    if (moves.length >= MAX_MOVES || left.length === 0) return moves;
    moves.push(drawWeighted(left, (move) => appeal(move, species, moves), prng));
  }
}

export const statTotal = ({ stats }: Species): number => Object.values(stats).reduce((sum, stat) => sum + stat);

/** A species about as strong as those that have been seen. */
export function drawSpecies(among: readonly Species[], total: number, prng: Prng): Species {
  return drawWeighted(among, (species) => 0.5 ** (Math.abs(statTotal(species) - total) / HALVING_GAP), prng);
}
