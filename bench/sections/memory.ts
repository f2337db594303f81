import { execFileSync } from 'node:child_process';
import { createRules } from 'gen2vm';
import { figureOf, type Row, type Section } from '../measure.js';
import { randomPairings } from '../workload.js';

/** They make 992 pairings, and take up little of the memory that is measured. */
const TEAMS = 32;

interface Tenth extends NodeJS.MemoryUsage {
  readonly turnsPerSecond: number;
}

function rowsOf(name: string, tenths: readonly Tenth[]): Row[] {
  return [
    { measure: `${name}: speed`, unit: 'turns/s', ours: figureOf(tenths.map(({ turnsPerSecond }) => turnsPerSecond)) },
    { measure: `${name}: resident memory`, unit: 'MB', ours: figureOf(tenths.map(({ rss }) => rss / 1e6)) },
    {
      measure: `${name}: heap and buffers`,
      unit: 'MB',
      ours: figureOf(tenths.map(({ heapTotal, external }) => (heapTotal + external) / 1e6)),
    },
  ];
}

export const section: Section = {
  title: 'A million battles in one process',
  run() {
    const input = JSON.stringify(randomPairings(createRules(), { count: TEAMS / 2 }).flat());
    return ['reused', 'new'].flatMap((kind) => {
      const output = execFileSync(process.execPath, ['bench/million-battles.js', kind], { input, encoding: 'utf8' });
      const tenths = JSON.parse(output) as Tenth[];
      return [
        ...rowsOf(`First 300,000, ${kind}`, tenths.slice(0, 3)),
        ...rowsOf(`Last 300,000, ${kind}`, tenths.slice(-3)),
      ];
    });
  },
};
