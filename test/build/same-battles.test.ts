import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { BADGES } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { arbitraryTeam } from 'gen2vm/testing';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { namesOf } from '../support/game.js';
import { transcriptOf } from './transcript.js';

const MOD_SETS = [[], ['bugfixes', 'rebalance', 'later-gens', 'modern']];
const TRAINERS = ['Falkner', 'Bugsy', 'Whitney', 'Morty', 'Clair', 'Koga', 'Karen', 'Lance', 'Red', 'Joey#3'];
const BATTLES_PER_SET = 150;

function plansFor(rules) {
  const team = arbitraryTeam(rules);
  const seed = fc.nat();
  const story = fc.record({
    party: team,
    trainer: fc.constantFrom(...TRAINERS),
    badges: fc.subarray([...BADGES]),
    bag: fc.dictionary(fc.constantFrom(...namesOf(rules.content.item.all.filter(({ use }) => use))), fc.nat(3), {
      maxKeys: 3,
    }),
    seed,
  });
  const link = fc.record({ teams: fc.tuple(team, team), seed });
  const picks = fc.array(fc.tuple(fc.nat(59), fc.nat(59)), { minLength: 40, maxLength: 40 });
  const plan = fc.record({ options: fc.oneof({ arbitrary: link, weight: 3 }, story), picks });
  return fc.sample(plan, { seed: 251, numRuns: BATTLES_PER_SET, unbiased: true });
}

const sets = [];
const fromSource = [];

beforeAll(async () => {
  for (const ids of MOD_SETS) {
    const mods = ids.map((id) => join(ROOT, 'examples/mods', id));
    const rules = await loadRules(mods);
    const plans = plansFor(rules);
    sets.push({ mods, plans });
    fromSource.push(...plans.map((plan) => transcriptOf(rules, plan)));
  }
});

test('the battles have held items, story turns and the mods in them', () => {
  for (const text of ['Leftovers', 'Life Orb', 'U-turn', '"type":"bag"'])
    expect(
      fromSource.some((transcript) => transcript.includes(text)),
      text,
    ).toBe(true);
});

test.each([
  ['with its hot functions inlined', []],
  ['where it may not compile, and so interprets', ['--disallow-code-generation-from-strings']],
])('the built package plays the battles that the source does, %s', (_, flags) => {
  const output = execFileSync(process.execPath, [...flags, join(ROOT, 'test/build/play-built.js')], {
    input: JSON.stringify(sets),
    maxBuffer: 2 ** 28,
  });
  const fromBuild = JSON.parse(output);
  expect(fromBuild).toHaveLength(MOD_SETS.length * BATTLES_PER_SET);
  for (const [index, transcript] of fromBuild.entries()) expect(transcript, `battle ${index}`).toBe(fromSource[index]);
});
