import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import type { SideIndex } from '../../state/declarations.js';

/** All that a bot is handed when it must choose. It never gets the battle itself. */
export interface Decision {
  readonly side: SideIndex;
  /** At least two: a side with one choice is not asked. */
  readonly choices: readonly Choice[];
  /** A new fork of the battle, with other future rolls each time. With `into`, that battle is reused. */
  fork(into?: Battle): Battle;
  /** From 0 up to 1. A bot that draws only from this plays the same way for the same seed. */
  random(): number;
}

export interface Bot {
  readonly name: string;
  choose(decision: Decision): Choice;
}
