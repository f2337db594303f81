import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGINE_VERSION } from '../../src/node/package.js';
import { loadKit } from '../../src/node/sim/kit.js';
import { acceptOrder } from '../../src/node/sim/order.js';
import { readCheckpoint, readJob, readOutcome } from '../../src/node/sim/queue/messages.js';
import { BatchPlayer } from '../../src/sim/batch.js';
import { PROBE_BOT } from './support.js';

const stored = JSON.parse(readFileSync(new URL('fixtures/queue-format-1.json', import.meta.url), 'utf8'));
const kit = await loadKit({});

const jobWith = (order, rest = {}) => ({
  ...stored.job,
  order: { ...stored.job.order, engine: ENGINE_VERSION, ...order },
  ...rest,
});
const accept = (job) => acceptOrder(kit, readJob(job).order);
const plan = accept(jobWith({}));

test('a job, an outcome and a checkpoint in format 1 are still understood', () => {
  const { tally } = new BatchPlayer(plan).play(stored.job);
  expect(readOutcome(stored.outcome, plan, stored.job).tally).toEqual(tally);
  expect(readCheckpoint(JSON.stringify(stored.checkpoint), plan)).toEqual({ from: 0, to: 2, tally });
});

test.each([
  ['another engine', jobWith({ engine: '0.0.1', teams: 'moved' }), 'engine version is "0.0.1"'],
  ['another format', jobWith({}, { format: 2 }), 'format is 2, not 1'],
  ['other rules', jobWith({ rules: [{ fingerprint: 'abc', mods: [{ id: 'fast', hash: '1' }] }] }), 'needs mod fast'],
  ['a bot that it lacks', jobWith({ bots: [{ name: 'random', hash: '1' }] }), 'bot "random" is not loaded'],
  ['a path for a bot', jobWith({ bots: [{ name: PROBE_BOT }] }), 'is not loaded'],
  ['no shape', 'hello', 'malformed'],
  ['no rules', jobWith({ rules: [] }), 'see order.rules'],
  ['battles outside its run', jobWith({}, { to: 11 }), 'not in its run'],
  ['a bad team', jobWith({ teams: [[], [{ species: 7 }]] }), 'The team is empty'],
])('a worker refuses a job with %s', (_, job, message) => {
  expect(() => accept(job)).toThrow(message);
});

test('a worker refuses a bot of the same name from another file', async () => {
  const order = jobWith({ bots: [{ name: 'probe', hash: '1' }] }).order;
  const withProbe = await loadKit({ bots: PROBE_BOT });
  expect(() => acceptOrder(withProbe, order)).toThrow('differs from the one here');
});

test('an answer must count exactly the battles of its job', () => {
  const answers = [null, { ...stored.outcome, to: 1 }, { ...stored.outcome, tally: [{ matchups: {}, teams: {} }] }];
  for (const answer of answers) expect(() => readOutcome(answer, plan, stored.job)).toThrow('malformed');
});

test('a damaged checkpoint is passed over', () => {
  for (const text of [null, '{', JSON.stringify({ ...stored.checkpoint, to: 3 })])
    expect(readCheckpoint(text, plan)).toBeUndefined();
});
