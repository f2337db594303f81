import type { Candidates, Gen2ModHost, Gen2Turn, Move, Type } from 'gen2vm';
import { NEUTRAL } from '../../../../src/values.js';
import { againstPlayer } from '../matchups.js';
import { DISMISS } from '../signs.js';

function hasAttackBesides(candidates: Candidates, type: Type): boolean {
  for (const { move } of candidates) if (move.power > 0 && move.type !== type) return true;
  return false;
}

function score(turn: Gen2Turn, { type, power }: Move, candidates: Candidates): number {
  const tenths = againstPlayer(turn, type);
  if (tenths === 0) return DISMISS;
  if (tenths < NEUTRAL) return hasAttackBesides(candidates, type) ? -1 : 0;
  return tenths > NEUTRAL && power > 0 ? 1 : 0;
}

function weighTypes(turn: Gen2Turn, candidates: Candidates): void {
  for (const candidate of candidates) candidate.favour += score(turn, candidate.move, candidates);
}

/** Goes by the type chart, for moves that deal no damage too. */
export function types(host: Gen2ModHost): void {
  host.registerAiLayer('types', weighTypes);
}
