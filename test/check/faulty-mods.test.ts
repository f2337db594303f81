import { checkMod } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { COMMON } from '../fixtures/faulty-mods/common.js';
import { KINDS } from '../fixtures/faulty-mods/kinds.js';
import { LATER } from '../fixtures/faulty-mods/later.js';
import { RARE } from '../fixtures/faulty-mods/rare.js';
import { RULES } from '../fixtures/faulty-mods/rules.js';
import { paste } from './support.js';

/** These are the first battles of the default run, so whatever they catch, it catches. */
const runs = 2000;

test.each([...COMMON, ...RARE, ...LATER, ...RULES, ...KINDS])(
  'the default run catches $id, and prints a small test of it',
  ({ mod, kind, shows }) => {
    const finding = checkMod(mod, { runs }).findings.find((found) => found.kind === kind);

    expect(finding).toBeDefined();
    expect(Math.max(...finding.teams.map((team) => team.length))).toBeLessThanOrEqual(2);
    expect(finding.turns).toBeLessThanOrEqual(5);
    expect(finding.scenario).toMatch(shows);
    expect(finding.narration).toContain('leads with');
    expect(paste(finding, { mod })).toThrow(expect.objectContaining({ code: kind }));
  },
);
