import { expect, test } from 'vitest';
import { duel, mew, mon, setback } from '../support.js';

test('Attract costs the other gender its turn on a roll, until the charmer leaves', () => {
  const battle = duel([mon('Tauros', 'Attract'), mew()], mon('Miltank'));
  expect(setback(battle.play('Attract', 'Splash', { attract: false }))).toBe('attract');
  battle.play('switch 2', 'Splash');
  expect(battle.p2.active.attract).toBe(false);
});

test.each(['Tauros', 'Mew'])('it fails from Tauros to %s', (species) => {
  expect(setback(duel(mon('Tauros', 'Attract'), mon(species)).play('Attract', 'Splash'))).toBe('failed');
});
