import { createRules } from 'gen2vm';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { BatchPlayer } from '../../src/sim/batch.js';
import { mean, meanChange } from '../../src/sim/intervals.js';
import { planOf } from '../../src/sim/plan.js';
import { summarize } from '../../src/sim/summary.js';
import { addCard, addTally, emptyTally, momentsOf } from '../../src/sim/tally.js';
import { rules } from '../support/game.js';
import { TEAMS } from './support.js';

/** Of the runs that give an interval: how many there are, and the share of them in which it holds the truth. */
function coverageOf(estimates, truth) {
  const intervals = estimates.flatMap(({ interval }) => (interval ? [interval] : []));
  const held = intervals.filter(([low, high]) => low <= truth && truth <= high && low < high);
  return { given: intervals.length / estimates.length, held: held.length / intervals.length };
}

describe.each([30, 300])('over %i battles', (battles) => {
  /** Each run's totals: before, after and their difference. */
  function runsOf(draw) {
    const random = seedrandom('coverage');
    return Array.from({ length: 500 }, () => {
      const table = {};
      for (let battle = 0; battle < battles; battle++) {
        const [before, after] = draw(random);
        addCard(table, 0, Int32Array.of(before, after, after - before));
      }
      return [0, 1, 2].map((column) => momentsOf(table[0], column));
    });
  }
  const upTo = (most, random) => Math.floor(random() * (most + 1));

  test.each([
    ['an even spread', 50, (random) => upTo(100, random)],
    ['a long tail', 1 / Math.expm1(1 / 50), (random) => Math.floor(-50 * Math.log(1 - random()))],
    ['a figure that is mostly 0', 0.2 * 150, (random) => (random() < 0.2 ? upTo(300, random) : 0)],
    ['a figure that is nearly always its most', 0.99 * 400, (random) => (random() < 0.99 ? 400 : 0)],
    ['a rare long battle', 6 + 0.01 * 6, (random) => (random() < 0.01 ? 12 : 6)],
  ])('the interval of an average holds the truth for %s', (_, truth, draw) => {
    const estimates = runsOf((random) => [draw(random), 0]).map(([moments]) => mean(moments));
    const { given, held } = coverageOf(estimates, truth);
    expect(given).toBeGreaterThan(0.25);
    expect(held).toBeGreaterThan(0.94);
  });

  test.each([0.001, 0.01, 0.05, 0.3, 1])('that of a change does when a share of %f goes another way', (share) => {
    const runs = runsOf((random) => {
      const before = upTo(100, random);
      return [before, random() < share ? 50 + upTo(100, random) : before];
    });
    const estimates = runs.map(([before, after, differences]) => meanChange(differences, before, after));
    const { given, held } = coverageOf(estimates, 50 * share);
    expect(given).toBe(1);
    expect(held).toBeGreaterThan(0.94);
    // An interval that is merely huge would pass the rest.
    const widest = Math.max(...estimates.map(({ interval: [low, high] }) => high - low));
    expect(widest).toBeLessThan(battles === 30 ? 60 : 12);
  });
});

test('with Thunder at 71%, runs of 100 battles hold the true change in each average', () => {
  const register = (host) => host.patchContent('move', 'Thunder', { accuracy: 71 });
  const compareWith = createRules({ mods: [{ id: 'thunder', register }] });
  const plan = planOf({ rules, compareWith, teams: TEAMS.slice(0, 2), bots: 'random', battles: 1500, seed: 1 });
  const player = new BatchPlayer(plan);
  // Runs draw from these battles, so that the truth is known exactly.
  const world = Array.from({ length: plan.battles }, (_, from) => player.play({ from, to: from + 1 }).tally);

  function changesIn(battles) {
    const tally = emptyTally(2);
    for (const battle of battles) addTally(tally, battle);
    const { length, teams } = summarize(plan, tally).comparison.change;
    const party = teams.flatMap(({ pokemon }) => pokemon);
    return [length, ...party.flatMap(({ damage, knockOuts, damageTaken }) => [damage, knockOuts, damageTaken])];
  }

  const random = seedrandom('thunder');
  const draw = () => world[Math.floor(random() * world.length)];
  const runs = Array.from({ length: 100 }, () => changesIn(Array.from({ length: 100 }, draw)));
  const truths = changesIn(world).map(({ value }) => value);
  expect(truths[0]).not.toBe(0);
  for (const [figure, truth] of truths.entries()) {
    const estimates = runs.map((run) => run[figure]);
    expect(coverageOf(estimates, truth).held).toBeGreaterThanOrEqual(0.95);
  }
});
