import { expect, test } from 'vitest';
import { duel, mew, mon } from '../support.js';

const snared = (foe) => {
  const battle = duel(mew('Rapid Spin'), foe, { p1: { spikes: true, leechSeed: true, wrapTurns: 4 } });
  battle.play('Rapid Spin', 'Splash');
  return battle.p1;
};

test('Rapid Spin clears Spikes, Leech Seed and Wrap', () => {
  expect(snared(mew())).toMatchObject({ spikes: false, active: { leechSeed: false, wrapTurns: 0 } });
});

test('a Ghost stops it', () => {
  expect(snared(mon('Gengar'))).toMatchObject({ spikes: true, active: { leechSeed: true } });
});
