import type { Battle } from '../battle/battle.js';
import { type Choice, formatChoice, parseChoice } from '../battle/choice.js';
import { describeModDifference } from '../battle/rule-set.js';
import { Gen2Error } from '../data/errors.js';
import type { BattleEvent } from '../events/types.js';
import { freezeDeep } from '../render/replay/file.js';
import { traceStep } from '../render/replay/tracer.js';
import { type Replay, REPLAY_FORMAT, REPLAY_KIND, type TraceEntry } from '../render/replay/types.js';
import { DEFAULT_PLAYERS, type Players } from '../render/words.js';
import { TeamError } from '../teams/errors.js';
import type { BattleOptions, Rules } from './rules.js';

export interface RecordOptions extends BattleOptions {
  /** What to call the two sides. */
  readonly players?: Players;
  /** Also keeps each command that runs, with its rolls. The battle is the same either way. */
  readonly trace?: boolean;
}

export interface Recorder {
  /** To read and to fork. Only `step` may advance it. */
  readonly battle: Battle;
  /** Stands in for `battle.step`. It can be passed on alone, as to `playBattle`. */
  readonly step: (p1: Choice, p2: Choice) => void;
  /** The battle so far. */
  readonly replay: () => Replay;
}

/** Starts a battle that keeps what a replay needs, whoever makes its choices. */
export function recordBattle(rules: Rules, options: RecordOptions): Recorder {
  const battle = rules.createBattle(options);
  const { seed, players = DEFAULT_PLAYERS, trace: isTraced } = options;
  const choices: [string, string][] = [];
  const events: BattleEvent[] = [];
  const trace: TraceEntry[] = [];
  let recorded = 0;
  battle.subscribe((event) => events.push(event));

  function checkNothingMissed(): void {
    if (events.length === recorded) return;
    throw new Gen2Error('not_recorded', "The battle took a step that was not recorded: use the recorder's step.");
  }

  return {
    battle,
    step(p1, p2) {
      checkNothingMissed();
      if (isTraced) trace.push(...traceStep(battle, p1, p2, recorded));
      else battle.step(p1, p2);
      choices.push([formatChoice(p1), formatChoice(p2)]);
      recorded = events.length;
    },
    replay() {
      checkNothingMissed();
      return freezeDeep({
        kind: REPLAY_KIND,
        format: REPLAY_FORMAT,
        fingerprint: rules.fingerprint,
        mods: [...rules.mods],
        players: [String(players[0]), String(players[1])],
        seed: String(seed),
        turnLimit: battle.field.turnLimit,
        teams: battle.teams,
        choices: [...choices],
        events: choices.length === 0 ? battle.openingEvents() : [...events],
        ...(isTraced && { trace: [...trace] }),
      });
    },
  };
}

/** Both sides are plain JSON whose keys may come in any order. */
function isSame(first: unknown, second: unknown): boolean {
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return first === second;
  const entries = Object.entries(first);
  const isShared = ([key, value]: [string, unknown]): boolean => isSame(value, Reflect.get(second, key));
  return entries.length === Object.keys(second).length && entries.every(isShared);
}

function diverge(problem: string): never {
  throw new Gen2Error('replay_differs', `The replay does not play the same again: ${problem}`);
}

function compareEvents(kept: readonly BattleEvent[], played: readonly BattleEvent[], count: number): void {
  const show = (event: BattleEvent | undefined): string => (event ? JSON.stringify(event) : 'nothing more');
  let turn = 0;
  for (let index = 0; index < count; index++) {
    const event = played[index];
    if (!isSame(kept[index], event)) {
      diverge(`in turn ${turn} it has ${show(kept[index])}, but the engine gives ${show(event)}.`);
    }
    if (event?.type === 'turn') turn = event.turn;
  }
}

function restart(rules: Rules, { fingerprint, mods, teams, seed, turnLimit, players }: Replay): Recorder {
  if (fingerprint !== rules.fingerprint) {
    const difference = describeModDifference(mods, rules.mods);
    throw new Gen2Error('other_rules', `This replay cannot be played again under these rules: ${difference}.`);
  }
  try {
    return recordBattle(rules, { teams, seed, turnLimit, players, trace: true });
  } catch (error) {
    if (!(error instanceof TeamError)) throw error;
    throw new Gen2Error('invalid_replay', `The replay's teams are damaged: ${error.message}`, { cause: error });
  }
}

/**
 * Plays a replay's choices through the engine, and returns it with a fresh trace.
 * It throws `other_rules` under other mods, and `replay_differs` at the first event that comes out otherwise.
 */
export function rerunReplay(rules: Rules, replay: Replay): Replay {
  const { battle, step, replay: finish } = restart(rules, replay);
  let played = 0;
  for (const [first, second] of replay.choices) {
    const [p1, p2] = [parseChoice(first), parseChoice(second)];
    if (battle.result || !battle.choices(0).includes(p1) || !battle.choices(1).includes(p2)) break;
    step(p1, p2);
    played++;
  }
  const again = finish();
  const refused = replay.choices[played];
  compareEvents(replay.events, again.events, Math.max(again.events.length, refused ? 0 : replay.events.length));
  if (refused) diverge(`step ${played + 1} (${refused.join(', ')}) is not legal in turn ${battle.turn}.`);
  return again;
}
