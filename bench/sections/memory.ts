import { execFileSync } from 'node:child_process';
import { createRules } from 'gen2vm';
import { figureOf, type Row, type Section } from '../measure.js';
import { randomPairings } from '../workload.js';

interface Tenth {
  readonly turnsPerSecond: number;
  readonly megabytes: number;
}

export const section: Section = {
  title: 'A million battles in one process, each made with `createBattle`',
  run() {
    const input = JSON.stringify(randomPairings(createRules()));
    const tenths = JSON.parse(
      execFileSync(process.execPath, ['bench/million-battles.js'], { input, encoding: 'utf8' }),
    ) as Tenth[];
    const rowsOf = (name: string, part: Tenth[]): Row[] => [
      { measure: `Speed, ${name}`, unit: 'turns/s', ours: figureOf(part.map(({ turnsPerSecond }) => turnsPerSecond)) },
      { measure: `Resident memory, ${name}`, unit: 'MB', ours: figureOf(part.map(({ megabytes }) => megabytes)) },
    ];
    return [...rowsOf('first 300,000', tenths.slice(0, 3)), ...rowsOf('last 300,000', tenths.slice(-3))];
  },
};
