import { messageOf } from '../../data/errors.js';
import { playBattle, recordBattle, type Recorder, SimulationError } from '../../index.js';
import { saveReplay, stepWhileSavable } from '../../node/replays.js';
import { playAttempt } from '../../sim/fight/attempt.js';
import type { FightPlan } from '../../sim/fight/plan.js';
import type { JsonOption } from '../options.js';
import { show } from '../replay/show.js';
import type { RunFlags } from '../simulate/run.js';

/** Narrates each battle of one attempt. A file or JSON holds one battle, so it gets the last. */
export function replayAttempt(plan: FightPlan, index: number, { json, save }: JsonOption & RunFlags): void {
  const arena = plan.arenas[0]!;
  const recorders: Recorder[] = [];
  try {
    playAttempt(plan, arena, index, (options, bot, opponent) => {
      const players = ['Player', arena.billings[opponent]!.name] as const;
      const named = 'trainer' in plan.foes[opponent]! && { players };
      const recorder = recordBattle(arena.rules, { ...options, ...named, trace: save !== undefined });
      recorders.push(recorder);
      playBattle(recorder.battle, [bot, bot], options.seed, stepWhileSavable(recorder, save));
      return recorder.battle;
    });
  } catch (cause) {
    throw new SimulationError(plan.seed, index, messageOf(cause), { cause });
  } finally {
    const replays = recorders.map((recorder) => recorder.replay());
    if (save !== undefined && replays.length > 0) saveReplay(save, replays.at(-1)!);
    for (const replay of json ? replays.slice(-1) : replays) show(replay, { json }, arena.rules);
  }
}
