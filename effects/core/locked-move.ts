import type { Battler } from 'gen2vm';

/** The move that it is locked into, which a player has to remember where there is no last move to tell it. */
export function lockedMove({ lastMove, selectedMove }: Battler): string | undefined {
  return lastMove ? undefined : selectedMove?.name;
}
