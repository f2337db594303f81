import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { shiftStage } from '../core/stages.js';
import { aimedStatusMove } from '../recipes.js';
import { scoreOpener } from '../story/ai/scorings.js';

function enrage(turn: Gen2Turn): void {
  if (turn.missed || shiftStage(turn, turn.target, 'attack', 2)) return;
  turn.fail();
  turn.end();
}

export function swagger(host: Gen2ModHost): void {
  host.registerEffectCommand('swagger', {
    doc: "Raises the target's Attack two stages, or ends the move if it cannot.",
    run: enrage,
  });
  host.registerMoveEffect(0x76, aimedStatusMove('swagger', 'failureText', 'confuseTarget'), { name: 'swagger' });
  host.registerScoring('swagger', scoreOpener);
}
