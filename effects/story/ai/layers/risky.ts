import type { Candidates, Gen2ModHost, Gen2Turn, Move } from 'gen2vm';
import { estimateOnce } from '../estimate.js';
import { hasPower, isUnhurt } from '../signs.js';

const SELFDESTRUCT = 0x07;
const ONE_HIT_KNOCK_OUT = 0x26;

function shrinksFrom(turn: Gen2Turn, { effect }: Move): boolean {
  if (effect !== SELFDESTRUCT && effect !== ONE_HIT_KNOCK_OUT) return false;
  return isUnhurt(turn.user) || turn.chance('aiRisky', 200, 256);
}

function goForKnockOut(turn: Gen2Turn, attacks: Candidates): void {
  const { hp } = turn.target;
  for (let at = 0; at < attacks.length; at++) {
    const attack = attacks[at]!;
    if (!shrinksFrom(turn, attack.move) && estimateOnce(turn, attack) > hp) attack.favour += 5;
  }
}

/** Greatly favours an attack that could knock the player's Pokémon out with damage to spare. */
export function risky(host: Gen2ModHost): void {
  host.registerAiLayer('risky', goForKnockOut, hasPower);
}
