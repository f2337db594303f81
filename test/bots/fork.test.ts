import { createRules, PASS } from 'gen2vm';
import { scenario } from 'gen2vm/testing';
import { describe, expect, test, vi } from 'vitest';
import { exampleTeam, rules } from '../support/game.js';
import { mon, seeds, tally } from './support.js';

const FORKS = 600;
const forksOf = (battle, count = FORKS) => seeds(count).map((seed) => battle.fork(0, seed).snapshot());

/** Forks that are equal seed for seed have the same distribution. */
function expectSameForks(one, other) {
  expect(one.save()).not.toEqual(other.save());
  for (const seed of seeds(20)) expect(one.fork(0, seed).save()).toEqual(other.fork(0, seed).save());
}

/** Each share is within five standard deviations, which a fair draw misses about once in a million. */
function expectShares(values, weights) {
  const counts = tally(values);
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  expect(Object.keys(counts).sort()).toEqual(Object.keys(weights).sort());
  for (const [value, weight] of Object.entries(weights)) {
    const expected = (values.length * weight) / total;
    expect(Math.abs(counts[value] - expected)).toBeLessThan(5 * Math.sqrt(expected));
  }
}

describe('future rolls', () => {
  const start = (seed) => rules.createBattle({ teams: [exampleTeam('offense'), exampleTeam('balance')], seed });

  test("a fork has the battle's position and nothing of its seed", () => {
    expect(start('a').fork(0, 1).snapshot()).toEqual(start('a').snapshot());
    expect(start('a').fork(0, 1).openingEvents()).toEqual([]);
    expectSameForks(start('a'), start('b'));
  });

  test("not even the battle's own seed gives the battle's own rolls", () => {
    expect(start(1).fork(0, 1).save().state.generator).not.toEqual(start(1).save().state.generator);
  });

  test('playing a fork leaves the battle alone and tells no subscriber', () => {
    const [battle, reused, handler] = [start(1), start(2), vi.fn()];
    const before = battle.save();
    battle.subscribe(handler);
    reused.subscribe(handler);
    expect(battle.fork(1, 'x', reused)).toBe(reused);
    expect(reused.save()).toEqual(battle.fork(1, 'x').save());
    for (const fork of [reused, battle.fork(0, 'x')]) fork.step(0, 0);
    expect(handler).not.toHaveBeenCalled();
    expect(battle.save()).toEqual(before);
  });

  test('bad arguments are refused', () => {
    const battle = start(1);
    const alien = createRules().createBattle({ teams: battle.teams, seed: 1 });
    expect(() => battle.fork(2, 1)).toThrow('A side is 0 or 1');
    expect(() => battle.fork(0)).toThrow('needs a seed');
    expect(() => battle.fork(0, 1, battle)).toThrow('another battle');
    expect(() => battle.fork(0, 1, alien)).toThrow('same rules');
  });
});

describe('secret countdowns', () => {
  function afterUsing(move, forced, turnsWaited = 0) {
    const story = scenario({ p1: [mon('Jolteon', 'Splash', move)], p2: [mon('Snorlax', 'Harden', 'Splash')] });
    story.play('Splash', 'Harden');
    story.play(move, 'Harden', forced);
    for (let turn = 0; turn < turnsWaited; turn++) story.play('Splash', 'Harden');
    return story.battle;
  }

  test.each([
    ['Spore', 'sleepTurns', 2, 6],
    ['Confuse Ray', 'confusionTurns', 2, 5],
    ['Disable', 'disableTurns', 2, 8],
    ['Encore', 'encoreTurns', 3, 6],
    ['Wrap', 'trapTurns', 3, 6],
    ['Bide', 'bideTurns', 2, 3],
    ['Thrash', 'rampageTurns', 1, 2],
  ])('a fork does not tell a short %s from a long one', (move, roll, short, long) => {
    expectSameForks(afterUsing(move, { [roll]: short }), afterUsing(move, { [roll]: long }));
  });

  test('sleep is drawn evenly from the lengths that fit the turns already slept', () => {
    const sleepOf = ({ sides }) => sides[1].party[0].sleepTurns;
    const battle = afterUsing('Spore', { sleepTurns: 4 }, 2);
    expectShares(forksOf(battle).map(sleepOf), { 1: 1, 2: 1, 3: 1, 4: 1 });
    expectShares(forksOf(battle.fork(0, 'again')).map(sleepOf), { 1: 1, 2: 1, 3: 1, 4: 1 });
  });

  test("Rest's sleep is known to both, so it stays", () => {
    const story = scenario({ p1: [mon('Jolteon', 'Tackle')], p2: [mon('Snorlax', 'Rest')] });
    story.play('Tackle', 'Rest');
    expect(story.p2.status).toBe('slp');
    expect(forksOf(story.battle, 20)).toEqual(Array(20).fill(story.snapshot()));
  });

  test.each(['pokemon', 'active', 'side', 'field'])("a mod's secret on the %s is redrawn", (scope) => {
    const register = (host) => {
      const fuse = host.registerCondition({ name: 'fuse', scope, turns: 9 });
      host.registerEffectCommand('light', (turn) => void fuse.start(turn, turn.user, turn.secretTurns('fuse', 3, 9)));
      host.registerMoveEffect(0xf0, ['light']);
      host.patchContent('move', 'Splash', { effect: 0xf0 });
    };
    const modded = createRules({ mods: [{ id: 'fuse', register }] });
    const [short, long] = [3, 9].map((fuse) => {
      const story = scenario({ rules: modded, p1: [mon('Mew', 'Splash')], p2: [mon('Mew', 'Harden')] });
      story.play('Splash', 'Harden', { fuse });
      return story.battle;
    });
    expectSameForks(short, long);
  });
});

describe("the foe's pending move", () => {
  const pendingOf = ({ sides }) => sides[1].active.selectedMove;

  function paused(foe, choice, { first, forced, passer = 'Jolteon', ...options } = {}) {
    const p1 = [mon(passer, 'Baton Pass', 'Splash'), mon('Blissey', 'Splash')];
    const story = scenario({ p1, p2: [foe], ...options });
    if (first) story.play('Splash', first);
    story.play('Baton Pass', choice, forced);
    expect(story.battle.next).toBe('switch');
    return story.battle;
  }

  const snorlax = mon('Snorlax', 'Tackle', 'Quick Attack', 'Earthquake', 'Vital Throw');

  test('is any that it could have chosen and still gone second', () => {
    expectSameForks(paused(snorlax, 'Tackle'), paused(snorlax, 'Earthquake'));
    expectShares(forksOf(paused(snorlax, 'Tackle')).map(pendingOf), { Tackle: 1, Earthquake: 1, 'Vital Throw': 1 });
  });

  test('is never one without PP', () => {
    const position = (draft) => (draft.sides[1].active.pp[2] = 0);
    expectShares(forksOf(paused(snorlax, 'Tackle', { position })).map(pendingOf), { Tackle: 1, 'Vital Throw': 1 });
  });

  test('has low priority if the foe is faster, and is twice as likely to in a speed tie', () => {
    const jolteon = mon('Jolteon', 'Tackle', 'Vital Throw');
    expectShares(forksOf(paused(jolteon, 'Vital Throw', { passer: 'Snorlax' }), 50).map(pendingOf), {
      'Vital Throw': 1,
    });
    expectShares(forksOf(paused(jolteon, 'Vital Throw')).map(pendingOf), { Tackle: 1, 'Vital Throw': 2 });
  });

  test('is the one that the fork then plays and pays for', () => {
    const battle = paused(snorlax, 'Tackle');
    for (const seed of seeds(10)) {
      const fork = battle.fork(0, seed);
      const slot = snorlax.moves.indexOf(pendingOf(fork.snapshot()));
      const { pp } = fork.snapshot().sides[1].active;
      fork.step(5, PASS);
      expect(fork.snapshot().sides[1].active.pp).toEqual(pp.with(slot, pp[slot] - 1));
    }
  });

  test.each(['Rage', 'Fury Cutter'])('is not given away by a %s that goes on', (move) => {
    const foe = mon('Snorlax', move, 'Tackle');
    expectSameForks(paused(foe, move, { first: move }), paused(foe, 'Tackle', { first: move }));
  });

  test('is hidden in the same way after a U-turn', () => {
    const register = (host) => {
      host.registerEffectCommand('leave', (turn) => void turn.requestSwitch());
      host.registerMoveEffect(0xf0, ['leave']);
      host.patchContent('move', 'Baton Pass', { effect: 0xf0 });
    };
    const options = { rules: createRules({ mods: [{ id: 'u-turn', register }] }) };
    expectSameForks(paused(snorlax, 'Tackle', options), paused(snorlax, 'Earthquake', options));
  });

  test('stays for the side that chose it, and once it has been used', () => {
    const [pending, used] = [paused(snorlax, 'Earthquake'), paused(snorlax, 'Quick Attack')];
    for (const seed of seeds(20)) {
      expect(pending.fork(1, seed).snapshot()).toEqual(pending.snapshot());
      expect(used.fork(0, seed).snapshot()).toEqual(used.snapshot());
    }
  });
});
