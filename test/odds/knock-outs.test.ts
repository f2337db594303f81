import { scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { knockOutOdds } from '../../src/odds/knock-outs.js';

const { battle } = scenario({
  p1: [{ species: 'Dragonite', moves: ['Sonic Boom'] }],
  p2: [{ species: 'Snorlax', moves: ['Splash'] }],
  position: (draft) => void (draft.sides[1].party[0].hp = 40),
});
const HIT = 229 / 256;
const EXACT = [0, HIT ** 2, HIT ** 2 + 2 * HIT ** 2 * (1 - HIT)];

test('two hits are needed, and either may miss', () => {
  const rows = knockOutOdds(battle, [0, 0], 3);
  expect(rows.every(({ exact }) => exact)).toBe(true);
  rows.forEach(({ faints }, turn) => expect(faints[1]).toBeCloseTo(EXACT[turn], 12));
});

test('past the budget the turns are sampled, and marked so', () => {
  const rows = knockOutOdds(battle, [0, 0], 3, { budget: 1 });
  expect(rows.some(({ exact }) => exact)).toBe(false);
  rows.forEach(({ faints }, turn) => expect(Math.abs(faints[1] - EXACT[turn])).toBeLessThan(0.004));
});
