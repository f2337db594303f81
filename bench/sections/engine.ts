import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createRules } from 'gen2vm';
import type { Job, Task } from '../contenders/task.js';
import { type Contender, duel, gen2vm, showdown, wholeProcess } from '../duel.js';
import { exampleMods, rulesUnder } from '../example-mods.js';
import type { Heading, Row, Section } from '../measure.js';
import { competitivePairings, type Pairing, randomPairings } from '../workload.js';

const TURNS = { unit: 'turns/s', must: 800, goal: 1250 };
const COPIED_BATTLES = 50;
const TEAM_FILES = ['examples/teams/balance.txt', 'examples/teams/offense.txt'].map((file) => resolve(file));

/** Its `must` and `goal` are against Showdown. */
interface Contest extends Heading {
  ours(checkout?: string): Contender;
  readonly showdown?: Contender;
}

function both(job: Job, pairings: readonly Pairing[]): Pick<Contest, 'ours' | 'showdown'> {
  return { ours: (checkout) => gen2vm({ job, pairings }, checkout), showdown: showdown({ job, pairings }) };
}

function command(bot: string): Contest {
  const args = ['dist/cli/main.js', 'battle', ...TEAM_FILES, '--bot', bot];
  return {
    ...{ measure: `A whole \`gen2vm battle\` process, ${bot} bots`, unit: 'runs/s', must: 3, goal: 5 },
    ours: (checkout) => wholeProcess((seed) => [...args, '--seed', `${seed}`], checkout),
    showdown: wholeProcess(() => ['bench/showdown-battle.js', ...TEAM_FILES.map((file) => readFileSync(file, 'utf8'))]),
  };
}

async function withMods(): Promise<Contest> {
  const pairings = randomPairings(await rulesUnder(exampleMods()), { items: true, modContent: true });
  const task: Task = { job: 'turns', pairings, modded: true };
  return { measure: 'Turns with the example mods in use', unit: 'turns/s', ours: (checkout) => gen2vm(task, checkout) };
}

const rules = createRules();
const plain = randomPairings(rules);
const few = plain.slice(0, COPIED_BATTLES);

const CONTESTS: Record<string, () => Contest | Promise<Contest>> = {
  plain: () => ({ measure: 'Turns, no subscriber', ...TURNS, ...both('turns', plain) }),
  items: () => ({
    measure: 'Turns with held items',
    ...TURNS,
    ...both('turns', randomPairings(rules, { items: true })),
  }),
  competitive: () => ({
    measure: 'Turns on competitive teams',
    ...TURNS,
    ...both('turns', competitivePairings(rules)),
  }),
  subscriber: () => ({
    measure: 'Turns with a subscriber',
    ...TURNS,
    must: 400,
    goal: 600,
    ...both('watchedTurns', plain),
  }),
  mods: withMods,
  playout: () => ({ measure: 'A fork and a four-turn playout', unit: 'playouts/s', ...both('playout', few) }),
  copyFrom: () => ({ measure: '`copyFrom`', unit: 'calls/s', ...both('copyFrom', few) }),
  clone: () => ({ measure: '`clone`', unit: 'calls/s', ...both('clone', few) }),
  createBattle: () => ({ measure: '`createBattle`', unit: 'calls/s', ...both('createBattle', few) }),
  process: () => command('greedy'),
  randomProcess: () => command('random'),
};

export const section: Section = {
  title: 'The engine against Showdown',
  async run(options) {
    const names = Object.keys(CONTESTS);
    const unknown = options.rows.find((name) => !names.includes(name));
    if (unknown) throw new Error(`There is no row "${unknown}". The rows are ${names.join(', ')}.`);
    const rows: Row[] = [];
    for (const name of options.rows.length > 0 ? options.rows : names) {
      const { measure, unit, must, goal, ours, showdown } = await CONTESTS[name]!();
      rows.push(
        options.against
          ? await duel({ measure, unit }, options, ours(), ours(options.against))
          : await duel({ measure, unit, must, goal }, options, ours(), showdown),
      );
    }
    return rows;
  },
};
