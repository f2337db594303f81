import { expect, test } from 'vitest';
import { dealt, duel, mew, setback } from '../support.js';

test("Metronome uses another move, for Metronome's PP", () => {
  const battle = duel(mew('Metronome'), mew());
  expect([dealt(battle, 'Metronome', { metronome: 'Surf' }), battle.p1.pp]).toEqual([81, [15, 61]]);
});

test("Mirror Move uses the foe's last move, and fails without one", () => {
  const battle = duel(mew('Mirror Move'), mew('Surf'));
  expect(setback(battle.play('Mirror Move', 'Surf'))).toBe('failed');
  expect(dealt(battle, 'Mirror Move')).toBe(81);
});

test('Sleep Talk works only in sleep', () => {
  const talker = mew('Sleep Talk', 'Surf');
  expect(dealt(duel(talker, mew(), { p1: { status: 'slp' } }), 'Sleep Talk', { sleepTalk: 2 })).toBe(81);
  expect(setback(duel(talker, mew()).play('Sleep Talk', 'Splash'))).toBe('failed');
});

test('Rest through Sleep Talk heals and resets sleep', () => {
  const battle = duel(mew('Sleep Talk', 'Rest'), mew(), { p1: { hp: 1, sleepTurns: 7 } });
  battle.play('Sleep Talk', 'Splash', { sleepTalk: 2 });
  expect(battle.p1).toMatchObject({ hp: 403, status: 'slp', sleepTurns: 3 });
});
