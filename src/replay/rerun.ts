import { describeModDifference } from '../saves/mod-difference.js';
import { Gen2Error, ModError } from '../data/errors.js';
import { isSameJson } from '../data/json.js';
import type { BattleEvent } from '../events/types.js';
import type { Replay } from '../render/replay/types.js';
import { recordBattle, type Recorder } from './record.js';
import type { Rules } from '../mods/rules.js';

function diverge(problem: string): never {
  throw new Gen2Error('replay_differs', `The replay does not play the same again: ${problem}`);
}

function compareEvents(kept: readonly BattleEvent[], played: readonly BattleEvent[], count: number): void {
  const show = (event: BattleEvent | undefined): string => (event ? JSON.stringify(event) : 'nothing more');
  let turn = 0;
  for (let index = 0; index < count; index++) {
    const event = played[index];
    if (!isSameJson(kept[index], event)) {
      diverge(`in turn ${turn} it has ${show(kept[index])}, but the engine gives ${show(event)}.`);
    }
    if (event?.type === 'turn') turn = event.turn;
  }
}

function restart(rules: Rules, { fingerprint, mods, teams, story, seed, turnLimit, players }: Replay): Recorder {
  if (fingerprint !== rules.fingerprint) {
    const difference = describeModDifference(mods, rules.mods);
    throw new Gen2Error('other_rules', `This replay cannot be played again under these rules: ${difference}.`);
  }
  try {
    const terms = { seed, turnLimit, players, trace: true };
    return story ? recordBattle(rules, { ...story, ...terms }) : recordBattle(rules, { teams, ...terms });
  } catch (error) {
    if (!(error instanceof Gen2Error) || error instanceof ModError) throw error;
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
    const [p1, p2] = [battle.parseChoice(first), battle.parseChoice(second)];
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
