import { simulate, simulateOnThreads } from 'gen2vm/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BatchPlayer } from '../../src/sim/batch.js';
import { rules } from '../support/game.js';
import { TEAMS } from './support.js';

const RUN = { teams: TEAMS.slice(0, 2), seed: 1, bots: 'random' };

test('a short run starts no thread, and gives what simulate gives', async () => {
  const started = vi.fn();
  process.on('worker', started);
  onTestFinished(() => void process.off('worker', started));
  const options = { ...RUN, battles: 200, turnLimit: 2 };
  // The clock moves 1 ms each time that it is read, so a busy machine cannot make the run look long.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
  onTestFinished(() => void vi.restoreAllMocks());
  expect(await simulateOnThreads({ ...options, workers: 8 })).toEqual(simulate({ ...options, rules }));
  expect(started).not.toHaveBeenCalled();
});

test('a long run is shared between this thread and others, and gives what simulate gives', async () => {
  const ownBatches = vi.spyOn(BatchPlayer.prototype, 'play');
  onTestFinished(() => void vi.restoreAllMocks());
  const playedHere = () => ownBatches.mock.calls.reduce((sum, [{ from, to }]) => sum + to - from, 0);
  const stopper = new AbortController();
  const onProgress = ({ played }) => played > playedHere() + 100 && stopper.abort();
  const options = { ...RUN, turnLimit: 3, battles: 1e9, stats: false };
  const run = await simulateOnThreads({ ...options, workers: 2, signal: stopper.signal, onProgress });
  expect(playedHere()).toBeGreaterThan(0);
  expect(run).toEqual({ ...simulate({ ...options, rules, battles: run.battles }), partial: true, planned: 1e9 });
});

test('a signal stops a run, whose results are then those of a shorter one', async () => {
  const stopper = new AbortController();
  const onProgress = ({ played }) => played >= 20 && stopper.abort();
  const run = await simulateOnThreads({ ...RUN, battles: 1e9, workers: 1, signal: stopper.signal, onProgress });
  expect(run).toEqual({ ...simulate({ ...RUN, rules, battles: run.battles }), partial: true, planned: 1e9 });
  expect(run.battles).toBeGreaterThanOrEqual(20);
});

test('a run that was stopped before it began is empty, and is plain JSON', async () => {
  const run = await simulateOnThreads({ ...RUN, signal: AbortSignal.abort() });
  expect(run).toMatchObject({ battles: 0, partial: true, length: { interval: null } });
  expect(JSON.parse(JSON.stringify(run))).toEqual(run);
});

test('no workers is refused', async () => {
  await expect(simulateOnThreads({ ...RUN, workers: 0 })).rejects.toThrow('from 1 to 1024 workers');
});
