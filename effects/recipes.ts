import type { Instruction } from 'gen2vm';

/** Names the move and pays its PP. */
export const ANNOUNCE = ['usedMoveText', 'doTurn'] as const;

export const STRIKE = ['damageCalc', 'checkHit', 'applyDamage'] as const;

/** The side effect is rolled before the damage is dealt. */
export const STRIKE_WITH_CHANCE = ['damageCalc', 'checkHit', 'effectChance', 'applyDamage'] as const;

export const AFTER_HIT = ['checkFaint', 'buildRage', 'kingsRock'] as const;

export const PLAIN_HIT = [...ANNOUNCE, ...STRIKE, ...AFTER_HIT] as const;

/** A hit whose side effect follows if the target is still standing. */
export function hitWithSideEffect(...sideEffect: Instruction[]): Instruction[] {
  return [...ANNOUNCE, ...STRIKE_WITH_CHANCE, 'checkFaint', 'buildRage', ...sideEffect];
}

/** A move that deals no damage and cannot miss. */
export function statusMove(...commands: Instruction[]): Instruction[] {
  return [...ANNOUNCE, ...commands];
}

/** A move that deals no damage and can miss. Its commands report the miss. */
export function aimedStatusMove(...commands: Instruction[]): Instruction[] {
  return [...ANNOUNCE, 'checkHit', ...commands];
}
