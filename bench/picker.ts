/** Picks uniformly. It is a small generator of its own, so that picking costs either engine next to nothing. */
export class Picker {
  private state = 1;

  below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) & 0x3fffffff;
    return ((this.state >> 10) * count) >> 20;
  }

  from<T>(values: readonly T[]): T {
    return values[this.below(values.length)]!;
  }
}
