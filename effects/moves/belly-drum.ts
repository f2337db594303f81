import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { MAX_STAGE } from '../../src/values.js';
import { shiftStage } from '../core/stages.js';
import { statusMove } from '../recipes.js';
import { isAboveHalf, isUnhurt } from '../story/ai/signs.js';

function drum(turn: Gen2Turn): void {
  const { user } = turn;
  const cost = user.fraction(2);
  const canPay = user.hp > cost;
  // Quirk: the first two stages are raised before the HP is checked.
  const hasRisen = (canPay || turn.quirks.bellyDrumBoost) && shiftStage(turn, user, 'attack', 2);
  if (!hasRisen || !canPay) return turn.fail();
  turn.hurt(user, cost, 'bellyDrum');
  for (let raises = 1; raises <= MAX_STAGE && shiftStage(turn, user, 'attack', 2); raises++);
}

const PORTRAYALS: Portrayals = {
  bellyDrum: { damage: { text: '{who} gives up {detail} HP', showdown: '-damage|{who}|{health}' } },
};

const scoreBellyDrum: Scoring = ({ user }) => {
  if (user.stage('attack') >= 3) return -5;
  return isUnhurt(user) ? 0 : isAboveHalf(user) ? -1 : -6;
};

export function bellyDrum(host: Gen2ModHost): void {
  host.registerEffectCommand('bellyDrum', {
    doc: "Pays half the user's HP to raise Attack as far as it goes.",
    run: drum,
  });
  host.registerMoveEffect(0x8e, statusMove('bellyDrum'), { name: 'bellyDrum' });
  host.portray(PORTRAYALS);
  host.registerScoring('bellyDrum', scoreBellyDrum);
}
