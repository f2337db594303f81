import { expect, test } from 'vitest';
import { damages, dealt, duel, mew, mon, oddsOf, setback } from '../support.js';

test('Lock-On makes the next move hit, and no other', () => {
  const battle = duel(mew('Slam', 'Lock-On'), mew());
  battle.play('Lock-On', 'Splash');
  expect(oddsOf(battle, 'accuracy')).toBeUndefined();
  battle.play('Slam', 'Splash');
  expect(oddsOf(battle, 'accuracy')).toBe(191);
});

test('after Lock-On a hit reaches a flying target, but Growl does not', () => {
  const aimedAt = () => duel(mew('Pound', 'Growl'), mew('Fly'), { p2: { lockOn: true, hiding: 'flying' } });
  expect(damages(aimedAt().play('Pound', 'Fly'))).toEqual([35, 60]);
  expect(setback(aimedAt().play('Growl', 'Fly'))).toBe('failed');
});

test('Foresight lets Normal moves hit a Ghost', () => {
  const battle = duel(mew('Foresight', 'Seismic Toss'), mon('Gengar'));
  expect(['Seismic Toss', 'Foresight', 'Seismic Toss'].map((move) => dealt(battle, move))).toEqual([0, 0, 100]);
});
