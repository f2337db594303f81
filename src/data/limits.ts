// Where a turn often passes, these stand in for `Math.min` and `Math.max`, which take V8 through floating point.

export const atMost = (value: number, limit: number): number => (value < limit ? value : limit);
export const atLeast = (value: number, limit: number): number => (value > limit ? value : limit);
