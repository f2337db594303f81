import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import { refuseOption } from '../../data/errors.js';
import { isSeed, type Seed } from '../../state/generator.js';
import type { Bot } from './bot.js';
import { Seat } from './seat.js';

/**
 * Plays a battle to its end. `seed` decides what the bots draw, and may be the battle's own.
 * `step` stands in for `battle.step`, to record or trace each step.
 */
export function playBattle(
  battle: Battle,
  bots: readonly [Bot, Bot],
  seed: Seed,
  step?: (p1: Choice, p2: Choice) => void,
): void {
  if (typeof bots?.[0]?.choose !== 'function' || typeof bots[1]?.choose !== 'function' || !isSeed(seed))
    refuseOption('playBattle needs two bots, such as BOTS.greedy, and a seed.');
  const p1 = new Seat(bots[0], battle, 0, seed);
  const p2 = new Seat(bots[1], battle, 1, seed);
  if (step) while (!battle.result) step(p1.choose(), p2.choose());
  else while (!battle.result) battle.step(p1.choose(), p2.choose());
}
