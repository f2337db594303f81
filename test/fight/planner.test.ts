import { BOTS, fight, playBattle, plannerBot } from 'gen2vm';
import { expect, test } from 'vitest';
import { shortfall, SMALL_FIGHTS } from '../../bench/small-fights.js';
import { Seat } from '../../src/sim/bots/seat.js';
import { rules } from '../support/game.js';

const playerOf = (...party) => ({ party, boxed: [] });

test('it heals at the right moment, to within two points of the optimum', () => {
  const { gaps } = shortfall(rules, SMALL_FIGHTS['When to heal'], [plannerBot({ effort: 30 }), BOTS.greedy], 8);
  expect(gaps[0]).toBeLessThan(0.02);
  expect(gaps[1]).toBeGreaterThan(0.2);
});

test("its choice and its values owe nothing to the battle's own rolls", () => {
  const party = [{ species: 'Quilava', level: 18, moves: ['Ember', 'Smokescreen', 'Leer', 'Fire Blast'] }];
  const [first, second] = [1, 2].map((seed) => {
    const battle = rules.createStoryBattle({ party, trainer: 'Whitney', seed });
    let advice;
    const choose = (decision) => (advice = plannerBot().advise(decision))[0].choice;
    new Seat({ name: 'adviser', choose }, battle, 0, 'the same').choose();
    return advice;
  });
  expect(first).toHaveLength(4);
  expect(second).toEqual(first);
});

test('for a flawless win it takes out a Pokémon that is about to fall', () => {
  const player = playerOf(
    { species: 'Slowpoke', level: 5, moves: ['Tackle'], hp: 1 },
    { species: 'Tyranitar', level: 60, moves: ['Crunch'] },
  );
  const options = { rules, player, opponents: ['trainer:Falkner'], lead: '1', battles: 5, seed: 1 };
  expect(fight({ ...options, goal: 'flawless' }).flawless).toBe(5);
});

test('for a catch it weakens the foe, spares it, and throws the better ball', () => {
  const player = playerOf({ species: 'Scyther', level: 40, moves: ['Slash', 'False Swipe'] });
  const bag = { 'Poke Ball': 30, 'Ultra Ball': 30 };
  const run = fight({ rules, player, opponents: ['wild:Onix:10'], bag, bot: 'planner:40', battles: 4, seed: 1 });
  expect(run).toMatchObject({ goal: 'catch', caught: 4 });
  expect(run.items.map(({ used }) => used.value)).toEqual([0, run.ballsToCatch.mean.value]);
  expect(run.line[0]).toContain('False Swipe');
});

test('it refuses a link battle', () => {
  const { members } = rules.trainerTeam('Whitney');
  const battle = rules.createBattle({ teams: [members, members], seed: 1 });
  expect(() => playBattle(battle, [plannerBot(), BOTS.random], 1)).toThrow('story battles only');
});
