import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { statusMove } from '../recipes.js';

/** For a target that has just lost its last HP to the move. */
export function takeAttackerDown(turn: Gen2Turn): void {
  const { user, target } = turn;
  if (!target.destinyBond) return;
  turn.activated(target, 'destinyBond');
  turn.hurt(user, user.hp, 'destinyBond');
}

function bind(turn: Gen2Turn): void {
  turn.user.destinyBond = true;
  turn.started(turn.user, 'destinyBond');
}

export function destinyBond(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'destinyBond',
    scope: 'active',
    batonPass: true,
    endsAt: ['beforeAction', 'afterFoeAction'],
    endsSilently: true,
  });

  host.registerEffectCommand('destinyBond', {
    doc: 'If the next action knocks the user out, takes the attacker down too.',
    run: bind,
  });
  host.registerMoveEffect(0x62, statusMove('destinyBond'), { name: 'destinyBond' });
}
