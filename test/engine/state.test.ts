import fc from 'fast-check';
import { createRules } from 'gen2vm';
import { editBattle } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { identityOf, listDifferences, takeDifference } from '../../src/odds/differences.js';
import { byteAt, nonZeroBytes, withByte } from '../../src/state/bytes.js';
import { isCounts } from '../../src/state/generated.js';
import { isSecret, unpackSecret } from '../../src/state/secret.js';
import { POINTS } from '../../src/vm/hook-points.js';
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

test('a position lists as one state, however it was reached', () => {
  const spread = (value) => (isCounts(value) ? Object.values(value) : identityOf(value));
  const shown = (value) =>
    [spread(value)].flat().map((part) => (isSecret(part) ? unpackSecret(part) : (part?.name ?? part)));
  forAll(100, plans, (plan) => {
    const battle = playOn(start(plan), plan.picks);
    const add = (_owner, _cell, value, other) => expect(shown(value)).toEqual(shown(other));
    listDifferences(rules.restoreBattle(throughJson(battle.save())).field, battle.field, { add });
  });
});

test("a position's differences from its start turn the start into it", () => {
  forAll(100, plans, (plan) => {
    const origin = start(plan);
    const [battle, rebuilt] = [playOn(origin.clone(), plan.picks), origin.clone()];
    const add = (owner, cell, value) => takeDifference(rebuilt.field, owner, cell, value);
    listDifferences(battle.field, origin.field, { add });
    rebuilt.field.changed();
    expect(rebuilt.save().state).toEqual(battle.save().state);
  });
});

test('a hook point that is passed over misses nothing', () => {
  // A hook with no condition makes its point due for everyone, always.
  const register = (host) => Object.keys(POINTS).forEach((point) => host.on(point, () => {}));
  const wakeful = createRules({ mods: [{ id: 'idle', register }] });
  forAll(100, plans, (plan) => {
    const stateUnder = (under) => playOn(under.createBattle(plan), plan.picks).save().state;
    expect(stateUnder(rules)).toEqual(stateUnder(wakeful));
  });
});

test('a select hook that changes the move costs the same PP in a battle and in its restored save', () => {
  const register = (host) => host.on('select', (turn, self) => void (self.selectedMove = turn.dex.move.get('Pound')));
  const under = createRules({ mods: [{ id: 'blunt', register }] });
  const battle = duel([['Mew', 'Mimic']], [['Mew', 'Splash']], { under });
  const restored = under.restoreBattle(battle.save());
  for (const each of [battle, restored]) each.step(0, 0);
  expect([battle, restored].map((each) => each.snapshot().sides[0].party[0].pp)).toEqual([[15], [15]]);
});

test("a member's level, stats and moves can change in a battle, and a save keeps the change", () => {
  const battle = duel([['Mew', 'Splash']], [['Mew', 'Splash']]);
  const [changed] = rules.buildTeam([{ species: 'Mew', level: 50, moves: ['Pound'] }]);
  battle.field.p1.active.pokemon.become(changed);
  const { party, active } = rules.restoreBattle(throughJson(battle.save())).snapshot().sides[0];
  expect(party[0]).toMatchObject({ level: 50, hp: 206, maxHp: 206, moves: ['Pound'] });
  expect(active).toMatchObject({ moves: ['Pound'], rawStats: { attack: 151 } });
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
