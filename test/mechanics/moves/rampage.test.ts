import { expect, test } from 'vitest';
import { canSwitch, dealt, duel, mew } from '../support.js';

test('Thrash locks its user in for one PP, and then confuses it', () => {
  const battle = duel([mew('Thrash'), mew()], mew());
  expect([dealt(battle, 'Thrash', { rampageTurns: 1 }), canSwitch(battle, 0)]).toEqual([77, false]);
  expect([dealt(battle, 'Thrash', { fatigueTurns: 2 }), canSwitch(battle, 0)]).toEqual([77, true]);
  expect(battle.p1).toMatchObject({ pp: [31, 61], active: { confusion: true } });
});

test('Safeguard stops the confusion after Thrash', () => {
  const battle = duel(mew('Safeguard', 'Thrash'), mew());
  battle.play('Safeguard', 'Splash');
  battle.play('Thrash', 'Splash', { rampageTurns: 1 });
  battle.play('Thrash', 'Splash');
  expect(battle.p1.active).toMatchObject({ rampageTurns: 0, confusion: false });
});
