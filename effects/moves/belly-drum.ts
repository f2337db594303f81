import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { MAX_STAGE } from '../../src/values.js';
import { shiftStage } from '../core/stages.js';
import { statusMove } from '../recipes.js';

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

export function bellyDrum(host: Gen2ModHost): void {
  host.registerEffectCommand('bellyDrum', {
    doc: "Pays half the user's HP to raise Attack as far as it goes.",
    run: drum,
  });
  host.registerMoveEffect(0x8e, statusMove('bellyDrum'), { name: 'bellyDrum' });
  host.portray(PORTRAYALS);
}
