import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { STAGES } from '../../src/values.js';
import { statusMove } from '../recipes.js';

function haze(turn: Gen2Turn): void {
  turn.activated(turn.user, 'haze');
  for (const battler of [turn.user, turn.target]) {
    for (const stat of STAGES) turn.setStage(battler, stat, 0);
    turn.recalculateStats(battler);
  }
}

function psychUp(turn: Gen2Turn): void {
  const { user, target } = turn;
  if (STAGES.every((stat) => target.stage(stat) === 0)) return turn.fail();
  for (const stat of STAGES) turn.setStage(user, stat, target.stage(stat));
  turn.recalculateStats(user);
}

const PORTRAYALS: Portrayals = {
  haze: { activate: { text: 'Every stat goes back to normal.', showdown: '-clearallboost' } },
};

export function hazeAndPsychUp(host: Gen2ModHost): void {
  host.registerEffectCommand('haze', { doc: "Returns both sides' stages to 0.", run: haze });
  host.registerEffectCommand('psychUp', { doc: "Copies the target's stages, if it has any.", run: psychUp });
  host.registerMoveEffect(0x19, statusMove('haze'), { name: 'haze' });
  host.registerMoveEffect(0x8f, statusMove('psychUp'), { name: 'psychUp' });
  host.portray(PORTRAYALS);
}
