import type { Battle } from '../../battle/battle.js';
import { isRecord } from '../../data/json.js';
import type { KeyDifference, LogEntry, RecordedState } from './types.js';

/** Recorded values are numbers, strings, and lists and records of them. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((entry, at) => isSame(entry, other[at]));
  if (!isRecord(one) || !isRecord(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

export const differs = ({ cartridge, engine }: KeyDifference): boolean => !isSame(cartridge, engine);

/** Rolls, decisions and moves, in order. The other messages are only hints. */
export const essentials = (log: readonly LogEntry[]): LogEntry[] =>
  log.filter((entry) => typeof entry !== 'string' || /^p[12] uses /.test(entry));

/** `known` holds each key as it was last given. A key that did not change is checked too. */
export function compareState<Kind extends Battle>(
  battle: Kind,
  readers: ReadonlyMap<string, (battle: Kind) => unknown>,
  known: Map<string, unknown>,
  changed: RecordedState,
): KeyDifference[] {
  const differences: KeyDifference[] = [];
  for (const [key, cartridge] of Object.entries(changed)) {
    known.set(key, cartridge);
    if (!readers.has(key)) differences.push({ key, cartridge, engine: undefined });
  }
  readers.forEach((read, key) => {
    const pair = { key, cartridge: known.get(key), engine: read(battle) };
    if (differs(pair)) differences.push(pair);
  });
  return differences;
}
