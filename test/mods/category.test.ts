import { createRules } from 'gen2vm';
import { damageRange, stepOdds } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { gen2vm, scratch } from '../support/cli.js';
import { ofType } from '../support/game.js';
import { dataRules, lost, mod, mon, refusal, rulesWith, start } from './support.js';

// Snorlax takes Normal and Water alike, so each changed move should do just what a move of the other type does.
const added = mod('added', (host) => {
  host.registerContent('move', { name: 'Normal Hit', type: 'Normal', power: 80 });
  host.registerContent('move', { name: 'Water Hit', type: 'Water', power: 80 });
  host.registerContent('move', { name: 'Aqua Tail', prefab: 'Water Hit' });
  host.registerContent('move', { name: 'Echo', prefab: 'Normal Hit', category: 'special' });
});
const split = mod('split', (host) => host.patchContent('move', 'Aqua Tail', { category: 'physical' }), {
  dependencies: { added: '*' },
});
const rules = createRules({ mods: [{ ...added, version: '1.0.0' }, split] });

const POSITIONS = {
  plain: () => {},
  Reflect: ({ sides }) => (sides[1].reflect = 5),
  'Light Screen': ({ sides }) => (sides[1].lightScreen = 5),
  'a burn': ({ sides }) => (sides[0].party[0].status = 'brn'),
  'a raised Attack': ({ sides }) => (sides[0].active.stages.attack = 2),
  'a raised Sp. Def': ({ sides }) => (sides[1].active.stages.spDefense = 2),
};

describe.each([
  ['Aqua Tail', 'Normal Hit', 'Water Hit', 'Counter', 'Mirror Coat'],
  ['Echo', 'Water Hit', 'Normal Hit', 'Mirror Coat', 'Counter'],
])('%s', (move, alike, unlike, answer, wrongAnswer) => {
  const game = (name, position) =>
    start(rules, mon('Machamp', [name]), mon('Snorlax', [answer, wrongAnswer]), position);
  const dealt = (name, position, rolls) => ofType(game(name, position).play(name, 'Splash', rolls), 'damage')[0].amount;

  it.each(Object.entries(POSITIONS))('goes by its category under %s', (_, position) => {
    expect(dealt(move, position)).toBe(dealt(alike, position));
    expect(dealt(move, position, { critical: true })).toBe(dealt(alike, position, { critical: true }));
    expect(dealt(move, position)).not.toBe(dealt(unlike, position));
    const rangeOf = (name) => damageRange(game(name, position).battle, 0, name);
    expect(rangeOf(move)).toEqual(rangeOf(alike));
  });

  it(`is returned by ${answer} and not by ${wrongAnswer}`, () => {
    const chances = [answer, wrongAnswer].map((reply) =>
      stepOdds(game(move).battle, move, reply).chance(({ p1 }) => p1.active.hp < p1.active.maxHp),
    );
    expect(chances[0]).toBeCloseTo(1);
    expect(chances[1]).toBe(0);
  });
});

describe('Hidden Power', () => {
  const TYPES = { Fighting: { attack: 12, defense: 12 }, Dark: { attack: 15, defense: 15 } };

  /** Which screen halves it, and which move returns it. */
  function behaviour(under, type) {
    const play = (answer, position) => {
      const user = mon('Mew', ['Hidden Power'], { dvs: TYPES[type] });
      const game = start(under, user, mon('Vaporeon', ['Counter', 'Mirror Coat']), position);
      game.play('Hidden Power', answer);
      return game;
    };
    const plain = lost(play('Splash').p2);
    return [
      ...['Reflect', 'Light Screen'].filter((screen) => lost(play('Splash', POSITIONS[screen]).p2) < plain),
      ...['Counter', 'Mirror Coat'].filter((answer) => lost(play(answer).p1) > 0),
    ];
  }

  it.each([
    [null, ['Reflect', 'Counter'], ['Light Screen', 'Counter']],
    ['special', ['Light Screen', 'Mirror Coat'], ['Light Screen', 'Mirror Coat']],
    ['physical', ['Reflect', 'Counter'], ['Reflect', 'Counter']],
  ])('with the category %s', (category, asFighting, asDark) => {
    const under = rulesWith((host) => host.patchContent('move', 'Hidden Power', { category }));
    expect([behaviour(under, 'Fighting'), behaviour(under, 'Dark')]).toEqual([asFighting, asDark]);
  });
});

it('Future Sight, and a move that Metronome calls, go by their own categories', () => {
  const under = rulesWith((host) => {
    for (const move of ['Future Sight', 'Surf']) host.patchContent('move', move, { category: 'physical' });
  });
  const after = (move, rolls, position) => {
    const game = start(under, mon('Mew', [move]), mon('Snorlax'), position);
    game.play(move, 'Splash', rolls);
    return game.p1.futureDamage + lost(game.p2);
  };
  for (const [move, rolls] of [['Future Sight'], ['Metronome', { metronome: 'Surf' }]]) {
    expect(after(move, rolls, POSITIONS.Reflect)).toBeLessThan(after(move, rolls));
    expect(after(move, rolls, POSITIONS['Light Screen'])).toBe(after(move, rolls));
  }
});

it('a wrong category is refused', () => {
  expect(refusal(() => rulesWith((host) => host.patchContent('move', 'Bite', { category: 'Physical' })))).toMatch(
    /^invalid_content .*category.*Did you mean "physical"/,
  );
});

describe('a mod that is data alone', () => {
  const data = { patches: { move: { 'Fire Punch': { category: 'physical' } } } };

  it('sets it', async () => {
    const game = start(await dataRules(data), mon('Machamp', ['Fire Punch']), mon('Snorlax', ['Counter']));
    game.play('Fire Punch', 'Counter');
    expect(lost(game.p1)).toBe(2 * lost(game.p2));
  });

  it('shows in `odds`, `explain` and `play`', () => {
    const manifest = { id: 'split', name: 'Split', version: '1.0.0', api_version: 1, entry: 'data.json' };
    const cwd = scratch({
      'split/mod.json': JSON.stringify(manifest),
      'split/data.json': JSON.stringify(data),
      'a.txt': 'Machamp\n- Fire Punch\n- Ice Punch',
      'b.txt': 'Snorlax\n- Splash',
    });
    const run = (...args) => gen2vm([...args, '--mod', './split'], { cwd, input: '' });
    const [fire, ice] = run('odds', 'a.txt', 'b.txt', '--json').json().sides[0].moves;
    expect(fire.meanDamage).toBeGreaterThan(2 * ice.meanDamage);
    expect(run('explain', 'Fire Punch').stdout).toMatch(/category +physical +\[split\]/);
    expect(run('play', 'a.txt', 'b.txt').stdout).toMatch(/Fire Punch .* PP +physical\n.*Ice Punch .* PP\n/);
  });
});
