// Guesses made from the content alone, for a Pokémon that no pool has a set for. They know no move by name.

import type { Dex, Move, Species } from '../../data/dex.js';
import { MAX_MOVES } from '../../data/member.js';
import type { Prng } from '../../state/generator.js';

/** A move that does no damage is as likely as an attack of this strength. */
const NO_DAMAGE = 70;
/** Moves that work out their own power list it as 1. */
const VARYING_POWER = 60;
/** Moves above this pay for it. */
const MOST_POWER = 120;
const SAME_TYPE_AGAIN = 0.1;
/** A species is half as likely when its base stats add up to this much more or less than its team's. */
const HALVING_GAP = 25;

function drawIndex(weights: readonly number[], prng: Prng): number {
  let ticket = prng.nextFraction() * weights.reduce((sum, weight) => sum + weight, 0);
  return Math.max(
    0,
    weights.findIndex((weight) => (ticket -= weight) < 0),
  );
}

/** What it and the species that evolve into it learn by this level, or from machines. */
function learnableMoves(dex: Dex, species: Species, level: number): Move[] {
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

function strengthOf({ power, accuracy, type, category, traits }: Move, { types, stats }: Species): number {
  if (power === 0) return NO_DAMAGE;
  const stat = category === 'special' ? stats.spAttack : stats.attack;
  return (
    (power === 1 ? VARYING_POWER : Math.min(MOST_POWER, power)) *
    (accuracy / 100) *
    (types.includes(type.name) ? 1.5 : 1) *
    (traits.takesTwoTurns ? 0.5 : 1) *
    (stat / Math.max(stats.attack, stats.spAttack))
  );
}

export class Learnset {
  /** One that works only for this species. */
  readonly item: string | undefined;
  private readonly moves: readonly Move[];
  private readonly weights: readonly number[];

  constructor(dex: Dex, species: Species, level: number) {
    this.item = dex.item.all.find(({ holders }) => holders.includes(species.name))?.name;
    this.moves = learnableMoves(dex, species, level);
    this.weights = this.moves.map((move) => 1 + strengthOf(move, species) ** 3);
  }

  /** Fills the slots that `seen` leaves, leaning as players do to strong attacks of different types. */
  fill(seen: readonly Move[], prng: Prng): Move[] {
    const known = [...seen];
    while (known.length < MAX_MOVES) {
      const types = known.filter(({ power }) => power > 0).map(({ type }) => type);
      const weights = this.moves.map((move, at) => {
        if (known.includes(move)) return 0;
        if (move.power === 0) return types.length > 0 ? this.weights[at]! : 1;
        return this.weights[at]! * (types.includes(move.type) ? SAME_TYPE_AGAIN : 1);
      });
      const at = drawIndex(weights, prng);
      if (weights[at] === 0) break;
      known.push(this.moves[at]!);
    }
    return known;
  }
}

export function statTotal({ stats: { hp, attack, defense, speed, spAttack, spDefense } }: Species): number {
  return hp + attack + defense + speed + spAttack + spDefense;
}

/** A species about as strong as those that have been seen. */
export function drawSpecies(among: readonly Species[], total: number, prng: Prng): Species {
  return among[
    drawIndex(
      among.map((species) => 2 ** -(Math.abs(statTotal(species) - total) / HALVING_GAP)),
      prng,
    )
  ]!;
}
