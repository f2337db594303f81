// An active slot keeps one bit for each hook point that may have a hook for it. The bits above those are these.

/** Set while the slot may hold something that a switch has to clear. */
export const HAS_CONDITIONS = 1 << 29;
/** Likewise, while one of its conditions may limit a side's choices. */
export const HAS_RESTRAINTS = 1 << 28;
export const ALL_POINTS = HAS_RESTRAINTS - 1;

/**
 * For each cell of a block, the hook points to wake when a value is written there.
 * A cell's masks are indexed by the value; the last one stands for all larger and all negative values.
 */
export type WakeTable = readonly (readonly number[])[];

export function byValue<T>(entries: readonly T[], cell: number): T {
  return entries[cell >= 0 && cell < entries.length ? cell : entries.length - 1]!;
}
