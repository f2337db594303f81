import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { GAME_ROLLS } from '../../src/odds/default-rolls.js';
import { gamble } from '../odds/support.js';
import { ROOT } from '../support/cli.js';
import { ofType } from '../support/game.js';

const mews = (moves, options = {}) =>
  scenario({ p1: [{ species: 'Mew', moves }], p2: [{ species: 'Mew', moves: [...moves, 'Splash'] }], ...options });
const amounts = (events) => ofType(events, 'damage').map(({ amount }) => amount);

test('by default p1 is first, and each side hits for full damage with no critical and no side effect', () => {
  const events = mews(['Thunder']).play('Thunder', 'Thunder');
  expect(events.map(({ type, side }) => `${type} ${side}`).slice(0, -1)).toEqual([
    'move 0',
    'damage 1',
    'move 1',
    'damage 0',
  ]);
  expect(amounts(events)).toEqual([102, 102]);
});

test('a side effect of 100% happens by default', () => {
  const game = mews(['Zap Cannon']);
  game.play('Zap Cannon', 'Splash');
  expect(game.p2.status).toBe('par');
});

test('each roll in the source has a default, and the docs give it', () => {
  const source = ['effects', 'src/battle']
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const drawn = source.matchAll(/(?:\.(?:chance|range|pick|pickFitting|secretTurns)\(|tossForFirst\(turn, )'(\w+)'/g);
  expect(new Set(Array.from(drawn, ([, name]) => name))).toEqual(new Set(GAME_ROLLS));
  const docs = readFileSync(join(ROOT, 'docs/testing.md'), 'utf8');
  expect(GAME_ROLLS.filter((name) => !new RegExp(`^\\|.*\`${name}\``, 'm').test(docs))).toEqual([]);
});

test('one value decides every draw, and a key with a side comes first', () => {
  const events = mews(['Double Kick']).play('Double Kick', 'Double Kick', { critical: true, 'p2.critical': false });
  expect(ofType(events, 'critical').map(({ side }) => side)).toEqual([1, 1]);
});

test('a list decides successive draws, and then the default returns', () => {
  const events = mews(['Fury Attack']).play('Fury Attack', 'Splash', { multiHit: 3, damage: [217, 240] });
  expect(amounts(events)).toEqual([11, 13, 14]);
});

test("a pick takes a row's name in any spelling", () => {
  const events = mews(['Metronome']).play('Metronome', 'Splash', { metronome: 'swords dance' });
  expect(events).toContainEqual({ type: 'move', side: 0, move: 'Swords Dance', called: true });
});

test.each([
  ['Pound', { damage: 216 }, 'Roll "damage" cannot be 216 here: it is a whole number from 217 to 255.'],
  ['Pound', { critical: 1 }, 'it is true or false'],
  ['Pound', { critical: undefined }, 'cannot be undefined'],
  ['Fury Attack', { multiHit: 6 }, 'it is one of 2, 3, 4, 5.'],
  ['Metronome', { metronome: 'Protect' }, 'cannot be "Protect"'],
  ['Pound', { accuracy: false }, 'Roll "accuracy" was forced but never drawn.'],
  ['Pound', { 'p2.critical': true }, 'never drawn'],
  ['Pound', { critcal: true }, 'Did you mean "critical"'],
  ['Pound', { damage: [217, 255] }, 'was given 2 values but drew only 1'],
])('%s with %j is refused, and changes nothing', (move, rolls, message) => {
  const [game, fresh] = [mews([move]), mews([move])];
  expect(() => game.play(move, 'Splash', rolls)).toThrow(message);
  expect(game.snapshot()).toEqual(fresh.snapshot());
  game.play(move, 'Splash');
  fresh.play(move, 'Splash');
  expect(game.events).toEqual(fresh.events);
});

test("a mod's roll must be forced, unless it can go only one way", () => {
  const lucky = (turn) => turn.chance('sure', 4, 4) && turn.chance('luck', 1, 4) && turn.say('Lucky!');
  const game = mews(['Gamble'], { mods: [gamble(lucky)] });
  expect(() => game.play('Gamble', 'Splash')).toThrow('Roll "p1.luck" has no default.');
  expect(() => game.play('Gamble', 'Splash', { sure: false })).toThrow('cannot be false here: it is true.');
  expect(game.play('Gamble', 'Splash', { luck: true })).toContainEqual({ type: 'message', text: 'Lucky!' });
});

test('so must one that is drawn as the leads come out', () => {
  const trip = (turn, self) => void turn.hurt(self, turn.range('trip', 1, 9), 'trip');
  const mods = [{ id: 'trip', register: (host) => host.on('entering', trip) }];
  expect(() => mews(['Pound'], { mods })).toThrow("in the scenario's `opening`");
  const game = mews(['Pound'], { mods, opening: { 'p1.trip': 3, 'p2.trip': 8 } });
  expect([game.p1.hp, game.p2.hp]).toEqual([400, 395]);
  expect(amounts(game.events)).toEqual([8, 3]);
});
