import type { BattleEvent } from '../../events/types.js';
import { isNaming, type Portrayer } from '../portrayals/portray.js';
import type { Wording } from '../portrayals/types.js';
import { callerOf } from '../words.js';

function stepOf(portrayer: Portrayer, events: readonly BattleEvent[], index: number): Wording['step'] {
  const [previous, event, next] = [events[index - 1], events[index], events[index + 1]];
  if (event?.type === 'switch') return event.cause === 'lead' || event.cause === 'forced' ? undefined : 'action';
  if (event?.type === 'move' || event?.type === 'bag' || event?.type === 'end') return 'action';
  if (!isNaming(event)) return undefined;
  const { step } = portrayer.event(event, previous);
  if (step !== 'prelude') return step;
  // A rampage confuses its user just before the last blow.
  if (event.type === 'conditionStart') return next?.type === 'move' && next.side === event.side ? step : undefined;
  const isByBerry =
    (previous?.type === 'item' && previous.action === 'consumed') ||
    (previous?.type === 'cure' && stepOf(portrayer, events, index - 1) !== 'prelude');
  return event.type === 'conditionEnd' && isByBerry ? undefined : step;
}

/** Whether the page takes a new step here: at each turn, each action, and the upkeep after one. */
export function beginsFrame(portrayer: Portrayer, events: readonly BattleEvent[], index: number): boolean {
  const event = events[index]!;
  const previous = events[index - 1];
  if (previous?.type === 'turn') return true;
  const step = stepOf(portrayer, events, index);
  if (step === undefined || (event.type === 'move' && callerOf(event, previous))) return false;
  if (step === 'upkeep') return stepOf(portrayer, events, index - 1) !== 'upkeep';
  const isSameSide = 'side' in event && previous !== undefined && 'side' in previous && previous.side === event.side;
  return !(isSameSide && stepOf(portrayer, events, index - 1) === 'prelude');
}
