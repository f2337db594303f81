// Temporal-difference learning by Newton's method: a logistic regression of each position on its λ-return.

import { winRateOf } from '../../src/sim/bots/evaluate.js';
import type { Game } from './self-play.js';

/** How much of a position's target is passed back from later ones, and not read off the next. */
const LAMBDA = 0.7;
/** Holds the weight of a term that seldom comes up near 0. */
const RIDGE = 1;
const PASSES = 20;
/** The curvature changes little from pass to pass, and costs far more than the slope. */
const PASSES_PER_CURVATURE = 10;
const SWEEPS = 3000;

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function addScaled(sum: Float64Array, terms: Float32Array, scale: number): void {
  for (let at = 0; at < sum.length; at++) sum[at]! += scale * terms[at]!;
}

function slopeOf(games: readonly Game[], vector: Float64Array): Float64Array {
  const slope = vector.map((weight) => -RIDGE * weight);
  for (const { positions, score } of games) {
    let target = score;
    for (const { terms, strayed } of positions.toReversed()) {
      const estimate = winRateOf(dot(terms, vector));
      if (strayed || target === undefined) target = estimate;
      addScaled(slope, terms, target - estimate);
      target = LAMBDA * target + (1 - LAMBDA) * estimate;
    }
  }
  return slope;
}

function curvatureOf(games: readonly Game[], vector: Float64Array): Float64Array[] {
  const rows = Array.from(vector, (_, row) => vector.map((_, column) => (row === column ? RIDGE : 0)));
  for (const { terms } of games.flatMap(({ positions }) => positions)) {
    const estimate = winRateOf(dot(terms, vector));
    const spread = estimate * (1 - estimate);
    for (let at = 0; at < rows.length; at++) if (terms[at] !== 0) addScaled(rows[at]!, terms, spread * terms[at]!);
  }
  return rows;
}

/** Gauss-Seidel. */
function solve(rows: readonly Float64Array[], wanted: Float64Array): Float64Array {
  const solution = new Float64Array(wanted.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    rows.forEach((row, at) => (solution[at]! += (wanted[at]! - dot(row, solution)) / row[at]!));
  }
  return solution;
}

export function refit(games: readonly Game[], start: readonly number[]): number[] {
  let vector = Float64Array.from(start);
  let curvature: Float64Array[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    if (pass % PASSES_PER_CURVATURE === 0) curvature = curvatureOf(games, vector);
    const step = solve(curvature, slopeOf(games, vector));
    vector = vector.map((weight, at) => weight + step[at]!);
  }
  return [...vector];
}
