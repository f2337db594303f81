import { CHOICE_COUNT, createRules, FIRST_SWITCH, FORCED, formatChoice, Gen2Error, parseChoice, PASS } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { rules } from '../support/game.js';
import { duel, eventsOf, refusalOf, throughJson } from '../support/random.js';

const PAIR = [
  ['Mew', 'Splash', 'Baton Pass', 'Explosion'],
  ['Celebi', 'Splash'],
];
const idle = (options?) => duel(PAIR, [['Gengar', 'Splash']], options);
const menus = (battle) => [0, 1].map((side) => battle.choices(side).map(formatChoice));

describe('choices', () => {
  test('are the integers 0 to 11, each with a name', () => {
    const all = Array.from({ length: CHOICE_COUNT }, (_, choice) => choice);
    expect(all.map(formatChoice).join()).toBe(
      'move 1,move 2,move 3,move 4,switch 1,switch 2,switch 3,switch 4,switch 5,switch 6,forced,pass',
    );
    expect(all.map(formatChoice).map(parseChoice)).toEqual(all);
    expect(() => parseChoice('move 5')).toThrow('"move 5" is no choice');
  });

  test('come in frozen lists that are shared', () => {
    expect(idle().choices(0)).toBe(idle().choices(0));
    expect(idle().choices(0)).toSatisfy(Object.isFrozen);
  });

  test('leave a side that is not asked only a pass', () => {
    const battle = idle();
    expect(menus(battle)).toEqual([['move 1', 'move 2', 'move 3', 'switch 2'], ['move 1']]);
    battle.step(1, 0);
    expect([battle.next, battle.turn, menus(battle)]).toEqual(['switch', 1, [['switch 2'], ['pass']]]);
  });

  test.each([3, FIRST_SWITCH, FORCED, PASS, 12, 16, 32, -1, 0.5, NaN, '0', null, undefined])(
    'refuse %o, and nothing changes',
    (choice) => {
      const battle = idle();
      const events = eventsOf(battle);
      expect(refusalOf(() => battle.step(choice, 0))).toMatchObject({ code: 'illegal_choice' });
      expect(refusalOf(() => battle.step(0, choice))).toBeInstanceOf(Gen2Error);
      expect([battle.save(), events]).toEqual([idle().save(), []]);
    },
  );

  test('are listed by a refusal', () => {
    expect(() => idle().step(0, 1)).toThrow('p2 cannot choose move 2 now. It can choose: move 1.');
  });

  test('exist only for sides 0 and 1', () => {
    expect(() => idle().choices(2)).toThrow('A side is 0 or 1, not 2.');
  });
});

describe('the end', () => {
  test('comes with the last knock-out, and no step can follow it', () => {
    const battle = duel([['Mew', 'Explosion']], [['Gengar', 'Splash']]);
    expect([battle.result, battle.endReason]).toEqual([undefined, undefined]);
    battle.step(0, 0);
    expect([battle.result, battle.endReason, battle.next, battle.turn]).toEqual(['p2', 'knockout', 'end', 1]);
    const before = battle.save();
    expect(refusalOf(() => battle.step(PASS, PASS)).code).toBe('battle_over');
    expect(battle.save()).toEqual(before);
  });

  test.each([
    [undefined, 1000],
    [1, 1],
    [7, 7],
  ])('is a tie under a turnLimit of %o, after %i turns', (turnLimit, turns) => {
    const battle = duel(PAIR, PAIR, { turnLimit });
    let steps = 0;
    for (; !battle.result; steps++) battle.step(battle.choices(0).at(-1), battle.choices(1).at(-1));
    expect([battle.result, battle.endReason, battle.turn, steps]).toEqual(['tie', 'turnLimit', turns, turns]);
  });

  test('is a win when the knock-out comes on the last turn allowed', () => {
    const battle = duel([['Mew', 'Explosion']], [['Gengar', 'Splash']], { turnLimit: 1 });
    battle.step(0, 0);
    expect([battle.result, battle.endReason]).toEqual(['p2', 'knockout']);
  });
});

test.each([
  [{ teams: [] }, 'teams, a list of two'],
  [{ seed: undefined }, 'a seed'],
  [{ seed: NaN }, 'a seed'],
  [{ turnLimit: 0 }, 'a turnLimit from 1'],
  [{ teams: [[], []] }, 'The team is empty'],
])('createBattle refuses %o', (options, reason) => {
  expect(() => idle(options)).toThrow(reason);
});

test('a snapshot is plain, frozen and lasting, and does not give the generator away', () => {
  const battle = duel([['Mew', 'Seismic Toss']], [['Snorlax', 'Splash']]);
  const snapshot = battle.snapshot();
  battle.step(0, 0);
  expect([snapshot, battle.snapshot()].map(({ sides }) => sides[1].party[0].hp)).toEqual([523, 423]);
  expect(throughJson(snapshot)).toStrictEqual(snapshot);
  expect(() => (snapshot.sides[0].party[0].pp[0] = 0)).toThrow(TypeError);
  expect(snapshot).not.toHaveProperty('generator');
});

test('a clone and its original do not touch each other', () => {
  const battle = idle();
  const clone = battle.clone();
  clone.step(2, 0);
  expect(battle.save()).toEqual(idle().save());
  expect(clone.next).toBe('switch');
});

test('copyFrom refuses a battle from other rules, or something else', () => {
  expect(refusalOf(() => idle().copyFrom(idle({ under: createRules() }))).code).toBe('other_rules');
  expect(refusalOf(() => idle().copyFrom(undefined)).code).toBe('other_rules');
});

test('rules cannot be changed', () => {
  expect(() => (rules.fingerprint = '')).toThrow(TypeError);
  expect(() => (rules.content.move.get('Pound').power = 250)).toThrow(TypeError);
  expect(() => (rules.quirks.statWrap = false)).toThrow(TypeError);
  expect(() => rules.effects[0].list.push('recoil')).toThrow(TypeError);
});
