/** What one of the game's commands tells a later one of the same move. Each is a flag of `Gen2Turn` that starts false. */
export const MOVE_FACTS = {
  lockedOn: '`checkHit` has spent a Lock-On.',
  brokeSubstitute: "A hit has broken the target's substitute.",
};
