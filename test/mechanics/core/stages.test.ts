import { expect, test } from 'vitest';
import { duel, mew, mon } from '../support.js';

test('a stage changes the stored stat by its table', () => {
  const battle = duel(mew('Swords Dance'), mew('Growl'));
  battle.play('Splash', 'Growl');
  expect(battle.p1.active.stats.attack).toBe(Math.floor(298 * 0.66));
  battle.play('Swords Dance', 'Splash');
  expect(battle.p1.active.stats.attack).toBe(298 * 1.5);
});

test('a stage goes no further than 6', () => {
  const battle = duel(mew('Screech'), mew(), { p2: { stages: { defense: -5 } } });
  battle.play('Screech', 'Splash');
  expect(battle.p2.active.stages.defense).toBe(-6);
});

test('with its stat at 999, a two-stage move fails but gains one stage', () => {
  const battle = duel(mon('Machamp', 'Swords Dance'), mew(), { p1: { stages: { attack: 4 } } });
  battle.play('Swords Dance', 'Splash');
  expect(battle.p1.active).toMatchObject({ stages: { attack: 5 }, stats: { attack: 999 } });
});
