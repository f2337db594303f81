import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { rememberMove } from './checks.js';

export function usedMoveText(turn: Gen2Turn): void {
  const { user, move } = turn;
  rememberMove(turn);
  turn.events?.push({ type: 'move', side: user.side.index, move: move.name, called: user.calledMove });
}

function isFree({ user, move, dex }: Gen2Turn): boolean {
  if (user.calledMove || move === dex.struggle) return true;
  return user.mayHaveConditions && (user.inLoop || user.rampageTurns > 0 || user.bideTurns > 0);
}

/**
 * A move gained by Mimic, as by Transform, has PP of its own and leaves the Pokémon's alone.
 * Quirk: so does one that Encore makes Mimic's slot pay for.
 */
function isBorrowedSlot({ user, move }: Gen2Turn): boolean {
  const slot = user.selectedSlot;
  const ownMove = user.ownMove(slot);
  return user.transform || (ownMove !== move && (ownMove !== user.move(slot) || ownMove?.name === 'Mimic'));
}

/** Returns whether the move goes on. */
export function doTurn(turn: Gen2Turn): boolean {
  const { user } = turn;
  if (isFree(turn) || user.spendPp(!user.mayHaveConditions || !isBorrowedSlot(turn))) return true;
  turn.fail('noPp');
  turn.end();
  return false;
}

export function usingAMove(host: Gen2ModHost): void {
  host.registerEffectCommand('usedMoveText', {
    doc: "Announces the move, and makes it the user's last move.",
    run: usedMoveText,
  });
  host.registerEffectCommand('doTurn', { doc: 'Pays one PP, or ends the move if there is none.', run: doTurn });
  host.registerEffectCommand('endMove', {
    doc: 'Ends the move. A list also ends by itself.',
    run: (turn) => turn.end(),
  });
}
