import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { STAGES } from '../../src/values.js';
import { statusMove } from '../recipes.js';
import { maybe } from '../story/ai/signs.js';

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

const scoreHaze: Scoring = (turn) => {
  for (const stat of STAGES)
    if (turn.user.stage(stat) <= -3 || turn.target.stage(stat) >= 3) return maybe(turn, 216, 1);
  return -1;
};

const scorePsychUp: Scoring = (turn) => {
  const { user, target } = turn;
  let gain = 0;
  for (const stat of STAGES) gain += target.stage(stat) - user.stage(stat);
  if (gain <= 0) return -2;
  return target.stage('accuracy') < -1 || user.stage('evasion') > 0 ? 0 : maybe(turn, 206, 1);
};

export function hazeAndPsychUp(host: Gen2ModHost): void {
  host.registerEffectCommand('haze', { doc: "Returns both sides' stages to 0.", run: haze });
  host.registerEffectCommand('psychUp', { doc: "Copies the target's stages, if it has any.", run: psychUp });
  host.registerMoveEffect(0x19, statusMove('haze'), { name: 'haze' });
  host.registerMoveEffect(0x8f, statusMove('psychUp'), { name: 'psychUp' });
  host.portray(PORTRAYALS);
  host.registerScoring('haze', scoreHaze);
  host.registerScoring('psychUp', scorePsychUp);
}
