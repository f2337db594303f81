import type { Battle } from '../../battle/battle.js';
import type { Playout, Tactic } from './playout.js';

/** Before this many rounds, the spread of the differences says too little to drop a tactic by. */
const FIRST_CUT = 6;
/** A tactic is dropped once it trails by this many standard errors. */
const CONFIDENCE = 1.5;
/** A difference in worth that is not worth finding. */
const NEGLIGIBLE = 0.003;
/** Allows for a playout that goes another way, of which the rounds so far may have had none. */
const UNSEEN_SQUARE = 0.02;

export class Runner {
  /** By round. */
  readonly worths: number[] = [];
  total = 0;
  successes = 0;

  constructor(readonly tactic: Tactic) {}
}

/** Whether more rounds could still show a runner to be better than the leader by enough to matter. */
function isInReach({ worths, total }: Runner, leader: Runner, caution: number): boolean {
  const rounds = worths.length;
  const gap = (leader.total - total) / rounds;
  let squares = 0;
  for (let round = 0; round < rounds; round++) squares += (leader.worths[round]! - worths[round]! - gap) ** 2;
  const error = Math.sqrt(squares + caution ** 4 * UNSEEN_SQUARE) / rounds;
  return gap + NEGLIGIBLE < Math.sqrt(caution) * CONFIDENCE * error;
}

/**
 * Tries the tactics side by side on one world after another, and drops those that fall behind: clearly at any time, and
 * narrowly as the `effort`, in steps, runs out. `caution`, from 1, is for playouts whose results vary more. It returns
 * them best first.
 */
export function race(
  playout: Playout,
  tactics: readonly Tactic[],
  nextWorld: () => Battle,
  effort: number,
  caution: number,
): Runner[] {
  const dropped: Runner[] = [];
  let runners = tactics.map((tactic) => new Runner(tactic));
  let cutAt = FIRST_CUT;
  for (let round = 1; runners.length > 1 || round === 1; round++) {
    const world = nextWorld();
    for (const runner of runners) {
      const worth = playout.worthOf(world, runner.tactic);
      runner.worths.push(worth);
      runner.total += worth;
      runner.successes += playout.success;
    }
    const spent = playout.steps / effort;
    if (round < cutAt && spent < 1) continue;
    cutAt = round * 1.25 + 1;
    const [leader] = runners.sort((a, b) => b.total - a.total) as [Runner];
    const room = spent >= 1 ? 1 : Math.max(2, Math.ceil(tactics.length ** (1 - spent)));
    const kept = runners.filter((runner, place) => place === 0 || (place < room && isInReach(runner, leader, caution)));
    dropped.unshift(...runners.filter((runner) => !kept.includes(runner)));
    runners = kept;
  }
  return [...runners, ...dropped];
}
