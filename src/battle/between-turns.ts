import { turnEvent } from '../events/shared.js';
import { POINTS } from '../vm/hook-points.js';
import { bitsOf, type HookPoint } from '../vm/point.js';
import { earlierOf, isDueForEither, notifyBoth } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { bothStand, endBattle, handleFaints } from './fainting.js';
import { offerTurnChoices } from './legal.js';

const HARMFUL = bitsOf(POINTS.delayedMove, POINTS.weather, POINTS.binding, POINTS.countdown);

/** The stages go in threes: check the earlier side for a faint, check the other, run a harmful point. Saves count on this. */
const STAGE_COUNT = 14;

export const FIRST_STAGE = 0;
// The game's own rules hurt nobody at the turn's very end or start, but a mod's may.
const AFTER_END_OF_TURN = STAGE_COUNT + 1;
const AFTER_START_OF_TURN = STAGE_COUNT + 2;
export const LAST_STAGE = AFTER_START_OF_TURN;
const STOPPED = -1;

/** One bit for each side whose active Pokémon has no HP. */
function fallen({ p1, p2 }: Gen2Turn): number {
  return (p1.hp === 0 ? 1 : 0) | (p2.hp === 0 ? 2 : 0);
}

/** Handles any faint but those in `lingering`, and returns whether there was one. */
function stopsForFaint(turn: Gen2Turn, lingering: number, resumeAt: number): boolean {
  const sides = fallen(turn) & ~lingering;
  if (sides !== 0) handleFaints(turn, sides & 2 ? turn.p2 : turn.p1, resumeAt);
  return sides !== 0;
}

/** Makes the two checks for a faint that start at stage `check`, but none before stage `from`. */
function stopsAtChecks(turn: Gen2Turn, from: number, check: number): boolean {
  const earlier = earlierOf(turn);
  const isEarlier = earlier.hp === 0 && check >= from;
  if (!isEarlier && !(earlier.foe.hp === 0 && check + 1 >= from)) return false;
  // Quirk: no check is repeated, so a replacement that is knocked out as it enters after the last one stays in at 0 HP.
  const resumeAt = turn.quirks.lingeringFaint ? check + (isEarlier ? 1 : 2) : check;
  handleFaints(turn, isEarlier ? earlier : earlier.foe, resumeAt);
  return true;
}

function stopsAfter(turn: Gen2Turn, from: number, stage: number, point: HookPoint): boolean {
  if (stage >= from && isDueForEither(turn, point.bit)) notifyBoth(turn, point);
  return !bothStand(turn) && stopsAtChecks(turn, from, stage + 1);
}

function stopsInStages(turn: Gen2Turn, from: number): boolean {
  return (
    (!bothStand(turn) && stopsAtChecks(turn, from, FIRST_STAGE)) ||
    stopsAfter(turn, from, 2, POINTS.delayedMove) ||
    stopsAfter(turn, from, 5, POINTS.weather) ||
    stopsAfter(turn, from, 8, POINTS.binding) ||
    stopsAfter(turn, from, 11, POINTS.countdown)
  );
}

function stopsAtStart(turn: Gen2Turn, lingering: number): boolean {
  notifyBoth(turn, POINTS.startOfTurn);
  return stopsForFaint(turn, lingering, AFTER_START_OF_TURN);
}

function startTurn(turn: Gen2Turn, lingering: number): void {
  const { field } = turn;
  if (lingering === STOPPED) return;
  if (field._turn >= field._turnLimit) return endBattle(turn, 'tie', 'turnLimit');
  field._turn++;
  field._damage = 0;
  if (isDueForEither(turn, POINTS.startOfTurn.bit) && stopsAtStart(turn, lingering)) return;
  askForTurn(turn);
}

function askForTurn(turn: Gen2Turn): void {
  offerTurnChoices(turn);
  turn.events?.push(turnEvent(turn.field.turn));
}

/** The leads are out: the first turn starts unless their entrance knocked one out. */
export function startBattle(turn: Gen2Turn): void {
  if (!stopsForFaint(turn, 0, AFTER_END_OF_TURN)) startTurn(turn, 0);
}

/** Returns `STOPPED`, or the sides that go into the next turn with no HP. */
function runBetweenTurns(turn: Gen2Turn, from: number): number {
  let lingering = 0;
  if (isDueForEither(turn, HARMFUL) || !bothStand(turn)) {
    if (stopsInStages(turn, from)) return STOPPED;
    lingering = fallen(turn);
  }
  notifyBoth(turn, POINTS.endOfTurn);
  return bothStand(turn) || !stopsForFaint(turn, lingering, AFTER_END_OF_TURN) ? lingering : STOPPED;
}

/** Plays from the end of both actions, which nobody has fainted in, to the next decision. */
export function finishTurn(turn: Gen2Turn): void {
  startTurn(turn, isDueForEither(turn, HARMFUL | POINTS.endOfTurn.bit) ? runBetweenTurns(turn, FIRST_STAGE) : 0);
}

/** Plays on from the stage at which replacements were called for. */
export function resumeBetweenTurns(turn: Gen2Turn, from: number): void {
  if (from <= STAGE_COUNT) return startTurn(turn, runBetweenTurns(turn, from));
  if (stopsForFaint(turn, 0, from)) return;
  if (from === AFTER_END_OF_TURN) startTurn(turn, 0);
  else askForTurn(turn);
}
