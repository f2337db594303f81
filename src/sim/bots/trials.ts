import type { Battle } from '../../battle/battle.js';
import { type Choice, choicesIn, FIRST_SWITCH, FORCED } from '../../battle/choice.js';
import type { Side } from '../../state/side.js';

const SWITCHES = (1 << FORCED) - (1 << FIRST_SWITCH);

/** Its choices without the switches, unless it must switch. */
export function stayingChoices({ legal }: Side): readonly Choice[] {
  return choicesIn(legal & ~SWITCHES || legal);
}

/** The choice that lies `fraction` of the way through the list. */
export function choiceAt(choices: readonly Choice[], fraction: number): Choice {
  return choices[(fraction * choices.length) | 0]!;
}

export function stepAs(battle: Battle, side: number, own: Choice, reply: Choice): void {
  if (side === 0) battle.step(own, reply);
  else battle.step(reply, own);
}
