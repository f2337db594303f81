import type { Battle } from '../../battle/battle.js';
import { Gen2Error } from '../../data/errors.js';
import type { BattleEvent } from '../../events/types.js';
import type { Rules } from '../../mods/rules.js';
import { SIDES } from '../../state/declarations.js';
import { differs, essentials, isSame } from './compare.js';
import { type Replayed, replayLink, replayStory } from './kinds.js';
import { RecordedRolls } from './rolls.js';
import type { Difference, KeyDifference, LogEntry, RecordedStep, Recording } from './types.js';

/** Plays one step on the recording's choices and roll values, which are all of it that the engine is given. */
function play(battle: Battle, { choices, log }: RecordedStep, engineLog: LogEntry[]): void {
  // Subscribers hear of a step only once it is over, too late to place each move among the rolls.
  const events: BattleEvent[] = (battle.vm.events = []);
  const logMoves = (): void => {
    for (const event of events.splice(0))
      if (event.type === 'move') engineLog.push(`p${event.side + 1} uses ${event.move}`);
  };
  const rolls = new RecordedRolls(battle, log, (roll) => {
    logMoves();
    engineLog.push(roll);
  });
  try {
    battle.step(battle.parseChoice(choices?.[0] ?? ''), battle.parseChoice(choices?.[1] ?? ''), { rolls });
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
    engine: battle
      .choices(side)
      .map((choice) => battle.formatChoice(choice))
      .sort(),
  })).filter(differs);
}

function compareProgress(replayed: Replayed, { next }: RecordedStep, result: Recording['result']): KeyDifference[] {
  return [
    { key: 'next', cartridge: next, engine: replayed.battle.next },
    { key: 'result', cartridge: result, engine: replayed.result() ?? null },
  ].filter(differs);
}

/** Replays a recording, and returns its first difference from the engine, or undefined if it matches. */
export function verifyRecording(rules: Rules, recording: Recording): Difference | undefined {
  if (recording.steps.length === 0)
    throw new Gen2Error('invalid_recording', 'A recording needs at least its opening step.');
  const replayed = 'setup' in recording ? replayStory(rules, recording) : replayLink(rules, recording);
  const { battle, steps } = replayed;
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

    const isLast = index === steps.length - 1;
    const keys = [
      ...compareProgress(replayed, step, isLast ? recording.result : null),
      ...replayed.compare(known, step.state),
      ...(isLast ? replayed.closing().filter(differs) : []),
    ];
    if (!isSame(essentials(step.log), engineLog)) return differ('The rolls or moves differ.', keys);
    if (keys.length > 0) return differ('The state differs.', keys);
  }
  return undefined;
}
