import { checkedScenario, checkMod, scenario } from 'gen2vm/testing';
import { expect, it } from 'vitest';
import { dataRules, mod, refusal, rulesWith } from '../mods/support.js';
import { movesUsed } from '../support/game.js';
import { inTheWild, MEW, mon, oddsOf, versus } from './support.js';

it('data alone adds a trainer with its AI and items, a bag item, a ball, a layer and a scoring', async () => {
  const rules = await dataRules({
    effects: [{ name: 'nap', list: ['usedMoveText', 'doTurn'] }],
    aiLayers: ['idle'],
    scorings: { idle: { nap: 3 }, basic: { nap: 'heal' } },
    content: {
      move: [{ name: 'Nap', effect: 'nap' }],
      item: [
        { name: 'Mega Potion', use: { effect: 'heal', amount: 77 } },
        { name: 'Giga Ball', use: { effect: 'ball', amount: 400 } },
      ],
      trainerClass: [{ name: 'Sleeper', ai: ['basic', 'idle'], items: ['Mega Potion'] }],
      trainer: [{ name: 'Rip', trainerClass: 'Sleeper', party: [mon('Snorlax', 50, ['Nap', 'Tackle'])] }],
    },
  });
  const oddsAt = (hp) =>
    oddsOf(
      scenario({
        rules,
        party: [MEW],
        trainer: 'Rip',
        position: ({ sides }) => (sides[1].party[0].hp = hp ?? sides[1].party[0].hp),
      }),
    );
  expect([oddsAt(), oddsAt(200), oddsAt(1)]).toEqual([{ Tackle: 1 }, { Nap: 1 }, { 'Mega Potion': 1 }]);

  const game = inTheWild({ ...MEW, hp: 1 }, mon('Onix', 5), { rules, bag: { 'Mega Potion': 1, 'Giga Ball': 1 } });
  game.play('item Mega Potion 1');
  game.play('item Giga Ball');
  expect([game.p1.hp, game.battle.endReason]).toEqual([78, 'caught']);
});

it('code adds a layer and a bag effect', () => {
  const rules = rulesWith((host) => {
    host.registerAiLayer('last', (_, candidates) => void candidates.at(-1).favour++);
    host.registerBagEffect('sting', { works: () => true, run: (turn) => turn.hurt(turn.target, 500, 'sting') });
    host.registerContent('item', { name: 'Pin', use: { effect: 'sting' } });
  });
  const game = versus(MEW, mon('Onix', 5, ['Splash', 'Harden']), { ai: ['last'] }, { rules, bag: { Pin: 1 } });
  expect(movesUsed(game.play('Splash'))).toContain('Harden');
  expect(movesUsed(game.play('item Pin'))).toEqual([]);
  expect(game.battle.result).toBe('p1');
});

it('a scoring for an effect that does not exist is refused', () => {
  expect(refusal(() => rulesWith((host) => host.registerScoring('slep', 1)))).toMatch(/unknown_name.*"slep".*sleep/);
});

it("check finds a layer's fault, and writes the story battle that shows it", () => {
  const faulty = mod('faulty', (host) =>
    host.registerAiLayer('greedy', ({ user }, [first]) => void (first.favour += user.item.number)),
  );
  const [finding] = checkMod(faulty, { runs: 200 }).findings;
  expect([finding.kind, finding.message]).toEqual(['threw', expect.stringContaining('AI layer "greedy"')]);
  expect(finding.scenario).toContain("trainer: { ai: ['greedy']");
  const game = checkedScenario({ mod: faulty, party: [MEW], trainer: { party: [MEW], ai: ['greedy'] } });
  expect(() => game.play('Splash')).toThrow('AI layer "greedy"');
});

it("a mod's damage hook is asked afresh by each layer that estimates", () => {
  const rules = rulesWith((host) =>
    host.on('damage', (turn, _, damage) => (turn.move.name === 'Pound' && turn.chance('surge', 1, 2) ? 900 : damage)),
  );
  const game = versus(MEW, mon('Onix', 20, ['Pound', 'Slam']), { ai: ['aggressive', 'risky'] }, { rules });
  // Pound is chosen if it surges for either layer. One roll for both would give a half.
  expect(oddsOf(game)).toEqual({ Pound: 0.75, Slam: 0.25 });
});

it('a layer can change only the favour of its candidates', () => {
  const rules = rulesWith((host) =>
    host.registerAiLayer('vandal', (_, candidates) => {
      candidates[1].favour++;
      for (const candidate of candidates.splice(0)) Object.assign(candidate, { slot: 0, move: undefined });
    }),
  );
  const game = versus(MEW, mon('Onix', 5, ['Harden', 'Tackle']), { ai: ['vandal'] }, { rules });
  expect([oddsOf(game), oddsOf(game)]).toEqual([{ Tackle: 1 }, { Tackle: 1 }]);
});

it('the layers follow a change of moves at once', () => {
  const game = versus(mon('Onix', 50, ['Harden', 'Tackle']), mon('Ditto', 50, ['Transform']), { ai: ['offensive'] });
  game.play('Harden', 'Transform');
  expect(oddsOf(game)).toEqual({ Tackle: 1 });
});

it('a layer is given only the moves that it concerns, and is passed over with none', () => {
  const rules = rulesWith((host) =>
    host.registerAiLayer(
      'fiery',
      (_, [first]) => void first.favour++,
      ({ type }) => type.name === 'Fire',
    ),
  );
  const oddsWith = (moves) => oddsOf(versus(MEW, mon('Vulpix', 5, moves), { ai: ['fiery'] }, { rules }));
  expect([oddsWith(['Tackle', 'Ember']), oddsWith(['Tackle', 'Roar'])]).toEqual([
    { Ember: 1 },
    { Tackle: 0.5, Roar: 0.5 },
  ]);
});
