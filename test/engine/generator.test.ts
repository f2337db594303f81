import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Prng } from '../../src/state/generator.js';
import { duel } from '../support/random.js';

test.each(['', '1', 0, -0, 1, 10, 90_210, 2 ** 32 - 1, 2 ** 32, -7, -0.5, 'Pokémon 🎲', 'long '.repeat(100)])(
  "seed %j gives the stream of seedrandom's tychei",
  (seed) => {
    const { dice } = duel([['Mew', 'Pound']], [['Mew', 'Pound']], { seed }).field;
    const theirs = seedrandom.tychei(String(seed));
    const draw = (next) => Array.from({ length: 1000 }, next);
    expect(draw(() => dice.nextWord())).toEqual(draw(() => theirs.int32()));

    const [stream, theirStream] = [new Prng().seed(seed, ' fork'), seedrandom.tychei(`${seed} fork`)];
    expect(draw(() => stream.nextWord())).toEqual(draw(() => theirStream.int32()));
  },
);
