import { expect, test } from 'vitest';
import { createRules } from '../../src/index.js';
import { COMMANDS, translate } from '../../src/node/import/lists/translate.js';

const listOf = (commands, effect) => translate(commands.split(' '), effect);

test("each of the cartridge's commands becomes commands that the engine has", () => {
  const names = [...COMMANDS.keys()].filter((name) => name !== 'EndLoop');
  const lists = names.map((name) =>
    listOf(`Critical DamageStats ${name} DoTurn Charge Rampage UnleashEnergy FutureSight EndLoop`),
  );
  expect(lists.filter(({ problem }) => problem)).toEqual([]);
  for (let first = 0; first < lists.length; first += 90) {
    const register = (host) =>
      lists.slice(first, first + 90).forEach(({ list }, index) => host.registerMoveEffect(`own${index}`, list));
    expect(() => createRules({ mods: [{ id: 'lists', register }] })).not.toThrow();
  }
});

test("a skip leads past the command that the cartridge looks for, and Skull Bash's tail runs on its first turn", () => {
  const commands = 'CheckCharge DoTurn Charge Heal EndTurn SpeedUp';
  const [check, label] = [
    ['checkCharge', 'afterCharge'],
    ['label', 'afterCharge'],
  ];
  expect(listOf(commands, 'skullBash').list).toEqual([
    check,
    'doTurn',
    'charge',
    ['raiseStat', 'speed', 1],
    'endMove',
    label,
    'heal',
  ]);
  expect(listOf(commands).list).toEqual([check, 'doTurn', 'charge', 'endMove', label, 'heal']);
});

test('a loop goes back to the critical hit, as often as its effect says', () => {
  const list = (effect) => listOf('StartLoop CheckHit Critical ApplyDamage EndLoop', effect).list;
  expect(list('doubleHit')).toEqual([
    'checkHit',
    ['label', 'hit'],
    'critical',
    'dealDamage',
    ['repeatHit', 'twice', 'hit'],
  ]);
  expect(list().at(-1)).toEqual(['repeatHit', 'twoToFive', 'hit']);
});

test.each([
  ['SwitchTurn SpeedUp SwitchTurn', 'uses SwitchTurn'],
  ['CheckRampage DoTurn', 'CheckRampage has nowhere'],
  ['StartLoop ApplyDamage EndLoop', 'EndLoop has nowhere'],
  ['Critical TripleKick DamageCalc', 'fetches the stats'],
])('%s is not translated', (commands, problem) => {
  expect(listOf(commands).problem).toMatch(problem);
});
