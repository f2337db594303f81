import { scenario } from 'gen2vm/testing';
import { expect, it } from 'vitest';
import { ofType } from '../../support/game.js';
import { exampleRules, mon } from '../support.js';

const rules = await exampleRules('rebalance');

/** The events of a Haymaker that follows these moves. */
function haymakerAfter(...moves) {
  const battle = scenario({ rules, p1: [mon('Mew', ['Wind Up', 'Haymaker'])], p2: [mon('Slowbro')] });
  for (const move of moves) battle.play(move, 'Splash');
  return battle.play('Haymaker', 'Splash');
}
const damageAfter = (...moves) => ofType(haymakerAfter(...moves), 'damage')[0].amount;

it('doubles a Haymaker straight after Wind Up, and says so', () => {
  expect(damageAfter('Wind Up')).toBe(2 * damageAfter());
  expect(haymakerAfter('Wind Up')).toContainEqual({ type: 'message', text: 'Mew swings with all its might!' });
});

it('doubles no later one', () => {
  expect([damageAfter('Wind Up', 'Splash'), damageAfter('Wind Up', 'Haymaker')]).toEqual([
    damageAfter(),
    damageAfter(),
  ]);
});

it("lowers Snorlax's HP, and takes Haymaker's accuracy from its prefab", () => {
  expect(rules.buildTeam([mon('Snorlax')])[0].stats[0]).toBe(483);
  expect(rules.content.move.get('Haymaker').accuracy).toBe(85);
});
