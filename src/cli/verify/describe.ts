import type { Difference, KeyDifference, LogEntry } from '../../testing/recordings/types.js';

export interface Mismatch extends Difference {
  readonly file: string;
  readonly line: number;
  readonly id: string;
}

export interface Tally {
  battles: number;
  matched: number;
}

const show = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

const describePart = (part: unknown): string => (typeof part === 'string' ? part : show(part));

function describeLog(log: readonly LogEntry[]): string {
  return log.map((entry) => [entry].flat().map(describePart).join(' ')).join(', ') || 'nothing';
}

function describeKey({ key, cartridge, engine }: KeyDifference): string {
  return `${key}: cartridge ${show(cartridge)}, engine ${show(engine)}`;
}

export function describeMismatch(mismatch: Mismatch): string {
  const { file, line, id, step, choices, problem, keys, cartridgeLog, engineLog } = mismatch;
  return [
    `${file}:${line}: ${id}, step ${step} (${choices.join(' / ') || 'the opening'}): ${problem}`,
    `cartridge log: ${describeLog(cartridgeLog)}`,
    `engine log:    ${describeLog(engineLog)}`,
    ...keys.map(describeKey),
  ]
    .map((text) => text.replaceAll('\n', ' '))
    .join('\n  ');
}

export function describeTally({ battles, matched }: Tally): string {
  return `${matched} of ${battles} ${battles === 1 ? 'battle' : 'battles'} matched`;
}
