import type { BattleEvent } from '../../events/types.js';
import { callerOf } from '../words.js';

const UPKEEP_CAUSES = ['brn', 'Leftovers', 'leechSeed', 'nightmare', 'perishSong', 'psn', 'sand'];

/** Something that a Pokémon goes through on its way to acting. */
function isPrelude(events: readonly BattleEvent[], index: number): boolean {
  const [previous, event, next] = [events[index - 1], events[index], events[index + 1]];
  // A rampage confuses its user just before the last blow.
  if (event?.type === 'conditionStart')
    return event.condition === 'confusion' && next?.type === 'move' && next.side === event.side;
  if (event?.type === 'activate') return event.effect === 'confusion' || event.effect === 'slp';
  if (event?.type === 'cure') return event.cause === 'wake';
  if (event?.type !== 'conditionEnd') return false;
  const isByBerry = previous?.type === 'item' || (previous?.type === 'cure' && previous.cause !== 'wake');
  return event.condition === 'confusion' ? !isByBerry : event.condition === 'disable' || event.condition === 'bide';
}

function isAction(event: BattleEvent): boolean {
  if (event.type === 'activate') return event.effect === 'bide' || event.effect === 'futureHit';
  if (event.type === 'switch') return event.cause !== 'lead' && event.cause !== 'forced';
  return event.type === 'move' || event.type === 'charge' || event.type === 'cant' || event.type === 'end';
}

function isUpkeep(event: BattleEvent | undefined): boolean {
  if (event?.type === 'weather') return event.continues || event.weather === '';
  if (event?.type === 'activate') return event.effect === 'perishSong';
  return (event?.type === 'damage' || event?.type === 'heal') && UPKEEP_CAUSES.includes(event.cause);
}

/** Whether the page takes a new step here: at each turn, each action, and the upkeep after one. */
export function beginsFrame(events: readonly BattleEvent[], index: number): boolean {
  const event = events[index]!;
  const previous = events[index - 1];
  if (previous?.type === 'turn') return true;
  if (isUpkeep(event)) return !isUpkeep(previous);
  if (event.type === 'move' && callerOf(event, previous)) return false;
  if (!isAction(event) && !isPrelude(events, index)) return false;
  const isSameSide = 'side' in event && previous !== undefined && 'side' in previous && previous.side === event.side;
  return !(isSameSide && isPrelude(events, index - 1));
}
