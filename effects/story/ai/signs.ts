import type { Battler, Gen2Turn, Move } from 'gen2vm';
import { MAX_MOVES } from '../../../src/values.js';

// What the AI's layers look for. In all of them `turn.user` is the trainer's Pokémon, and `turn.target` the player's.

/** Enough to put a move behind any that nothing is held against. */
export const DISMISS = -10;

export const isUnhurt = ({ hp, maxHp }: Battler): boolean => hp === maxHp;
export const isAboveHalf = ({ hp, maxHp }: Battler): boolean => hp * 2 > maxHp;
export const isAboveQuarter = ({ hp, maxHp }: Battler): boolean => hp * 4 > maxHp;
export const isFresh = (battler: Battler): boolean => battler.movesBegun === 0;
export const isLast = ({ side }: Battler): boolean => side.bench === 0;
export const isHelpless = ({ status }: Battler): boolean => status === 'slp' || status === 'frz';
export const isFaster = ({ user, target }: Gen2Turn): boolean => user.stat('speed') > target.stat('speed');

/** The trainer's accuracy is three stages down, or the player's evasion three up. */
export function isAimPoor({ user, target }: Gen2Turn): boolean {
  return user.stage('accuracy') <= -3 || target.stage('evasion') >= 3;
}

/** It has one of the conditions that make it worth keeping in. */
export function isWorthTrapping(battler: Battler): boolean {
  return battler.attract || battler.rolloutHits > 0 || battler.foresight || battler.nightmare;
}

export function knows(battler: Battler, fits: (move: Move) => boolean): boolean {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = battler.move(slot);
    if (move && fits(move)) return true;
  }
  return false;
}

/** A test for the moves that a list names. */
export function among(...names: string[]): (move: Move | undefined) => boolean {
  const set = new Set(names);
  return (move) => move !== undefined && set.has(move.originalName);
}

export const hasPower = ({ power }: Move): boolean => power > 0;

/** The moves that the `smart` layer thinks worth copying or disabling. */
// prettier-ignore
export const isUseful = among(
  'Double-Edge', 'Sing', 'Flamethrower', 'Hydro Pump', 'Surf', 'Ice Beam', 'Blizzard', 'Hyper Beam', 'Sleep Powder',
  'Thunderbolt', 'Thunder', 'Earthquake', 'Toxic', 'Psychic', 'Hypnosis', 'Recover', 'Fire Blast', 'Soft-Boiled',
  'Super Fang',
);

/** A roll of the `smart` layer's, true so many times in 256. */
export const inclines = (turn: Gen2Turn, times: number): boolean => turn.chance('aiSmart', times, 256);

/** `favour`, so many times in 256, and otherwise 0. */
export const maybe = (turn: Gen2Turn, times: number, favour: number): number => (inclines(turn, times) ? favour : 0);
