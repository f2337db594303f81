// Bots measure each set that they meet, so a guess is made once and then reused. What is kept never changes what is drawn.

import { Prng } from '../../state/generator.js';
import type { Profile } from '../../state/profile.js';

/** Enough for the Pokémon of several hundred battles at once. */
const GENERATION = 3000;

/** Keeps what has been used lately. */
export class Cache<Value> {
  private young = new Map<string, Value>();
  private old = new Map<string, Value>();

  get(key: string, make: () => Value): Value {
    let value = this.young.get(key);
    if (value !== undefined) return value;
    value = this.old.get(key) ?? make();
    if (this.young.size >= GENERATION) [this.old, this.young] = [this.young, new Map()];
    this.young.set(key, value);
    return value;
  }
}

/** A list whose entries are drawn when they are first wanted, each from a seed of its own. */
export class Variants {
  private readonly drawn: (Profile | undefined)[] = [];

  constructor(
    private readonly key: string,
    private readonly count: number,
    private readonly make: (prng: Prng) => Profile,
  ) {}

  draw(prng: Prng): Profile {
    const at = prng.nextBelow(this.count);
    return (this.drawn[at] ??= this.make(new Prng().seed(`${at} ${this.key}`)));
  }
}
