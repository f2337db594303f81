import type { Gen2ModHost, Gen2Turn, Move, Scoring } from 'gen2vm';
import { forgetLastMove, isAsleep, MOVE_SLOTS } from '../core/checks.js';
import { statusMove } from '../recipes.js';
import { scoreSleepMove } from '../story/ai/scorings.js';
import { DISMISS, inclines, isFaster, isUseful, maybe } from '../story/ai/signs.js';

// The moves that use another move.

function callOrFail(turn: Gen2Turn, move: Move | undefined): void {
  forgetLastMove(turn);
  if (move) turn.callMove(move);
  else turn.fail();
}

const isMetronomeMove = (move: Move, { user }: Gen2Turn): boolean => move.metronome && user.slotOf(move) < 0;

function mirrorMove(turn: Gen2Turn): void {
  const last = turn.target.lastSeenMove;
  callOrFail(turn, last && turn.user.slotOf(last) < 0 ? last : undefined);
}

function isSleepTalkSlot(slot: number, turn: Gen2Turn): boolean {
  const { user } = turn;
  const move = user.move(slot - 1);
  const isDisabled = user.disableTurns > 0 && move === user.move(user.disabledSlot);
  return move !== undefined && move !== turn.move && !isDisabled && !move.traits.takesTwoTurns;
}

function sleepTalk(turn: Gen2Turn): void {
  const { user } = turn;
  const slot = isAsleep(user) && user.move(1) ? turn.pickFitting('sleepTalk', MOVE_SLOTS, isSleepTalkSlot) : undefined;
  if (slot === undefined) return callOrFail(turn, undefined);
  const move = user.move(slot - 1);
  if (!user.transform && move === user.ownMove(slot - 1)) user.pokemon.movesSeen |= 1 << (slot - 1);
  callOrFail(turn, move);
}

const scoreMirrorMove: Scoring = (turn) => {
  const last = turn.target.lastSeenMove;
  if (!last) return isFaster(turn) ? DISMISS : 0;
  if (!isUseful(last) || inclines(turn, 128)) return 0;
  return 1 + (isFaster(turn) ? maybe(turn, 231, 1) : 0);
};

export function calling(host: Gen2ModHost): void {
  host.registerEffectCommand('metronome', {
    doc: 'Calls a random move that the user does not know.',
    run: (turn) => callOrFail(turn, turn.pickFitting('metronome', turn.dex.move.all, isMetronomeMove)),
  });
  host.registerEffectCommand('mirrorMove', {
    doc: "Calls the target's last move, unless the user knows it.",
    run: mirrorMove,
  });
  host.registerEffectCommand('sleepTalk', { doc: "Calls one of the sleeping user's other moves.", run: sleepTalk });
  host.registerMoveEffect(0x09, statusMove('mirrorMove'), { name: 'mirrorMove' });
  host.registerMoveEffect(0x53, statusMove('metronome'), { name: 'metronome' });
  host.registerMoveEffect(0x61, statusMove('sleepTalk'), { name: 'sleepTalk', traits: ['worksAsleep'] });
  host.registerScoring('mirrorMove', scoreMirrorMove);
  host.registerScoring('sleepTalk', scoreSleepMove);
}
