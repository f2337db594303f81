import { messageOf } from '../../data/errors.js';
import { playBattle, recordBattle, type RunOptions, simulatedBattle, SimulationError } from '../../index.js';
import { saveReplay, stepWhileSavable } from '../../node/replays.js';
import type { RunCode } from '../../node/sim/run-code.js';
import type { JsonOption } from '../options.js';
import { show } from '../replay/show.js';

interface ReplayOptions extends JsonOption {
  readonly save?: string;
}

/** Plays one battle of a run again. One that fails is shown as far as it got. */
export function replayBattle({ rules, bots }: RunCode, run: RunOptions, index: number, options: ReplayOptions): void {
  const { json, save } = options;
  const setUp = simulatedBattle({ ...run, rules, bots: bots.map(({ bot }) => bot) }, index);
  const recorder = recordBattle(rules, { ...setUp, trace: save !== undefined });
  try {
    playBattle(recorder.battle, setUp.bots, setUp.seed, stepWhileSavable(recorder, save));
  } catch (cause) {
    throw new SimulationError(String(run.seed), index, messageOf(cause), { cause });
  } finally {
    const replay = recorder.replay();
    if (save !== undefined) saveReplay(save, replay);
    show(replay, { json }, rules);
  }
}
