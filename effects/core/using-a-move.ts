import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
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
function isMimicSlot(user: Battler, slot: number): boolean {
  const ownMove = user.profile.moves[slot];
  return ownMove !== user.move(slot) || ownMove?.name === 'Mimic';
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

  const { pokemon } = user;
  const kept = pokemon.pp(slot);
  if (kept > 0 && !user.transform && (user.profile.moves[slot] === move || !isMimicSlot(user, slot)))
    pokemon.setPp(slot, kept - 1);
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
