import { expect, test } from 'vitest';
import { damages, dealt, duel, mew } from '../support.js';

test.each([
  ['Earthquake', 'underground', 'Dig', 86],
  ['Gust', 'flying', 'Fly', 35],
  ['Twister', 'flying', 'Fly', 35],
])('%s deals double to a target that is %s', (move, hiding, foeMove, damage) => {
  expect(damages(duel(mew(move), mew(foeMove), { p2: { hiding } }).play(move, foeMove))[0]).toBe(2 * damage);
});

test('Stomp deals double after Minimize', () => {
  const battle = duel(mew('Stomp'), mew('Minimize'));
  battle.play('Splash', 'Minimize');
  expect(dealt(battle, 'Stomp')).toBe(2 * 56);
});

test('Pursuit strikes a Pokémon before it leaves, for double', () => {
  const battle = duel(mew('Pursuit'), [mew(), mew()]);
  battle.play('Pursuit', 'switch 2');
  expect(battle.p2.party.map(({ hp }) => hp)).toEqual([403 - 2 * 70, 403]);
});

test('it is not doubled against Baton Pass', () => {
  const battle = duel(mew('Pursuit'), [mew('Baton Pass'), mew()]);
  battle.play('Pursuit', 'Baton Pass', { speedTie: false });
  expect(damages(battle.play('pass', 'switch 2'))).toEqual([70]);
});
