import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { aimedStatusMove, hitWithSideEffect } from '../recipes.js';

export function makeFlinch(target: Battler): void {
  target.flinch = true;
  target.recharge = false;
}

function canFlinch({ target, userMovesFirst }: Gen2Turn): boolean {
  return userMovesFirst && target.substitute === 0 && target.status !== 'slp' && target.status !== 'frz';
}

function flinchTarget(turn: Gen2Turn): void {
  if (!turn.effectFailed && !turn.missed && canFlinch(turn)) makeFlinch(turn.target);
}

function fakeOut(turn: Gen2Turn): void {
  if (!turn.missed && canFlinch(turn)) makeFlinch(turn.target);
  else turn.missed = true;
}

const PORTRAYALS: Portrayals = {
  flinch: { cant: { text: '{who} flinches.', showdown: 'cant|{who}|flinch' } },
};

export function flinch(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'flinch',
    scope: 'active',
    batonPass: true,
    visibleTo: 'nobody',
    endsAt: ['startOfTurn'],
    endsSilently: true,
    hooks: { beforeMove: (turn) => turn.cant('flinch') },
    order: BEFORE_MOVE.flinch,
  });

  host.registerEffectCommand('flinchTarget', {
    doc: 'Makes the target flinch as a side effect, if it has yet to move.',
    run: flinchTarget,
  });
  host.registerEffectCommand('fakeOut', { doc: 'Makes the target flinch, or misses if it cannot.', run: fakeOut });
  host.registerMoveEffect(0x1f, hitWithSideEffect('flinchTarget'), { name: 'flinchHit' });
  host.registerMoveEffect(0x8d, aimedStatusMove('fakeOut', 'failureText'), { name: 'fakeOut' });
  host.portray(PORTRAYALS);
}
