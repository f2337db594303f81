import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { countTurn } from '../story/ai/memory.js';
import { rememberMove } from './checks.js';

export function usedMoveText(turn: Gen2Turn): void {
  rememberMove(turn);
  turn.announceMove();
}

function costsNoPp({ user, move, dex, wasChosen }: Gen2Turn): boolean {
  if (!wasChosen || user.calledMove || move === dex.struggle) return true;
  return user.inLoop || user.rampageTurns > 0 || user.bideTurns > 0;
}

/** A move gained by Mimic, as by Transform, has PP of its own and leaves the Pokémon's alone. */
function isBorrowedSlot({ user, move }: Gen2Turn): boolean {
  if (user.transform) return true;
  if (!user.hasChangedForm && user.encoreTurns === 0) return false;
  const slot = user.selectedSlot;
  const ownMove = user.ownMove(slot);
  if (ownMove === move) return false;
  // Quirk: so does one that Encore makes Mimic's slot pay for.
  return ownMove !== user.move(slot) || (user.encoreTurns > 0 && ownMove?.originalName === 'Mimic');
}

export function doTurn(turn: Gen2Turn): void {
  if (turn.story !== undefined) countTurn(turn);
  if (costsNoPp(turn) || turn.user.spendPp(!isBorrowedSlot(turn))) return;
  turn.fail('noPp');
  turn.end();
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
