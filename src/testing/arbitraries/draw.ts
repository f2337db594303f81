import { Arbitrary, type Random, Stream, Value } from 'fast-check';

/** Lists simpler values than the one given, the boldest cuts first. */
export type Simplify<T> = (value: T) => Iterable<T>;

/** fast-check's generator, in the words that drawing a battle needs. */
export class Draw {
  constructor(private readonly random: { nextInt(low: number, high: number): number }) {}

  between(low: number, high: number): number {
    return this.random.nextInt(low, high);
  }

  percent(chance: number): boolean {
    return this.between(0, 99) < chance;
  }

  oneOf<T>(values: readonly T[]): T {
    return values[this.between(0, values.length - 1)]!;
  }

  /** One of `favourites`, if there are any, `chance` times in a hundred, and otherwise one of `rest`. */
  favouring<T>(favourites: readonly T[], chance: number, rest: readonly T[]): T {
    return this.oneOf(favourites.length > 0 && this.percent(chance) ? favourites : rest);
  }

  list<T>(length: number, drawOne: () => T): T[] {
    const values: T[] = [];
    while (values.length < length) values.push(drawOne());
    return values;
  }
}

/**
 * Shrinks by the value alone, and starts over after each gain. Combinators shrink their parts one after another,
 * which leaves a Pokémon in a team when only a turn that was dropped later needed it.
 */
class Simplifying<T> extends Arbitrary<T> {
  constructor(
    private readonly drawOne: (draw: Draw) => T,
    private readonly simplify: Simplify<T>,
  ) {
    super();
  }

  generate(random: Random): Value<T> {
    return new Value(this.drawOne(new Draw(random)), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return typeof value === 'object' && value !== null;
  }

  shrink(value: T): Stream<Value<T>> {
    return new Stream(this.simplify(value)[Symbol.iterator]() as IterableIterator<T>).map(
      (simpler) => new Value(simpler, undefined),
    );
  }
}

export function arbitraryOf<T>(drawOne: (draw: Draw) => T, simplify: Simplify<T>): Arbitrary<T> {
  return new Simplifying(drawOne, simplify);
}

export function* withoutEach<T>(list: readonly T[], least = 0): Iterable<readonly T[]> {
  if (list.length > least) for (let at = list.length - 1; at >= 0; at--) yield list.toSpliced(at, 1);
}

export function* simplifyingEach<T>(list: readonly T[], simplify: Simplify<T>): Iterable<readonly T[]> {
  for (const [at, value] of list.entries()) for (const simpler of simplify(value)) yield list.with(at, simpler);
}
