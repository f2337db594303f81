import { createRules } from 'gen2vm';
import { scenario, stepOdds } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { movesUsed, ofType } from '../support/game.js';
import { choicesOf, MEW, mon, oddsOf, versus } from './support.js';

describe("the trainer's choice of move", () => {
  const pikachu = mon('Pikachu', 50, ['Thunder Wave', 'Thunderbolt', 'Quick Attack', 'Growl']);

  it('is even with no layers', () => {
    expect(Object.values(oddsOf(versus(MEW, pikachu)))).toEqual([0.25, 0.25, 0.25, 0.25]);
  });

  it('leaves out what would plainly fail, under basic', () => {
    const game = versus({ ...MEW, status: 'psn' }, pikachu, { ai: ['basic'] });
    expect(Object.keys(oddsOf(game))).toEqual(['Thunderbolt', 'Quick Attack', 'Growl']);
  });

  it('leaves out what the player is immune to, under status', () => {
    expect(oddsOf(versus(mon('Golem', 50), pikachu, { ai: ['status'] }))).toEqual({ 'Quick Attack': 0.5, Growl: 0.5 });
  });

  it('goes for a knock-out, under risky', () => {
    expect(oddsOf(versus({ ...MEW, hp: 20 }, pikachu, { ai: ['risky'] }))).toEqual({ Thunderbolt: 1 });
  });

  it('is drawn through named rolls, which exact odds follow', () => {
    const game = versus(MEW, mon('Snorlax', 50, ['Splash', 'Harden']), { ai: ['setup'] });
    expect(oddsOf(game)).toEqual({ Harden: 0.75, Splash: 0.25 });
    const { outcomes } = stepOdds(game.battle, 'Splash', 'pass');
    expect(outcomes.map(({ probability }) => probability)).toEqual([0.75, 0.25]);
    expect(movesUsed(game.play('Splash', 'pass', { aiSetup: true }))).toContain('Harden');
  });

  it('can be named in a scenario, but only if the AI can come to it', () => {
    const game = versus(mon('Golem', 50), pikachu, { ai: ['status'] });
    expect(() => game.play('Splash', 'Thunderbolt')).toThrow('p2 never chooses Thunderbolt here. It can choose: Quick');
    expect(movesUsed(game.play('Splash', 'Growl'))).toContain('Growl');
  });
});

it('a trainer heals its best Pokémon before the player moves, and only once', () => {
  const position = ({ sides }) => (sides[1].party[0].hp = 5);
  const game = versus(MEW, mon('Slowbro', 50), { items: ['Potion'] }, { position });
  expect(game.battle.trainerOdds()).toEqual([{ action: 'item', name: 'Potion', slot: null, probability: 1 }]);
  expect(game.play('Splash')[0]).toEqual({ type: 'bag', side: 1, item: 'Potion', slot: 0 });
  expect([game.p2.hp, game.battle.trainerBag, oddsOf(game)]).toEqual([25, { Potion: 0 }, { Splash: 1 }]);
});

it('a trainer nearly always switches away from the last turn of a Perish Song', () => {
  const game = versus(mon('Lapras', 50, ['Perish Song', 'Splash']), [mon('Abra', 50), mon('Onix', 50)], {
    switching: 'often',
  });
  for (const move of ['Perish Song', 'Splash', 'Splash']) game.play(move, 'Splash');
  expect(oddsOf(game).Onix).toBeCloseTo(246 / 256);
});

describe('after a knock-out', () => {
  const foes = [mon('Rattata', 2), mon('Pidgey', 2)];

  it('Shift offers a free switch, and Set does not', () => {
    const [shift, set] = ['shift', 'set'].map((style) => versus([MEW, mon('Onix', 9)], foes, {}, { style }));
    for (const game of [shift, set]) game.play('Psychic');
    expect([shift.battle.next, choicesOf(shift), set.battle.next]).toEqual(['shift', ['switch 2', 'stay'], 'turn']);
    shift.play('switch 2');
    expect([shift.p1.species, shift.p2.species, shift.battle.turn]).toEqual(['Onix', 'Pidgey', 2]);
  });
});

it('a badge adds an eighth to a stat, and to the damage of its type', () => {
  const [plain, badged] = [[], ['Plain', 'Marsh']].map((badges) => versus(MEW, mon('Snorlax', 50), {}, { badges }));
  for (const game of [plain, badged]) game.play('Psychic');
  const { speed } = plain.p1.active.stats;
  expect(badged.p1.active.stats.speed).toBe(speed + (speed >> 3));
  expect(badged.p2.hp).toBeLessThan(plain.p2.hp);
});

it('a traded Pokémon may disobey until the player has the badge for its level', () => {
  const traded = { ...MEW, traded: true };
  const events = versus(traded, mon('Snorlax', 50)).play('Psychic', 'pass', { obeys: 59, disobeys: 59 });
  expect(ofType(events, 'cant')).toEqual([{ type: 'cant', side: 0, reason: 'disobeys' }]);
  const obedient = versus(traded, mon('Snorlax', 50), {}, { badges: ['Fog'] });
  expect(() => obedient.play('Psychic', 'pass', { obeys: 59 })).toThrow('never drawn');
});

it("the game's trainers come with their class's AI and items", () => {
  const { setup } = scenario({ party: [MEW], trainer: 'Whitney' }).battle;
  expect(setup.trainer).toMatchObject({ name: 'Leader Whitney', leader: true, ai: expect.arrayContaining(['smart']) });
  expect(createRules().createStoryBattle({ ...setup, seed: 1 }).setup).toEqual(setup);
});
