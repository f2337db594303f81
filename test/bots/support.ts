import seedrandom from 'seedrandom';
import { namesOf, rules } from '../support/game.js';

export const mon = (species, ...moves) => ({ species, moves });

export const seeds = (length) => Array.from({ length }, (_, seed) => seed);

export const SPECIES = namesOf(rules.content.species.all);
export const MOVES = namesOf(rules.content.move.all).filter((name) => name !== 'Struggle');
export const ITEMS = namesOf(rules.content.item.all.filter(({ held }) => held));

export function picker(seed) {
  const random = seedrandom(String(seed));
  return (values) => values[Math.floor(random() * values.length)];
}

export function randomMember(pick) {
  const moves = new Set();
  while (moves.size < 4) moves.add(pick(MOVES));
  return { ...mon(pick(SPECIES), ...moves), item: pick(ITEMS) };
}

export const randomTeam = (pick) => rules.buildTeam(seeds(6).map(() => randomMember(pick)));

/** How many times each value comes up. */
export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
