import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { leaveOneHp } from '../core/hit.js';
import { makeFlinch } from '../status/flinch.js';

// The items that work by luck. Each one's `amount` is its odds out of 256.

function quickClaw(turn: Gen2Turn, self: Battler): boolean {
  return turn.chance('quickClaw', self.item!.amount, 256);
}

function focusBand(turn: Gen2Turn, self: Battler, damage: number): number {
  if (self.endure || !turn.chance('focusBand', self.item!.amount, 256) || damage < self.hp) return damage;
  turn.useItem(self);
  return leaveOneHp(self, damage);
}

export function kingsRock(turn: Gen2Turn): void {
  const { item } = turn.user;
  if (item?.held !== 'flinch' || turn.missed || turn.target.substitute > 0) return;
  if (turn.chance('kingsRock', item.amount, 256)) makeFlinch(turn.target);
}

export function charms(host: Gen2ModHost): void {
  host.registerHeldEffect('quickClaw', { moveOrder: quickClaw });
  host.registerHeldEffect('focusBand', { damageTaken: focusBand });
  // It has no hook, because each list decides whether it applies.
  host.registerHeldEffect('flinch', {});
  host.registerEffectCommand('kingsRock', { doc: "Rolls the flinch of the user's King's Rock.", run: kingsRock });
}
