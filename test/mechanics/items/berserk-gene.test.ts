import { expect, test } from 'vitest';
import { duel, holding, mew } from '../support.js';

test('Berserk Gene raises Attack two stages and confuses, before the first choice', () => {
  const { p1 } = duel(holding('Berserk Gene', mew()), mew());
  expect(p1).toMatchObject({ item: null, active: { confusion: true, stages: { attack: 2 } } });
});

test('it sets no duration, so the counter wraps to 255', () => {
  const battle = duel(holding('Berserk Gene', mew()), mew());
  battle.play('Splash', 'Splash', { confusion: false });
  expect(battle.p1.active.confusionTurns).toBe(255);
});
