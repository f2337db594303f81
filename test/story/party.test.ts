import { expAtLevel, healed } from 'gen2vm';
import { expect, it } from 'vitest';
import { ofType, rules } from '../support/game.js';
import { choicesOf, MEW, mon, versus } from './support.js';

const almost = (species, level, moves, rest = {}) =>
  mon(species, level - 1, moves, { exp: expAtLevel(rules.content.species.get(species), level) - 1, ...rest });

function won(party, move = 'Tackle') {
  const game = versus(party, mon('Magikarp', 5), {}, { position: ({ sides }) => (sides[1].party[0].hp = 1) });
  game.play(move);
  return game;
}

it('a party may start hurt, and its first member with HP leads', () => {
  const game = versus([{ ...MEW, hp: 0 }, mon('Onix', 20, ['Tackle'], { hp: 7, status: 'psn', pp: [2] })], MEW);
  expect([game.p1.species, game.p1.hp, game.p1.status]).toEqual(['Onix', 7, 'psn']);
  expect(healed(game.battle.party[1])).toMatchObject({ hp: game.p1.maxHp, status: '', pp: [56] });
});

it('a new level brings stored stats up to date, and teaches a move', () => {
  const game = won(almost('Cyndaquil', 12, ['Tackle'], { stats: [30, 9, 9, 9, 9, 9] }));
  const told = ['experience', 'level', 'learn'].map((type) => ofType(game.events, type)[0]);
  expect(told).toMatchObject([{ amount: 21 }, { level: 12 }, { move: 'Ember', forgot: null }]);
  const [member] = game.battle.aftermath().party;
  expect(member.stats).toEqual(rules.buildTeam([mon('Cyndaquil', 12)])[0].stats);
  expect([member.moves, member.maxPp]).toEqual([
    ['Tackle', 'Ember'],
    [56, 25],
  ]);
});

it('with four moves, it learns one only in place of the move that `replaces` names', () => {
  const moves = ['Tackle', 'Leer', 'Cut', 'Dig'];
  const after = [{}, { Ember: 'Leer' }].map(
    (replaces) => won(almost('Cyndaquil', 12, moves, { replaces })).battle.party[0].moves,
  );
  expect(after).toEqual([moves, ['Tackle', 'Ember', 'Cut', 'Dig']]);
});

it('evolves afterwards, unless the caller declines or it holds an Everstone', () => {
  const { battle } = won(almost('Cyndaquil', 14, ['Tackle']));
  const speciesAfter = (options, of = battle) => of.aftermath(options).party[0].species;
  expect([
    speciesAfter(),
    speciesAfter({ evolve: false }),
    speciesAfter({ evolve: (_, into) => into !== 'Quilava' }),
  ]).toEqual(['Quilava', 'Cyndaquil', 'Cyndaquil']);
  expect(speciesAfter({}, won(almost('Cyndaquil', 14, ['Tackle'], { item: 'Everstone' })).battle)).toBe('Cyndaquil');
});

it('the bag offers only what would do something, and goes on to the next battle with the party', () => {
  const party = [MEW, mon('Onix', 20, ['Tackle'], { hp: 0 })];
  const game = versus(party, mon('Magikarp', 5), {}, { bag: { Potion: 1, Revive: 1, Repel: 2, 'Poke Ball': 5 } });
  expect(choicesOf(game)).toEqual(['move 1', 'move 2', 'item Revive 2']);
  expect(ofType(game.play('item Revive 2'), 'restore')).toMatchObject([{ slot: 1, name: 'Onix' }]);
  expect(choicesOf(game)).toEqual(['move 1', 'move 2', 'switch 2', 'item Potion 2']);
  game.play('Psychic');
  const { party: left, bag } = game.battle.aftermath();
  expect(bag).toEqual({ Potion: 1, Revive: 0, Repel: 2, 'Poke Ball': 5 });
  expect(rules.createStoryBattle({ party: left, bag, trainer: 'Falkner', seed: 1 }).party).toEqual(left);
});

it('one that Pursuit knocks out as it leaves has its status when it is revived, but for a fix', () => {
  const fix = { id: 'fix', register: (host) => host.setQuirk('pursuitKeepsStatus', false) };
  const foe = mon('Umbreon', 50, ['Pursuit', 'Splash']);
  const revived = (party, mods = []) => {
    const game = versus(party, foe, {}, { mods, bag: { Revive: 1 } });
    if (party[0].hp > 0) game.play('switch 2', 'Pursuit');
    const before = game.battle.party;
    game.play('item Revive 1', 'Splash');
    return { before, after: game.battle.party[0] };
  };
  const party = [mon('Abra', 20, ['Splash'], { hp: 1, status: 'slp', sleepCounter: 3 }), MEW];
  const { before, after } = revived(party);
  expect(after).toMatchObject({ hp: after.stats[0] >> 1, status: 'slp', sleepCounter: 3 });
  expect(revived(before).after).toEqual(after);
  expect(revived(party, [fix]).after.status).toBe('');
});
