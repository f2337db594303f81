import type { Result } from '../../state/declarations.js';
import type { Analyst, TurnAnalysis } from './analyst.js';
import type { OwnTeam } from './own-team.js';

/** A turn is a swing if it moves the estimate by this much, and is among the largest few that do. */
export const LEAST_SWING = 0.1;
const MOST_SWINGS = 8;

export interface Heading {
  readonly side: 'p1' | 'p2';
  readonly players: readonly string[];
  readonly result: Result | null;
  readonly teamFrom: OwnTeam['source'];
  readonly playouts: number;
}

export interface Swing {
  readonly turn: number;
  readonly before: number;
  readonly after: number;
}

export interface Review extends Heading {
  readonly turns: readonly TurnAnalysis[];
  readonly swings: readonly Swing[];
}

export function headingOf({ game, own, options: { side, playouts } }: Analyst): Heading {
  const players = game.players.map(({ name }) => name);
  return { side: side === 0 ? 'p1' : 'p2', players, result: game.result, teamFrom: own.source, playouts };
}

function swingsOf(turns: readonly TurnAnalysis[]): Swing[] {
  const size = ({ before, after }: Swing): number => Math.abs(after - before);
  return turns
    .slice(1)
    .map((next, at) => ({ turn: turns[at]!.turn, before: turns[at]!.winRate, after: next.winRate }))
    .filter((swing) => size(swing) >= LEAST_SWING)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_SWINGS)
    .sort((a, b) => a.turn - b.turn);
}

export function reviewOf(analyst: Analyst): Review {
  const turns = analyst.game.moments.map((moment) => analyst.analyze(moment));
  return { ...headingOf(analyst), turns, swings: swingsOf(turns) };
}
