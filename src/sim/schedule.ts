import { seedText } from '../state/generator.js';

/** Two teams, by their places in the run's list. */
export type Pair = readonly [number, number];

/** Who plays one battle of a run, and on which seed. */
export interface Fixture {
  readonly matchup: number;
  /** The matchup's second team sits as p1. */
  readonly swapped: boolean;
  /** The teams in the seats p1 and p2. */
  readonly seats: Pair;
  readonly seed: string;
}

export function roundRobin(teams: number): Pair[] {
  const pairs: Pair[] = [];
  for (let first = 0; first < teams; first++) {
    for (let second = first + 1; second < teams; second++) pairs.push([first, second]);
  }
  return pairs;
}

/**
 * A run goes round all its matchups again and again, and changes seats each time. A battle therefore does not
 * depend on how many follow it, and a run that is cut short has covered the matchups and seats evenly.
 */
export function fixtureOf(run: { readonly matchups: readonly Pair[]; readonly seed: string }, index: number): Fixture {
  const matchup = index % run.matchups.length;
  const swapped = Math.floor(index / run.matchups.length) % 2 === 1;
  const pair = run.matchups[matchup]!;
  return { matchup, swapped, seats: swapped ? [pair[1], pair[0]] : pair, seed: `${run.seed}/${seedText(index)}` };
}

/** What belongs to each of a battle's two seats, out of a list by team. */
export function bySeat<T>(byTeam: readonly T[], { seats }: Fixture): readonly [T, T] {
  return [byTeam[seats[0]]!, byTeam[seats[1]]!];
}
