import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createRules, type Rules } from 'gen2vm';
import { type BenchOptions, type Heading, race, type Row, rowOf, type Section, type Work } from '../measure.js';
import { Picker } from '../picker.js';
import { type Pairing, randomPairings } from '../workload.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const PYTHON_RACE = fileURLToPath(new URL('../contenders/environments.py', import.meta.url));
const PACKAGE = fileURLToPath(new URL('../../python', import.meta.url));
const BATCH_SIZES = [1, 500];
const ENVIRONMENTS = 256;

interface Reply {
  readonly battle: number;
  readonly result: string | null;
  readonly observations: readonly { readonly mask: readonly number[] }[];
}

type Send = (op: string, battles: readonly object[], masksOnly?: boolean) => Promise<Reply[]>;

/** One step of every battle, as a learning loop takes it: parsing each reply, and resetting those that end. */
async function stepping(send: Send, pairings: readonly Pairing[], masksOnly: boolean): Promise<Work> {
  const picker = new Picker();
  const choose = ({ mask }: Reply['observations'][number]): number =>
    picker.from(mask.flatMap((legal, choice) => (legal ? [choice] : [])));
  let battles = await send(
    'create',
    pairings.map((teams, seed) => ({ teams, seed })),
  );
  return async () => {
    const steps = battles.map(({ battle, observations }) => ({ battle, choices: observations.map(choose) }));
    const stepped = await send('step', steps, masksOnly);
    const ended = stepped.filter(({ result }) => result).map(({ battle }) => ({ battle, seed: picker.below(1000) }));
    battles = stepped.filter(({ result }) => !result);
    if (ended.length > 0) battles.push(...(await send('reset', ended, masksOnly)));
    return steps.length;
  };
}

/** The same battles from Python, through `VectorEnv` and through JSON lines, in alternate rounds. */
function pythonRows(rules: Rules, { rounds, seconds }: BenchOptions): Row[] {
  const python = process.env.PYTHON ?? 'python3';
  if (spawnSync(python, ['-c', 'import numpy, gymnasium']).status !== 0) {
    console.error(`Skipping the rows for Python: ${python} lacks numpy or gymnasium. PYTHON names another.`);
    return [];
  }
  const task = { teams: randomPairings(rules, { count: ENVIRONMENTS }), rounds, seconds };
  const output = execFileSync(python, ['-B', PYTHON_RACE], {
    input: JSON.stringify(task),
    env: { ...process.env, PYTHONPATH: PACKAGE },
    encoding: 'utf8',
  });
  const rates = JSON.parse(output) as Record<'json' | 'self' | 'random' | 'greedy', number[]>;
  const heading = (against: string): Heading => ({
    measure: `Python, ${ENVIRONMENTS} battles, ${against}`,
    unit: 'steps/s',
  });
  return [
    rowOf({ ...heading('self-play, against whole JSON observations'), must: 50, goal: 100 }, rates.self, rates.json),
    rowOf(heading('playing random'), rates.random),
    rowOf(heading('playing greedy'), rates.greedy),
  ];
}

export const section: Section = {
  title: 'gen2vm serve',
  async run(options) {
    const server = spawn(process.execPath, [MAIN, 'serve'], { stdio: ['pipe', 'pipe', 'inherit'] });
    const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
    const send: Send = async (op, battles, masksOnly) => {
      server.stdin.write(`${JSON.stringify({ op, battles, masksOnly })}\n`);
      return (JSON.parse((await lines.next()).value as string) as { battles: Reply[] }).battles;
    };
    const rules = createRules();
    const rows: Row[] = [];
    try {
      for (const count of BATCH_SIZES) {
        for (const masksOnly of [false, true]) {
          const measure = `Node, JSON, ${count} a message, ${masksOnly ? 'masks only' : 'whole observations'}`;
          const work = await stepping(send, randomPairings(rules, { count }), masksOnly);
          rows.push(await race({ measure, unit: 'steps/s' }, options, work));
        }
      }
    } finally {
      server.stdin.end();
    }
    return [...rows, ...pythonRows(rules, options)];
  },
};
