import { damageOdds, damageRange, scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { duel, gamble, stateOf, total } from './support.js';

const onHp = (hp) => ({ position: ({ sides }) => (sides[1].party[0].hp = hp) });

test('a range is for a plain hit, and the odds count misses and critical hits', () => {
  const battle = duel(['Mega Kick'], ['Splash']);
  const before = stateOf(battle);
  expect(damageRange(battle, 0, 'Strength')).toEqual({ min: 113, max: 133, exact: true });
  expect(damageRange(battle, 0, 'Strength', { given: { critical: true } }).max).toBe(264);

  const { distribution } = damageOdds(battle, 0, 'Mega Kick');
  expect(distribution[0].value).toBe(0);
  expect(distribution[0].probability).toBeCloseTo(65 / 256, 12);
  expect(total(distribution)).toBeCloseTo(1, 12);
  expect(stateOf(battle)).toBe(before);
});

test('the knock-out chance counts the rolls that are enough', () => {
  const knockOut = (hp) => damageOdds(duel(['Strength'], ['Splash'], onHp(hp)), 0, 'Strength').knockOut;
  expect(knockOut(113)).toBe(1);
  expect(knockOut(133)).toBeCloseTo(17 / 256 + 239 / 256 / 39, 12);
  expect(knockOut(134)).toBeCloseTo(17 / 256, 12);
  expect(knockOut(265)).toBe(0);
});

test('Focus Band takes its share of a sure knock-out', () => {
  const position = ({ sides }) => Object.assign(sides[1].party[0], { hp: 10, item: 'Focus Band' });
  expect(damageOdds(duel(['Strength'], ['Splash'], { position }), 0, 'Strength').knockOut).toBeCloseTo(226 / 256, 12);
});

test.each([
  ['Fly', 2],
  ['Solar Beam', 2],
  ['Future Sight', 3],
])('%s counts the turn on which it lands', (move, turns) => {
  const game = scenario({
    p1: [{ species: 'Snorlax', moves: ['Splash'] }],
    p2: [{ species: 'Mew', moves: [move, 'Splash'] }],
  });
  const { max } = damageRange(game.battle, 1, move);
  game.play('Splash', move);
  for (let turn = 1; turn < turns; turn++) game.play('Splash', turns === 2 ? move : 'Splash');
  expect(max).toBeGreaterThan(0);
  expect(game.p1.maxHp - game.p1.hp).toBe(max);
});

test('damage to a substitute counts, but knocks nobody out', () => {
  const position = ({ sides }) => Object.assign(sides[1].active, { substitute: 120 });
  const odds = damageOdds(duel(['Strength'], ['Splash'], { position }), 0, 'Strength');
  expect(odds).toMatchObject({ min: 113, max: 120, knockOut: 0 });
});

test('a move with no PP left still has a range', () => {
  const position = ({ sides }) => (sides[0].active.pp[0] = 0);
  expect(damageRange(duel(['Strength', 'Splash'], ['Splash'], { position }), 0, 'Strength').max).toBe(133);
});

test("a mod's range is not taken from the ends of the damage roll", () => {
  const peaksInTheMiddle = (turn) => (turn.damage = 100 - Math.abs(turn.range('damage', 217, 255) - 230));
  const battle = duel(['Gamble'], ['Splash'], { mods: [gamble(peaksInTheMiddle, 'applyDamage')] });
  expect(damageRange(battle, 0, 'Gamble')).toEqual({ min: 75, max: 100, exact: true });
});

test('a search that threw does not spoil the next', () => {
  const battle = duel(['Strength'], ['Splash']);
  expect(() => damageOdds(battle, 0, 'Strength', { given: { damage: 1 } })).toThrow('cannot be 1');
  expect(damageRange(battle, 0, 'Strength').max).toBe(133);
});

test('a budget that reaches no outcome gives no range', () => {
  const odds = damageOdds(duel(['Strength'], ['Splash']), 0, 'Strength', { budget: 1 });
  expect(odds).toMatchObject({ min: NaN, max: NaN, exact: false, unexplored: 1 });
});

test('a wrong side, move or moment is refused', () => {
  const battle = duel(['Strength'], ['Splash'], onHp(1));
  expect(() => damageOdds(battle, 2, 'Strength')).toThrow('A side is 0 or 1');
  expect(() => damageOdds(battle, 0, 'Strenght')).toThrow('Did you mean "Strength"?');
  battle.step(0, 0);
  expect(() => damageOdds(battle, 0, 'Strength')).toThrow('at the start of a turn');
});
