export const DEFAULT_RUNS = 6000;
export const MAX_RUNS = 100_000_000;
/** Fixed, so that a check in a test suite passes or fails the same way each time. */
export const DEFAULT_SEED = '1';
