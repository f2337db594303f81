import type { Gen2Turn, Scoring } from 'gen2vm';
import { standing } from './matchups.js';
import { isAboveHalf, isAboveQuarter, isFaster, isFresh, maybe } from './signs.js';

// The `smart` scorings that effects in several files share.

/** For a move that takes long to wear its target down. */
export const scoreSlowHarm: Scoring = ({ target }) => (isAboveHalf(target) ? 0 : -1);

export const scoreLastResort: Scoring = ({ user }) => (isAboveQuarter(user) ? -1 : 0);

export const scoreOpener: Scoring = (turn) => (isFresh(turn.target) ? maybe(turn, 200, 1) : maybe(turn, 206, -1));

/** For a move that changes who is out. */
export const scoreChangeOfMatchup: Scoring = (turn, move) => (standing(turn, move) < 0 ? 0 : -1);

/** For a move that needs several hits in a row. */
export const scoreStreak: Scoring = (turn) => {
  const { user, target } = turn;
  const isHampered = user.attract || user.confusion || user.status === 'par' || !isAboveQuarter(user);
  return isHampered || user.stage('accuracy') < 0 || target.stage('evasion') > 0
    ? maybe(turn, 206, -1)
    : maybe(turn, 200, 2);
};

/** Quirk: it is favoured while awake too, which only the `basic` layer makes up for. */
export const scoreSleepMove: Scoring = ({ user }) => (user.pokemon.sleepTurns === 1 ? -3 : 3);

/** For a move that reaches a target in the middle of Fly or Dig. */
export function scoreAmbush(turn: Gen2Turn, lastMove: string, hiding: string): number {
  const { target } = turn;
  if (target.lastSeenMove?.originalName !== lastMove) return 0;
  if (target.hiding === hiding) return isFaster(turn) ? 2 : 0;
  return isFaster(turn) ? 0 : maybe(turn, 128, 1);
}

export const scoreQuake: Scoring = (turn) => scoreAmbush(turn, 'Dig', 'underground');
