import { expect, it } from 'vitest';
import { rules } from '../support/game.js';
import { refusalOf, throughJson } from '../support/random.js';
import { MEW, mon } from './support.js';

const create = (options = {}) => rules.createStoryBattle({ party: [MEW], trainer: 'Whitney', seed: 1, ...options });

it.each([
  [{ badges: ['Zefyr'] }, 'There is no badge "Zefyr". Did you mean "Zephyr"?'],
  [{ bag: { Potoin: 1 } }, /Potoin.*Potion/],
  [{ bag: { Potion: -1 } }, 'count of Potion must be a whole number'],
  [{ party: [{ ...MEW, hp: 0 }] }, 'nobody can fight'],
  [{ party: [{ ...MEW, exp: 5 }] }, 'at level 50 its exp'],
  [{ party: [{ ...MEW, status: 'sad' }] }, 'status must be'],
  [{ trainer: 'Witney' }, /Witney.*Whitney/],
  [{ trainer: { party: [MEW], ai: ['clever'] } }, 'There is no AI layer "clever"'],
  [{ trainer: { party: [MEW], items: ['Revive'] } }, 'A trainer has no use for Revive.'],
  [{ wild: mon('Abra', 5) }, 'either a trainer or a wild Pokémon'],
  [{ style: 'swap' }, 'Use one of: shift, set.'],
  [{ badge: [] }, /no field "badge".*badges/],
])('%j is refused', (options, message) => {
  expect(() => create(options)).toThrow(message);
});

it.each([
  ['item Potion 1', 'p1 cannot choose item Potion 1: it would do nothing.'],
  ['item Potion', 'it takes a party slot'],
  ['item Potion 2', 'that slot is empty'],
  ['item Ether 1 1', 'there is none in the bag'],
  ['item Repel', 'it has no use in battle'],
  ['run', 'p1 cannot choose run now. It can choose: move 1, move 2.'],
  ['stay', 'p1 cannot choose stay now'],
])('the choice "%s" is refused, and changes nothing', (text, message) => {
  const battle = create({ bag: { Potion: 1, Repel: 1 } });
  const before = battle.save();
  expect(refusalOf(() => battle.step(battle.parseChoice(text)))).toMatchObject({
    code: 'illegal_choice',
    message: expect.stringContaining(message),
  });
  expect(battle.save()).toEqual(before);
});

it('there is no aftermath before the end', () => {
  expect(refusalOf(() => create().aftermath()).code).toBe('battle_not_over');
});

it('a save whose bag has grown is damaged', () => {
  const saved = throughJson(create({ bag: { Potion: 1 } }).save());
  saved.story.bags[0].Potion = 2;
  expect(refusalOf(() => rules.restoreBattle(saved)).code).toBe('invalid_save');
});

it('a story battle and a link battle cannot be copied into each other', () => {
  const link = rules.createBattle({ teams: [[MEW], [MEW]], seed: 1 });
  expect([refusalOf(() => link.copyFrom(create())).code, refusalOf(() => create().copyFrom(link)).code]).toEqual([
    'other_rules',
    'other_rules',
  ]);
});
