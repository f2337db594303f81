import type { Candidate, Candidates, Gen2ModHost, Gen2Turn, Move } from 'gen2vm';
import { estimateOnce } from '../estimate.js';
import { hasPower } from '../signs.js';

/** Selfdestruct, a rampage, and the two effects that hit several times. */
const isReckless = (effect: number): boolean =>
  effect === 0x07 || effect === 0x1b || effect === 0x1d || effect === 0x2c;

/** A power of 1 stands for one that varies. */
const isJudgedByEstimate = ({ power, effect }: Move): boolean => power > 1 && !isReckless(effect);

function preferStrongest(turn: Gen2Turn, attacks: Candidates): void {
  let strongest: Candidate | undefined;
  let most = 0;
  for (let at = 0; at < attacks.length; at++) {
    const attack = attacks[at]!;
    const damage = estimateOnce(turn, attack);
    const weaker = damage < most ? attack : strongest;
    if (weaker !== undefined && isJudgedByEstimate(weaker.move)) weaker.favour--;
    if (damage < most) continue;
    most = damage;
    strongest = attack;
  }
}

/** Dislikes each attack but the strongest, which of equals is the last. */
export function aggressive(host: Gen2ModHost): void {
  host.registerAiLayer('aggressive', preferStrongest, hasPower);
}
