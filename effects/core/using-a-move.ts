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

/** Returns whether the move goes on. */
export function doTurn(turn: Gen2Turn): boolean {
  if (isFree(turn)) return true;
  const { user, move } = turn;
  const slot = user.selectedSlot;
  const pp = user.pp(slot);
  if (pp === 0) {
    turn.fail('noPp');
    turn.end();
    return false;
  }
  user.setPp(slot, pp - 1);

  // A move gained by Transform or Mimic has PP of its own, and leaves the Pokémon's alone.
  const { pokemon } = user;
  const ownMove = user.profile.moves[slot];
  const isBorrowed = user.transform || (ownMove !== move && ownMove !== user.move(slot));
  const kept = pokemon.pp(slot);
  if (!isBorrowed && kept > 0) pokemon.setPp(slot, kept - 1);
  return true;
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
