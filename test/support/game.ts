import { readFileSync } from 'node:fs';
import { createRules } from 'gen2vm';

export const rules = createRules();

export const exampleTeam = (name) =>
  rules.parseTeam(readFileSync(new URL(`../../examples/teams/${name}.txt`, import.meta.url), 'utf8'));

export const namesOf = (rows) => rows.map(({ name }) => name);

export const ofType = (events, type) => events.filter((event) => event.type === type);

export const movesUsed = (events) => ofType(events, 'move').map(({ move }) => move);
