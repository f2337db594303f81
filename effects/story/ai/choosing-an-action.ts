import type { Battler, Choice, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { FIRST_SWITCH, itemChoice } from '../../../src/values.js';
import { markTrainer } from '../leftover-flags.js';
import { chooseItem } from './items.js';
import { chooseSwitch, NOBODY } from './switching.js';

function pickAction(turn: Gen2Turn, _: Battler, none: Choice, maySwitch: boolean): Choice {
  markTrainer(turn);
  const slot = maySwitch && turn.story!.trainer!.switching !== 'never' ? chooseSwitch(turn) : NOBODY;
  if (slot !== NOBODY) return FIRST_SWITCH + slot;
  const item = chooseItem(turn);
  return item === undefined ? none : itemChoice(item);
}

/** In place of the move that it has selected, a trainer may switch, or failing that use an item. */
export function choosingAnAction(host: Gen2ModHost): void {
  host.on('foeAction', pickAction, { name: 'ai' });
}
