import type { Simulation } from '../../../index.js';
import { oneLine } from '../../../render/words.js';
import { type Arms, armsOf, mapArms } from '../arms.js';
import { type Matchup, matchupsOf, ranking } from '../figures.js';

/** A run's teams as the page lists them. */
export interface League {
  /** The teams' numbers, best first. */
  readonly order: readonly number[];
  /** From 1. */
  placeOf(team: number): number;
  /** Its name, after its place in a round robin. */
  labelOf(team: number): string;
  matchupOf(team: number, foe: number): Arms<Matchup>;
}

export function leagueOf(run: Simulation): League {
  const order = ranking(run);
  const places = new Map(order.map((team, place) => [team, place + 1]));
  const lookUps = armsOf(run, matchupsOf);
  return {
    order,
    placeOf: (team) => places.get(team)!,
    labelOf: (team) => `${order.length > 2 ? `${places.get(team)}. ` : ''}${oneLine(run.teams[team]!.name)}`,
    matchupOf: (team, foe) => mapArms(lookUps, (lookUp) => lookUp(team, foe)),
  };
}
