import { expect, test } from 'vitest';
import { Game } from '../../src/node/import/game/game.js';
import { Symbols } from '../../src/node/import/game/symbols.js';
import { routinesOf, shortHash } from '../../src/node/import/retail.js';
import { compareRoutines, learnRenames } from '../../src/node/import/routines.js';
import { assemble } from './assemble.js';

// A made-up retail game stands in for the real one, of which the project keeps no code.
const hash = (...bytes) => shortHash(Uint8Array.from(bytes));
const retail = routinesOf({
  labels: { Burn: 0, Halve: 0, wHp: 0xc000, wPp: 0xc001 },
  battle: {
    Burn: [8, hash(0xfa, 0, 0, 0xd6, 8, 0xcd, 0, 0), '1w2 6w1', 1],
    Halve: [5, hash(0xcb, 0x3f, 0xcb, 0x3f, 0xc9), ''],
  },
  gold: {},
  readers: {},
});
const RETAIL =
  'Burn: ld a,[wHp]; sub 8; call Halve; Halve: srl a; srl a; ret; Last:; section 0,0xc100; wPp: ds 9; wHp:';

function compared(source) {
  const { rom, sym } = assemble(`section 2,0x5000; ${source}`);
  const game = new Game(rom, Symbols.parse(sym));
  learnRenames(game, retail);
  compareRoutines(game, retail);
  return { game, found: game.omissions.map(({ name, reason }) => `${name} ${reason}`) };
}

test('a routine is the retail one wherever it and its RAM are, and whatever they are called', () => {
  expect(compared(RETAIL).found).toEqual([]);
  const { game, found } = compared(RETAIL.replaceAll('Burn', 'Function5000').replaceAll('wHp', 'wc109'));
  expect(found).toEqual([]);
  expect(game.address('wHp')).toBe(0xc109);
});

test.each([
  ['a constant', 'sub 8', 'sub 16', ['Burn changed']],
  ['what it reads', '[wHp]', '[wPp]', ['Burn changed']],
  [
    'what it calls',
    'call Halve; Halve: srl a; srl a; ret',
    'call Third; Halve: srl a; srl a; ret; Third: ret',
    ['Burn changed', 'Third new'],
  ],
  ['what it runs on into', 'Halve:', 'inc a; Halve:', ['Burn changed']],
  ['a routine that is gone', 'call Halve; Halve: srl a; srl a;', '', ['Burn changed', 'Halve removed']],
])('a change to %s is listed', (_, from, to, found) => {
  expect(compared(RETAIL.replace(from, to)).found).toEqual(found);
});
