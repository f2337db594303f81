import type { Candidate, Gen2Turn, Move } from 'gen2vm';
import { damageFormula, damageStats } from '../../core/damage.js';
import { typeEffect } from '../../core/type-effect.js';
import { fixedDamageOf } from '../../moves/fixed-damage.js';
import { leaveMissFlag, markTrainer } from '../leftover-flags.js';

const PSYWAVE = 0x58;

function runWrapped(turn: Gen2Turn): void {
  turn.run('damageStats');
  turn.run('damageFormula');
  turn.run('typeEffect');
}

function runFormula(turn: Gen2Turn): void {
  const { events } = turn;
  // A mod's hook may report itself, but nothing has happened.
  turn.events = undefined;
  turn.missed = false;
  if (turn.hasWrappers) {
    runWrapped(turn);
  } else {
    damageStats(turn);
    damageFormula(turn);
    typeEffect(turn);
  }
  turn.events = events;
  if (turn.missed) leaveMissFlag(turn, true);
}

/**
 * The most that a move would deal, by its listed power and type. A fixed-damage move ignores immunity here.
 * Quirk: it runs the real commands, so it reads the old critical flag and leaves its figure where Counter can find it.
 */
export function estimateDamage(turn: Gen2Turn, move: Move): number {
  markTrainer(turn);
  turn.move = move;
  turn.type = move.type;
  turn.power = move.power;
  const fixed = fixedDamageOf(turn);
  if (fixed === undefined) runFormula(turn);
  else turn.damage = fixed;
  return turn.damage;
}

/** As `estimateDamage`, but worked out once a decision, unless it takes a roll. */
export function estimateOnce(turn: Gen2Turn, candidate: Candidate): number {
  const { move, estimate } = candidate;
  if (estimate < 0 || move.effect === PSYWAVE) return (candidate.estimate = estimateDamage(turn, move));
  markTrainer(turn);
  return (turn.damage = estimate);
}
