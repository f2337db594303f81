import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ENGINE_VERSION } from '../../src/node/package.js';
import { loadRunCode } from '../../src/node/sim/run-code.js';
import { acceptOrder, orderOf, planWith } from '../../src/node/sim/order.js';
import { readCheckpoint, readJob, readOutcome } from '../../src/node/sim/queue/messages.js';
import { BatchPlayer } from '../../src/sim/batch.js';
import { scratch } from '../support/cli.js';
import { modFiles, PROBE_BOT, TEAMS } from './support.js';

const stored = JSON.parse(readFileSync(new URL('fixtures/queue-format-2.json', import.meta.url), 'utf8'));
const code = await loadRunCode({});

const jobWith = (order, rest = {}) => ({
  ...stored.job,
  order: { ...stored.job.order, engine: ENGINE_VERSION, ...order },
  ...rest,
});
const [ARM] = stored.job.order.arms;
const jobWithArm = (arm) => jobWith({ arms: [{ ...ARM, ...arm }] });
const accept = (job) => acceptOrder(code, readJob(job).order);
const plan = accept(jobWith({}));

test('a job, an outcome and a checkpoint in format 2 are understood', () => {
  const { tally } = new BatchPlayer(plan).play(stored.job);
  expect(readOutcome(stored.outcome, plan, stored.job).tally).toEqual(tally);
  expect(readCheckpoint(JSON.stringify(stored.checkpoint), plan)).toEqual({ from: 0, to: 2, tally });
});

test.each([
  ['another engine', jobWith({ engine: '0.0.1', teams: 'moved' }), 'engine version is "0.0.1"'],
  ['another format', jobWith({}, { format: 1 }), 'format is 1, not 2'],
  ['other rules', jobWithArm({ rules: { fingerprint: 'abc', mods: [{ id: 'fast', hash: '1' }] } }), 'needs mod fast'],
  ['a bot that it lacks', jobWith({ bots: [{ name: 'random', hash: '1' }] }), 'bot "random" is not loaded'],
  ['a path for a bot', jobWith({ bots: [{ name: PROBE_BOT }] }), 'is not loaded'],
  ['no shape', 'hello', 'malformed'],
  ['no rules', jobWith({ arms: [] }), 'see order.arms'],
  ['arms of unequal size', jobWith({ arms: [ARM, { ...ARM, teams: [] }] }), 'unequal lists'],
  ['battles outside its run', jobWith({}, { to: 11 }), 'not in its run'],
  ['a bad team', jobWithArm({ teams: [[], [{ species: 7 }]] }), 'The team is empty'],
])('a worker refuses a job with %s', (_, job, message) => {
  expect(() => accept(job)).toThrow(message);
});

test('a worker refuses a bot of the same name from another file', async () => {
  const order = jobWith({ bots: [{ name: 'probe', hash: '1' }] }).order;
  const withProbe = await loadRunCode({ bots: PROBE_BOT });
  expect(() => acceptOrder(withProbe, order)).toThrow('differs from the one here');
});

describe('what a bot or a mod imports', () => {
  const USES = `require('./late.json') + require('helper').size`;
  const FILES = {
    'bot.ts': `import { pick } from './pick.js';\nexport default { name: 'mine', choose: () => pick + ${USES} };`,
    'pick.ts': 'export const pick = 0;\n',
    'late.json': '0',
    'node_modules/helper/index.js': `exports.size = require('./size.js'); exports.rarely = () => require('absent');`,
    'node_modules/helper/size.js': 'module.exports = 0;',
    ...modFiles('mine', `host.subscribe('battle', () => ${USES});`),
    'mine/late.json': '0',
  };
  const load = (files) => {
    const folder = scratch({ ...FILES, ...files });
    return loadRunCode({ bots: join(folder, 'bot.ts'), mods: [join(folder, 'mine')] });
  };
  async function offer(workersFiles) {
    const submitter = await load({});
    return acceptOrder(await load(workersFiles), orderOf(submitter, planWith(submitter, { teams: TEAMS, seed: 1 })));
  }

  test.each([
    [{ 'pick.ts': 'export const pick = 1;\n' }, 'bot "mine" differs'],
    [{ 'late.json': '1' }, 'bot "mine" differs'],
    [{ 'mine/late.json': '1' }, 'mod "mine" imports something that differs'],
    [{ 'node_modules/helper/size.js': 'module.exports = 1;' }, 'imports something that differs'],
  ])('is refused where a worker has %j', async (files, message) => {
    await expect(offer(files)).rejects.toThrow(message);
  });

  test('is accepted in another folder, with other line ends and stray files', async () => {
    const { bots } = await offer({ 'pick.ts': '\uFEFFexport const pick = 0;\r\n', 'notes.ts': '1' });
    expect(bots[0].name).toBe('mine');
  });
});

test('an answer must count exactly the battles of its job', () => {
  const answers = [null, { ...stored.outcome, to: 1 }, { ...stored.outcome, tally: [{ matchups: {}, teams: {} }] }];
  for (const answer of answers) expect(() => readOutcome(answer, plan, stored.job)).toThrow('malformed');
});

test('a damaged checkpoint is passed over', () => {
  for (const text of [null, '{', JSON.stringify({ ...stored.checkpoint, to: 3 })])
    expect(readCheckpoint(text, plan)).toBeUndefined();
});
