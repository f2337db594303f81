import fc from 'fast-check';
import { createRules } from 'gen2vm';
import { editBattle } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { byteAt, nonZeroBytes, withByte } from '../../src/state/bytes.js';
import { movesUsed, rules } from '../support/game.js';
import { duel, eventsOf, forAll, plans, playOn, start, throughJson } from '../support/random.js';

test('four bytes share a cell without touching each other', () => {
  const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255));
  forAll(500, fc.tuple(byte, byte, byte, byte), (bytes) => {
    const cell = bytes.reduce((packed, value, index) => withByte(packed, index, value), -1);
    expect(bytes.map((_, index) => byteAt(cell, index))).toEqual(bytes);
    expect(nonZeroBytes(cell)).toBe(bytes.reduce((mask, value, index) => mask | (Math.sign(value) << index), 0));
  });
});

test('a position has one array, however it was reached', () => {
  const plainCells = ({ field }) => [...field.cells].filter((_, at) => !field.layout.countdowns.includes(at));
  forAll(100, plans, (plan) => {
    const battle = playOn(start(plan), plan.picks);
    expect(plainCells(rules.restoreBattle(throughJson(battle.save())))).toEqual(plainCells(battle));
  });
});

test('a hook point that sleeps misses nothing', () => {
  forAll(100, plans, (plan) => {
    const wakeful = start(plan);
    playOn(wakeful, plan.picks, () => wakeful.field.refresh());
    expect(playOn(start(plan), plan.picks).save()).toEqual(wakeful.save());
  });
});

test("a condition that an item's hook starts runs later at the same point", () => {
  const register = (host) => {
    const glow = host.registerCondition({
      name: 'glow',
      scope: 'active',
      order: 10,
      hooks: { endOfTurn: (turn) => turn.say('glowing') },
    });
    host.registerHeldEffect('lamp', { endOfTurn: (turn, self) => void glow.start(turn, self) });
    host.patchContent('item', 'Leftovers', { held: 'lamp' });
  };
  const under = createRules({ mods: [{ id: 'lamp', register }] });
  const teams = [[{ species: 'Mew', item: 'Leftovers', moves: ['Splash'] }], [{ species: 'Mew', moves: ['Splash'] }]];
  const battle = under.createBattle({ teams, seed: 1 });
  const events = eventsOf(battle);
  battle.step(0, 0);
  expect(events.filter(({ type }) => type === 'message')).toEqual([{ type: 'message', text: 'glowing' }]);
});

test('a copy takes the stats of the team that it copies', () => {
  const battle = duel([['Mew', 'Splash']], [['Mew', 'Splash']]);
  const other = duel([['Shuckle', 'Withdraw']], [['Ditto', 'Transform']]);
  other.step(0, 0);
  battle.copyFrom(other);
  expect(battle.save()).toEqual(other.save());
});

test('PP is never taken for a secret countdown', () => {
  const moves = ['Pound', 'Surf', 'Growl', 'Splash'];
  const withPp = (battle, pp) => editBattle(battle, (draft) => (draft.sides[0].party[0].pp = pp));
  const low = withPp(duel([['Mew', ...moves]], [['Mew', 'Splash']]), [5, 5, 5, 1]);
  expect(withPp(low, [5, 0, 0, 0]).snapshot().sides[0].party[0].pp).toEqual([5, 0, 0, 0]);
});

test("the order follows a move that the foe's select hook has changed", () => {
  const register = (host) =>
    host.on('select', (turn, self) => {
      if (self.side.index === 0) self.foe.selectedMove = turn.dex.move.get('Quick Attack');
    });
  const under = createRules({ mods: [{ id: 'hurry', register }] });
  const battle = duel([['Jolteon', 'Splash']], [['Shuckle', 'Pound']], { under });
  const events = eventsOf(battle);
  battle.step(0, 0);
  expect(movesUsed(events)).toEqual(['Quick Attack', 'Splash']);
});
