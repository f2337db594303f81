import type { Battler, Gen2ModHost, Gen2Turn, Move } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { aimedStatusMove } from '../recipes.js';

function sleepOn(turn: Gen2Turn, self: Battler, move: Move): boolean {
  if (self.pokemon.sleepTurns > 1) {
    self.pokemon.sleepTurns--;
    if (!move.traits.worksAsleep) return turn.cant('slp');
    turn.activated(self, 'slp');
    return true;
  }
  turn.cureStatus(self, 'wake');
  turn.interrupt(self);
  self.nightmare = false;
  return true;
}

export function sleep(host: Gen2ModHost): void {
  host.registerMoveEffect(0x01, aimedStatusMove('checkSafeguard', ['induce', 'slp']), { name: 'sleep' });
  host.on('beforeMove', sleepOn, { while: 'status', is: ['slp'], order: BEFORE_MOVE.sleep });
}
