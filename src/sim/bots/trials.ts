import type { Battle } from '../../battle/battle.js';
import { type Choice, choicesIn, FIRST_SWITCH, FORCED } from '../../battle/choice.js';
import { MAX_PARTY } from '../../data/member.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Side } from '../../state/side.js';
import { RUN } from '../../story/choices.js';

const SWITCHES = (1 << FORCED) - (1 << FIRST_SWITCH);

export const foeOf = (side: SideIndex): SideIndex => (side === 0 ? 1 : 0);

/** It is neither running away nor an item from the bag, which the built-in bots leave to the player. */
export const isFighting = (choice: Choice): boolean => choice < RUN;

/** Its choices without the switches, unless it must switch. */
export function stayingChoices({ legal }: Side): readonly Choice[] {
  return choicesIn(legal & ~SWITCHES || legal);
}

/** The choices that are worth a trial: all that stay in, and the switches with the best `answers`, by party slot. */
export function shortlist(choices: readonly Choice[], answers: Float64Array, switches: number): Choice[] {
  let open = 0;
  for (let at = 0; at < choices.length; at++) if (isFighting(choices[at]!)) open |= 1 << choices[at]!;
  let kept = open & ~SWITCHES;
  for (let left = switches; left > 0 && kept !== open; left--) {
    let best = -1;
    for (let slot = 0; slot < MAX_PARTY; slot++) {
      const isLeft = ((open & ~kept) >> (FIRST_SWITCH + slot)) & 1;
      if (isLeft && (best < 0 || answers[slot]! > answers[best]!)) best = slot;
    }
    kept |= 1 << (FIRST_SWITCH + best);
  }
  const list: Choice[] = [];
  for (let choice = 0; kept >> choice !== 0; choice++) if ((kept >> choice) & 1) list.push(choice);
  return list;
}

/** The choice that lies `fraction` of the way through the list. */
export function choiceAt(choices: readonly Choice[], fraction: number): Choice {
  return choices[(fraction * choices.length) | 0]!;
}

export function stepAs(battle: Battle, side: number, own: Choice, reply: Choice): void {
  if (side === 0) battle.step(own, reply);
  else battle.step(reply, own);
}
