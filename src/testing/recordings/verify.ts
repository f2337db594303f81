import type { Battle } from '../../battle/battle.js';
import { formatChoice, parseChoice } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import type { BattleEvent } from '../../events/types.js';
import type { Rules } from '../../mods/rules.js';
import { SIDES, MAX_TURN_LIMIT } from '../../state/declarations.js';
import { RecordedRolls } from './rolls.js';
import { recordedKeys } from './state.js';
import type { Difference, KeyDifference, LogEntry, RecordedState, RecordedStep, Recording } from './types.js';

/** Recorded values are numbers, strings and lists of them. */
function isSame(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((entry, at) => isSame(entry, other[at]));
}

const differs = ({ cartridge, engine }: KeyDifference): boolean => !isSame(cartridge, engine);

/** Rolls and moves, in order. The other messages are only hints. */
const essentials = (log: readonly LogEntry[]): LogEntry[] =>
  log.filter((entry) => typeof entry !== 'string' || /^p[12] uses /.test(entry));

/** Plays one step on the recording's choices and roll values, which are all of it that the engine is given. */
function play(battle: Battle, { choices, log }: RecordedStep, engineLog: LogEntry[]): void {
  // Subscribers hear of a step only once it is over, too late to place each move among the rolls.
  const events: BattleEvent[] = (battle.vm.events = []);
  const logMoves = (): void => {
    for (const event of events.splice(0))
      if (event.type === 'move') engineLog.push(`p${event.side + 1} uses ${event.move}`);
  };
  const rolls = new RecordedRolls(log, (roll) => {
    logMoves();
    engineLog.push(roll);
  });
  try {
    battle.step(parseChoice(choices?.[0] ?? ''), parseChoice(choices?.[1] ?? ''), { rolls });
  } finally {
    logMoves();
  }
}

function compareStats(battle: Battle, { teams }: Recording): KeyDifference[] {
  return SIDES.flatMap((side) =>
    teams[side].map(({ stats }, slot) => ({
      key: `p${side + 1}.team[${slot + 1}].stats`,
      cartridge: stats,
      engine: battle.teams[side][slot]!.stats,
    })),
  ).filter(differs);
}

function compareLegal(battle: Battle, { legal }: RecordedStep): KeyDifference[] {
  return SIDES.map((side) => ({
    key: `p${side + 1}.legal`,
    cartridge: legal?.[side].toSorted(),
    engine: battle.choices(side).map(formatChoice).sort(),
  })).filter(differs);
}

/** `known` holds each key as it was last given. A key that did not change is checked too. */
function compareState(battle: Battle, known: Map<string, unknown>, changed: RecordedState): KeyDifference[] {
  const readers = recordedKeys(battle);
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

function compareProgress(battle: Battle, { next }: RecordedStep, result: Recording['result']): KeyDifference[] {
  return [
    { key: 'next', cartridge: next, engine: battle.next },
    { key: 'result', cartridge: result, engine: battle.result ?? null },
  ].filter(differs);
}

/** Replays a recording, and returns its first difference from the engine, or undefined if it matches. */
export function verifyRecording(rules: Rules, recording: Recording): Difference | undefined {
  const { steps, result } = recording;
  if (steps.length === 0) throw new Gen2Error('invalid_recording', 'A recording needs at least its opening step.');
  const teams = recording.teams.map((team) => team.map((member) => ({ ...member, stats: undefined })));
  const battle = rules.createBattle({ teams, seed: 0, turnLimit: MAX_TURN_LIMIT });
  const known = new Map<string, unknown>();

  for (const [index, step] of steps.entries()) {
    const engineLog: LogEntry[] = [];
    const differ = (problem: string, keys: KeyDifference[] = []): Difference => {
      return { step: index, choices: step.choices ?? [], problem, keys, cartridgeLog: step.log, engineLog };
    };

    if (index === 0) {
      const stats = compareStats(battle, recording);
      if (stats.length > 0) return differ('The stats differ.', stats);
    } else {
      const legal = compareLegal(battle, step);
      if (legal.length > 0) return differ('The legal choices differ.', legal);
      try {
        play(battle, step, engineLog);
      } catch (error) {
        if (error instanceof Gen2Error) return differ(error.message);
        throw error;
      }
    }

    const keys = [
      ...compareProgress(battle, step, index === steps.length - 1 ? result : null),
      ...compareState(battle, known, step.state),
    ];
    if (!isSame(essentials(step.log), engineLog)) return differ('The rolls or moves differ.', keys);
    if (keys.length > 0) return differ('The state differs.', keys);
  }
  return undefined;
}
