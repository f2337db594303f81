import { expect, test } from 'vitest';
import { duel, mew, mon, setback } from '../support.js';

test.each([
  ['Ice Beam', 'Delibird', {}],
  ['Ice Beam', 'Mew', { weather: 'sun' }],
  ['Ember', 'Charizard', {}],
  ['Sludge', 'Muk', {}],
])('%s leaves no status on %s in %j', (move, species, position) => {
  const battle = duel(mew(move), mon(species), position);
  battle.play(move, 'Splash', { effectChance: true });
  expect(battle.p2.status).toBe('');
});

test('one status keeps another out', () => {
  const battle = duel(mew('Spore'), mew(), { p2: { status: 'psn' } });
  expect([setback(battle.play('Spore', 'Splash')), battle.p2.status]).toEqual(['failed', 'psn']);
});
