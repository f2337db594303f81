import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { MAX_MOVES } from '../../src/values.js';
import { reportFailure } from '../core/checks.js';
import { PASSES } from '../cues.js';
import { BEFORE_MOVE } from '../order.js';
import { aimedStatusMove } from '../recipes.js';
import { DISMISS, isFaster, isUseful, maybe } from '../story/ai/signs.js';
import { fullPp } from '../story/learning.js';

/** The slot of the target's last move, or -1 if this move missed or has nothing to work on. */
function slotOfLastMove({ target, missed, dex }: Gen2Turn): number {
  const last = target.lastSeenMove;
  return missed || !last || last === dex.struggle ? -1 : target.slotOf(last);
}

function hasPpUps(turn: Gen2Turn, battler: Battler, slot: number): boolean {
  const { member, moves } = battler.profile;
  if (battler.transform || moves[slot] !== battler.move(slot)) return false;
  return turn.story
    ? fullPp(turn, battler.pokemon, slot) > moves[slot]!.pp
    : (member.movePpUps?.[slot] ?? member.ppUps) > 0;
}

function disable(turn: Gen2Turn): void {
  const { target } = turn;
  const slot = slotOfLastMove(turn);
  if (slot < 0 || target.disableTurns > 0) return reportFailure(turn);
  // Quirk: PP Ups share the PP's byte, so a spent move that has some still seems to have PP.
  if (target.pp(slot) === 0 && !hasPpUps(turn, target, slot)) return turn.fail();
  target.disableTurns = turn.secretTurns('disableTurns', 2, 8);
  target.disabledSlot = slot;
  turn.started(target, 'disable');
}

function countDown(turn: Gen2Turn, self: Battler): void {
  if (--self.disableTurns === 0) turn.ended(self, 'disable');
}

function spite(turn: Gen2Turn): void {
  const { target } = turn;
  const slot = slotOfLastMove(turn);
  if (slot < 0 || target.pp(slot) === 0) return reportFailure(turn);
  const lost = Math.min(target.pp(slot), turn.range('spite', 2, 5));
  target.setPp(slot, target.pp(slot) - lost);
  if (!target.transform) target.pokemon.setPp(slot, target.pp(slot));
  turn.activated(target, 'spite', lost);
}

const PORTRAYALS: Portrayals = {
  disable: {
    lifetime: { keeps: 'move', endsOn: [{ type: 'transform' }], viewerDropsOn: PASSES },
    start: { text: "{who}'s last move is disabled.", showdown: '-start|{who}|Disable|{kept}' },
    cant: { text: '{who} cannot use its disabled move.', showdown: 'cant|{who}|Disable|{kept}' },
    end: { text: "{who}'s move is no longer disabled.", step: 'prelude' },
  },
  spite: {
    activate: { text: "{who}'s last move loses {detail} PP.", showdown: '-activate|{who}|move: Spite|{move}|{detail}' },
  },
};

const scoreDisable: Scoring = (turn) =>
  isFaster(turn) && isUseful(turn.target.lastSeenMove) ? maybe(turn, 156, 1) : maybe(turn, 236, -1);

const scoreSpite: Scoring = (turn) => {
  const { target } = turn;
  if (!target.lastSeenMove) return isFaster(turn) ? DISMISS : maybe(turn, 128, -1);
  const slot = target.slotOf(target.lastSeenMove);
  if (slot < 0) return 0;
  // Quirk: here too PP Ups pass for plenty of PP.
  if (target.pp(slot) >= 15 || hasPpUps(turn, target, slot)) return -1;
  return target.pp(slot) < 6 ? maybe(turn, 156, 2) : maybe(turn, 100, -1);
};

export function disableAndSpite(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'disableTurns',
    scope: 'active',
    shownAs: 'disable',
    holds: 'secretTurns',
    longest: 8,
    hooks: {
      allowMove: (_turn, self, _move, slot) => slot !== self.disabledSlot,
      beforeMove: (turn, self, move) => move !== self.move(self.disabledSlot) || turn.cant('disable'),
    },
    order: BEFORE_MOVE.disable,
    remembers: (self: Battler, _isOwn, disableTurns) => ({
      disableTurns,
      disabledMove: self.move(self.disabledSlot)?.name ?? '',
    }),
  });
  host.declareField({ name: 'disabledSlot', scope: 'active', max: MAX_MOVES - 1 });
  host.on('beforeMove', countDown, { while: 'disableTurns', name: 'disableTimer', order: BEFORE_MOVE.disableTimer });

  host.registerEffectCommand('disable', { doc: "Bars the target's last move for one to seven turns.", run: disable });
  host.registerEffectCommand('spite', { doc: "Takes two to five PP from the target's last move.", run: spite });
  host.registerMoveEffect(0x56, aimedStatusMove('disable'), { name: 'disable' });
  host.registerMoveEffect(0x64, aimedStatusMove('spite'), { name: 'spite' });
  host.portray(PORTRAYALS);
  host.registerScoring('disable', scoreDisable);
  host.registerScoring('spite', scoreSpite);
}
