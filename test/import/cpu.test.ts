import { expect, test } from 'vitest';
import { Machine } from '../../src/node/import/game/machine.js';
import { assemble } from './assemble.js';

/** Runs the code from A and B as given, and returns the registers, with the flags in E. */
function run(code, given = {}, more = '') {
  const { rom } = assemble(`section 0,0x200; ${code}; push af; pop de; ret; ${more}`);
  return new Machine(rom).call(0x200, given);
}
const [Z, N, H, C] = [0x80, 0x40, 0x20, 0x10];

test.each([
  ['add b', 0x3a, 0xc6, 0x00, Z | H | C],
  ['scf; adc b', 0xe1, 0x0f, 0xf1, H],
  ['scf; adc b', 0x00, 0xff, 0x00, Z | H | C],
  ['sub b', 0x3e, 0x0f, 0x2f, N | H],
  ['scf; sbc b', 0x3b, 0x4f, 0xeb, N | H | C],
  ['cp b', 0x3c, 0x40, 0x3c, N | C],
  ['and b', 0x5a, 0x38, 0x18, H],
  ['xor b', 0xff, 0xff, 0x00, Z],
  ['scf; inc a', 0xff, 0, 0x00, Z | H | C],
  ['dec a', 0x10, 0, 0x0f, N | H],
  ['add b; daa', 0x45, 0x38, 0x83, 0],
  ['add b; daa', 0x99, 0x01, 0x00, Z | C],
  ['sub b; daa', 0x83, 0x38, 0x45, N],
  ['rlca', 0x85, 0, 0x0b, C],
  ['rla', 0x80, 0, 0x00, C],
  ['rl a', 0x80, 0, 0x00, Z | C],
  ['scf; rra', 0x80, 0, 0xc0, 0],
  ['rrc a', 0x01, 0, 0x80, C],
  ['sra a', 0x8b, 0, 0xc5, C],
  ['srl a', 0x8b, 0, 0x45, C],
  ['scf; swap a', 0xf1, 0, 0x1f, 0],
  ['bit 4,a', 0xef, 0, 0xef, Z | H],
  ['set 0,a; res 7,a', 0x80, 0, 0x01, 0],
  ['cpl; ccf', 0x35, 0, 0xca, C],
  ['ld hl,0x8a23; add hl,hl; ld a,h', 0, 0, 0x14, H | C],
  ['ld hl,0xc0ff; ld [hl+],a; ld [hl],b; ld a,[hl-]; add [hl]', 2, 3, 5, 0],
])('%s', (code, a, b, result, flags) => {
  expect(run(code, { a, b })).toMatchObject({ a: result, e: flags });
});

test('a write selects the bank of the game, and of its work RAM', () => {
  const code = `ld a,3; ld [0x2000],a; ld a,[0x4000]; ld [0xd000],a; ld b,a
    ld a,5; ld [0xff70],a; ld a,[0xd000]; ld c,a; xor a; ld [0xff70],a; ld a,[0xd000]`;
  expect(run(code, {}, 'section 3,0x4000; db 77')).toMatchObject({ a: 77, b: 77, c: 0 });
});

test('a routine that loops, waits or runs into nonsense is stopped', () => {
  expect(() => run('Loop: jr Loop')).toThrow('does not return');
  expect(() => run('halt')).toThrow('crashes');
  expect(() => run('db 0xd3')).toThrow('crashes');
});
