export interface Chance<T> {
  readonly value: T;
  readonly probability: number;
}

/** Sums probabilities by value. Numbers come in rising order, and anything else likeliest first. */
export function tally<Item extends { readonly probability: number }, T>(
  items: readonly Item[],
  valueOf: (item: Item) => T,
): Chance<T>[] {
  const sums = new Map<T, number>();
  for (const item of items) {
    const value = valueOf(item);
    sums.set(value, (sums.get(value) ?? 0) + item.probability);
  }
  // Rounding can take a sum a hair past 1.
  const chances = Array.from(sums, ([value, sum]) => ({ value, probability: Math.min(1, sum) }));
  const areNumbers = chances.every(({ value }) => typeof value === 'number');
  return chances.sort((a, b) => (areNumbers ? Number(a.value) - Number(b.value) : b.probability - a.probability));
}
