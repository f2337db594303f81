import type { Battle } from '../../battle/battle.js';
import { formatChoice, parseChoice } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import type { Rules } from '../../mods/rules.js';
import { MAX_TURN_LIMIT } from '../../state/declarations.js';
import { RecordedRolls } from './rolls.js';
import { recordedStateOf } from './state.js';
import type { Difference, KeyDifference, LogEntry, RecordedState, RecordedStep, Recording } from './types.js';

function compare(cartridge: RecordedState, engine: RecordedState, keys = Object.keys(engine)): KeyDifference[] {
  return keys
    .filter((key) => JSON.stringify(cartridge[key]) !== JSON.stringify(engine[key]))
    .map((key) => ({ key, cartridge: cartridge[key], engine: engine[key] }));
}

const isMove = (entry: LogEntry): boolean => typeof entry === 'string' && /^p[12] uses /.test(entry);

/** Rolls and moves, in order. The other messages are only hints. */
const essentials = (log: readonly LogEntry[]): LogEntry[] =>
  log.filter((entry) => typeof entry !== 'string' || isMove(entry));

/** Plays one step on the recording's choices and roll values, which are all of it that the engine is given. */
function play(battle: Battle, { choices, log }: RecordedStep, engineLog: LogEntry[]): void {
  battle.step(parseChoice(choices?.[0] ?? ''), parseChoice(choices?.[1] ?? ''), {
    rolls: new RecordedRolls(log, (roll) => engineLog.push(roll)),
    // Events arrive only after the step, too late to place each move among the rolls.
    watcher({ instruction }, turn, run) {
      if (instruction === 'usedMoveText') engineLog.push(`p${turn.user.side.index + 1} uses ${turn.move.name}`);
      run();
    },
  });
}

function legalOf(battle: Battle): RecordedState {
  return {
    'p1.legal': battle.choices(0).map(formatChoice).sort(),
    'p2.legal': battle.choices(1).map(formatChoice).sort(),
  };
}

function statsOf(teams: Recording['teams']): RecordedState {
  return Object.fromEntries(
    teams.flatMap((team, side) => team.map(({ stats }, slot) => [`p${side + 1}.team[${slot + 1}].stats`, stats])),
  );
}

/** Replays a recording, and returns its first difference from the engine, or undefined if it matches. */
export function verifyRecording(rules: Rules, recording: Recording): Difference | undefined {
  const battle = rules.createBattle({ teams: recording.teams, seed: 0, turnLimit: MAX_TURN_LIMIT });
  const expected: Record<string, unknown> = {};

  for (const [index, step] of recording.steps.entries()) {
    const engineLog: LogEntry[] = [];
    const differ = (problem: string, keys: KeyDifference[] = []): Difference => {
      return { step: index, choices: step.choices ?? [], problem, keys, cartridgeLog: step.log, engineLog };
    };

    if (index === 0) {
      const stats = compare(statsOf(recording.teams), statsOf(battle.teams));
      if (stats.length > 0) return differ('The stats differ.', stats);
    } else {
      const recorded = { 'p1.legal': step.legal?.[0].toSorted(), 'p2.legal': step.legal?.[1].toSorted() };
      const legal = compare(recorded, legalOf(battle));
      if (legal.length > 0) return differ('The legal choices differ.', legal);
      try {
        play(battle, step, engineLog);
      } catch (error) {
        if (error instanceof Gen2Error) return differ(error.message);
        throw error;
      }
    }

    const isLast = index === recording.steps.length - 1;
    Object.assign(expected, step.state, {
      next: step.next,
      log: essentials(step.log),
      result: isLast ? recording.result : null,
    });
    const actual = { ...recordedStateOf(battle), next: battle.next, log: engineLog, result: battle.result ?? null };
    const keys = compare(expected, actual, [...new Set([...Object.keys(actual), ...Object.keys(step.state)])]);
    const stateKeys = keys.filter(({ key }) => key !== 'log');
    if (keys.length > stateKeys.length) return differ('The rolls or moves differ.', stateKeys);
    if (keys.length > 0) return differ('The state differs.', keys);
  }
  return undefined;
}
