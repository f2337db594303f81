/** What a move is, beyond its command list. An effect's traits and a move's own add up. */
export const TRAITS = {
  alwaysHits: 'Skips the accuracy roll, though not Protect, Fly or Dig.',
  hitsInRain: 'Skips the accuracy roll in rain.',
  weakInRain: 'Deals half damage in rain.',
  hitsFlying: 'Reaches a target that is using Fly.',
  hitsUnderground: 'Reaches a target that is using Dig.',
  needsSleepingTarget: 'Misses a target that is awake.',
  missesSubstitute: 'Misses a target behind a substitute.',
  crashes: 'Hurts the user when it misses.',
  halvesDefense: "Halves the target's Defense in the damage formula.",
  typeless: 'Ignores types and weather.',
  flies: 'The user is in the air while it charges.',
  digs: 'The user is underground while it charges.',
  takesTwoTurns: 'Sleep Talk never calls it.',
  worksAsleep: 'Can be used while asleep.',
  worksFrozen: 'Can be used while frozen.',
  pursues: 'Runs before the target switches out.',
  rests: 'With `heal`, restores all HP and puts the user to sleep.',
  minimizes: 'With `raiseStat`, makes the user take double damage from Stomp.',
  evadesEncore: 'Encore cannot lock a Pokémon into it.',
  keepsFuryCutter: "Choosing it keeps Fury Cutter's count.",
  keepsRage: 'Choosing it keeps Rage going.',
  keepsProtectStreak: 'Choosing it keeps the count that halves the odds of Protect.',
} as const;

/** One of the game's, or any that a mod has registered. */
export type Trait = keyof typeof TRAITS | (string & Record<never, never>);
