import { expect, it } from 'vitest';
import { rules } from '../support/game.js';
import { choicesOf, inTheWild, MEW, mon } from './support.js';

const ending = ({ battle }) => [battle.result, battle.endReason];

it('a ball may fail, and one that holds ends the battle with the Pokémon as it was', () => {
  const game = inTheWild(MEW, mon('Pidgey', 5), { bag: { 'Friend Ball': 2 } });
  game.play('item Friend Ball', 'pass', { catch: false });
  game.play('item Friend Ball');
  expect(ending(game)).toEqual(['p1', 'caught']);
  expect(game.battle.aftermath().caught).toMatchObject({ species: 'Pidgey', level: 5, happiness: 200 });
  expect(game.narration).toMatch(/A wild Pidgey appears[^]*Pidgey breaks free[^]*catches it/);
});

it('the faster Pokémon always gets away, and the slower one by a roll', () => {
  const [fast, slow] = [MEW, mon('Slowpoke', 5)].map((member) => inTheWild(member, mon('Rattata', 30)));
  fast.play('run');
  slow.play('run', 'pass', { escape: false });
  expect([ending(fast), slow.battle.turn]).toEqual([['tie', 'fled'], 2]);
});

it('running is not offered under Mean Look, nor where there is no escape', () => {
  const game = inTheWild(MEW, mon('Zubat', 5, ['Mean Look']));
  game.play('Splash');
  expect(choicesOf(game)).toEqual(['move 1', 'move 2']);
  expect(choicesOf(inTheWild(MEW, { ...mon('Gyarados', 30), inescapable: true }))).not.toContain('run');
});

it('a roaming Pokémon flees in place of its move', () => {
  const game = inTheWild(MEW, mon('Raikou', 40));
  game.play('Splash');
  expect(ending(game)).toEqual(['tie', 'fled']);
});

it("a wild Pokémon's Teleport works whatever it rolls, but for a fix", () => {
  const fix = { id: 'fix', register: (host) => host.setQuirk('wildTeleport', false) };
  const games = [[], [fix]].map((mods) => inTheWild(MEW, mon('Abra', 5, ['Teleport']), { mods }));
  for (const game of games) game.play('Splash', 'Teleport', { levelContest: 0 });
  expect(games.map(({ battle }) => battle.endReason || undefined)).toEqual(['fled', undefined]);
});

it('what is left unsaid of a wild Pokémon is drawn from the seed, and then stands in the setup', () => {
  const wildOf = (seed) =>
    rules.createStoryBattle({ party: [MEW], wild: { species: 'Pidgey', level: 9 }, seed }).setup.wild;
  expect(wildOf(1)).toEqual(wildOf(1));
  expect(wildOf(1).dvs).not.toEqual(wildOf(2).dvs);
  expect(wildOf(1).moves).toEqual(['Tackle', 'Sand Attack', 'Gust']);
});

const caughtAfter = (moves, party, wild, rest = {}) => {
  const game = inTheWild(party, wild, { bag: { 'Master Ball': 1 }, ...rest });
  for (const move of moves) game.play(move, 'Transform');
  game.play('item Master Ball');
  return game.battle.aftermath().caught;
};

it('a Pokémon that has transformed is caught as a fresh Ditto, but for a fix', () => {
  const dvs = { attack: 1, defense: 2, speed: 3, special: 4 };
  const wild = mon('Mew', 30, ['Pound', 'Transform'], { dvs });
  const [ditto] = rules.buildParty([mon('Ditto', 30, ['Transform'], { dvs, statExp: [0, 0, 0, 0, 0] })]);
  expect(caughtAfter(['Splash'], mon('Onix', 5), wild)).toMatchObject({
    species: 'Ditto',
    moves: ['Transform'],
    pp: [10],
    dvs,
    stats: ditto.stats,
    hp: ditto.hp,
    exp: ditto.exp,
  });
  const fix = { id: 'fix', register: (host) => host.setQuirk('caughtAsDitto', false) };
  expect(caughtAfter(['Splash'], mon('Onix', 5), wild, { mods: [fix] }).species).toBe('Mew');
});

it('after a second Transform it is caught with the DVs that the first one copied', () => {
  const shiny = { attack: 10, defense: 10, speed: 10, special: 10 };
  const own = { attack: 0, defense: 1, speed: 2, special: 3 };
  const dvsAfter = (moves) =>
    caughtAfter(
      moves,
      mon('Mew', 50, ['Splash', 'Transform'], { dvs: shiny }),
      mon('Ditto', 30, ['Transform'], { dvs: own }),
    ).dvs;
  expect([dvsAfter(['Splash']), dvsAfter(['Splash', 'Splash'])]).toEqual([own, shiny]);
});
