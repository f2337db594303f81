import fc from 'fast-check';
import { simulate } from 'gen2vm';
import { expect, test } from 'vitest';
import { Scheduler } from '../../src/node/sim/scheduler.js';
import { BatchPlayer } from '../../src/sim/batch.js';
import { MAX_BATTLES, planOf } from '../../src/sim/plan.js';
import { rules } from '../support/game.js';
import { TEAMS } from './support.js';

const RUN = { rules, teams: TEAMS.slice(0, 3), battles: 10, seed: 1, bots: 'random', turnLimit: 10 };
const playBatch = (plan, batch) => new BatchPlayer(plan).play(batch);
const SCHEDULES = fc.infiniteStream(fc.nat(5));
const SETTINGS = { seed: 1, numRuns: 30 };

/** Keeps five batches in play and answers them in the order and at the pace that the numbers give. */
function playShuffled(options, numbers) {
  const plan = planOf(options);
  const scheduler = new Scheduler(plan, {});
  const inPlay = [];
  while (scheduler.isOpen) {
    for (let batch; inPlay.length < 5 && (batch = scheduler.take(numbers.next().value, 2));) inPlay.push(batch);
    const [batch] = inPlay.splice(numbers.next().value % inPlay.length, 1);
    scheduler.enter({ ...playBatch(plan, batch), milliseconds: batch.to - batch.from });
  }
  return scheduler.results();
}

test('batches of any size, in any order, add up to the same bytes', () => {
  const expected = JSON.stringify(simulate(RUN));
  const property = fc.property(SCHEDULES, (numbers) => JSON.stringify(playShuffled(RUN, numbers)) === expected);
  fc.assert(property, SETTINGS);
});

test('the first battle that fails is named, whichever is heard of first', () => {
  const choose = (decision) => (decision.random() < 0.02 ? null.boom : decision.choices[0]);
  const options = { ...RUN, bots: { name: 'frail', choose } };
  const { to } = playBatch(planOf(options), { from: 0, to: 30 });
  const property = fc.property(SCHEDULES, (numbers) => {
    expect(() => playShuffled(options, numbers)).toThrow(`Battle ${to} of`);
  });
  fc.assert(property, SETTINGS);
});

test('a run that is stopped reports the battles before the first gap', () => {
  const plan = planOf({ ...RUN, teams: TEAMS.slice(0, 2) });
  const stopper = new AbortController();
  const scheduler = new Scheduler(plan, { signal: stopper.signal });
  const [first, second, , fourth] = Array.from({ length: 4 }, () => scheduler.take(1, 1));
  for (const batch of [fourth, second, first]) scheduler.enter({ ...playBatch(plan, batch), milliseconds: 1 });
  stopper.abort();
  const shorter = simulate({ ...RUN, teams: TEAMS.slice(0, 2), battles: 2 });
  expect(scheduler.results()).toEqual({ ...shorter, partial: true, planned: 10 });
});

test('what it holds does not grow while one batch is late, however long the run', () => {
  const plan = planOf({ ...RUN, teams: TEAMS.slice(0, 2), battles: MAX_BATTLES, stats: false });
  const scheduler = new Scheduler(plan, {});
  scheduler.take(1, 1);
  for (let count = 0; count < 200; count++)
    scheduler.enter({ ...playBatch(plan, scheduler.take(1, 1)), milliseconds: 1 });
  expect(scheduler.spans.map(({ from, to }) => [from, to])).toEqual([
    [0, 0],
    [1, 201],
  ]);
});
