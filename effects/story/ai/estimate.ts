import type { Gen2Turn, Move } from 'gen2vm';
import { damageFormula, damageStats } from '../../core/damage.js';
import { typeEffect } from '../../core/type-effect.js';
import { fixedDamageOf } from '../../moves/fixed-damage.js';
import { leaveMissFlag, markActor } from '../leftover-flags.js';

/** The estimates of the decision in hand, which several layers ask for. No decision runs inside another. */
const estimated: Move[] = [];
const estimates: number[] = [];
let count = 0;

export function forgetEstimates(): void {
  count = 0;
}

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
  markActor(turn, turn.user);
  for (let at = 0; at < count; at++) if (estimated[at] === move) return (turn.damage = estimates[at]!);
  turn.move = move;
  turn.type = move.type;
  turn.power = move.power;
  const fixed = fixedDamageOf(turn);
  if (fixed !== undefined) return (turn.damage = fixed);
  runFormula(turn);
  estimated[count] = move;
  return (estimates[count++] = turn.damage);
}
