// The order of the game's hooks at the points where it matters. Held items and mods' hooks default to 0.

export const ENTERING = { nightmare: -1000, spikes: -10 };

export const BEFORE_MOVE = {
  recharge: -90,
  sleep: -80,
  freeze: -70,
  flinch: -60,
  disableTimer: -50,
  confusion: -40,
  attract: -30,
  disable: -20,
  paralysis: -10,
};

export const AFTER_ACTION = { poison: -40, leechSeed: -30, nightmare: -20, curse: -10 };

/** Encore comes after the items, so that a Mystery Berry keeps it going. */
export const END_OF_TURN = { thaw: -20, screens: -10, encore: 100 };
