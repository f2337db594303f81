// Stats and stages by name, as comparisons that V8 folds away wherever the name is a constant.

import { STAGES, STATS } from '../../src/state/declarations.js';
import { method } from './source.js';

function byName(head: string, what: 'stat' | 'stage', resultFor: (name: string, at: number) => string): string {
  const names = what === 'stat' ? STATS : STAGES;
  return method('', `export function ${head}`, [
    ...names.map((name, at) => `if (${what} === '${name}') return ${resultFor(name, at)};`),
    `return refuseValue('A ${what}', ${what}, 'one of ${names.join(', ')}');`,
  ]);
}

export const statsSource = (): string[] => [
  byName('statIn(stats: Readonly<Record<Stat, number>>, stat: Stat): number', 'stat', (name) => `stats.${name}`),
  byName(
    'storeStat(stats: Record<Stat, number>, stat: Stat, value: number): number',
    'stat',
    (name) => `(stats.${name} = value)`,
  ),
  byName('shiftOf(stage: Stage): number', 'stage', (_, at) => `${4 * at}`),
];
