import { expect, test } from 'vitest';
import { parseTeams } from '../../src/teams/parse.js';
import cases from '../fixtures/team-cases.json' with { type: 'json' };
import { content } from './content.js';

test.each(cases)('$name', ({ text, teams, refused }) => {
  const read = () => parseTeams(content, text).map(({ members }) => members);
  if (teams) expect(read()).toMatchObject(teams);
  for (const word of refused ?? []) expect(read).toThrow(new RegExp(word, 'i'));
});
