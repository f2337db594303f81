import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { MAX_MOVES } from '../../src/values.js';
import { reportFailure } from '../core/checks.js';
import { PASSES } from '../cues.js';
import { BEFORE_MOVE } from '../order.js';
import { aimedStatusMove } from '../recipes.js';

/** The slot of the target's last move, or -1 if this move missed or has nothing to work on. */
function slotOfLastMove({ target, missed, dex }: Gen2Turn): number {
  const last = target.lastSeenMove;
  return missed || !last || last === dex.struggle ? -1 : target.slotOf(last);
}

function disable(turn: Gen2Turn): void {
  const { target } = turn;
  const slot = slotOfLastMove(turn);
  if (slot < 0 || target.disableTurns > 0) return reportFailure(turn);
  // Quirk: PP Ups share the PP's byte, so a spent move that has some still seems to have PP.
  const { member, moves } = target.profile;
  const hasPpUps =
    (member.movePpUps?.[slot] ?? member.ppUps) > 0 && !target.transform && moves[slot] === target.move(slot);
  if (target.pp(slot) === 0 && !hasPpUps) return turn.fail();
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
  });
  host.declareField({ name: 'disabledSlot', scope: 'active', max: MAX_MOVES - 1 });
  host.on('beforeMove', countDown, { while: 'disableTurns', name: 'disableTimer', order: BEFORE_MOVE.disableTimer });

  host.registerEffectCommand('disable', { doc: "Bars the target's last move for one to seven turns.", run: disable });
  host.registerEffectCommand('spite', { doc: "Takes two to five PP from the target's last move.", run: spite });
  host.registerMoveEffect(0x56, aimedStatusMove('disable'), { name: 'disable' });
  host.registerMoveEffect(0x64, aimedStatusMove('spite'), { name: 'spite' });
  host.portray(PORTRAYALS);
}
