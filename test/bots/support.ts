import { readFileSync } from 'node:fs';
import { createRules } from 'gen2vm';
import seedrandom from 'seedrandom';

export const rules = createRules();

export const mon = (species, ...moves) => ({ species, moves });

export const exampleTeam = (name) =>
  rules.parseTeam(readFileSync(new URL(`../../examples/teams/${name}.txt`, import.meta.url), 'utf8'));

export const seeds = (length) => Array.from({ length }, (_, seed) => seed);

const namesOf = (kind) => rules.content[kind].all.map(({ name }) => name).filter((name) => name !== 'Struggle');
export const [SPECIES, MOVES] = ['species', 'move'].map(namesOf);
export const ITEMS = rules.content.item.all.filter(({ held }) => held).map(({ name }) => name);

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
