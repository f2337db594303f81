import type { Battler } from '../state/battler.js';
import { bitsOf, POINTS } from '../vm/hook-points.js';
import { earlierOf, isDueForEither, notifyBoth } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { endBattle, handleFaints } from './fainting.js';
import { offerTurnChoices } from './legal.js';

const HARMFUL_POINTS = [POINTS.delayedMove, POINTS.weather, POINTS.binding, POINTS.countdown];
const HARMFUL = bitsOf(...HARMFUL_POINTS);

/** The stages go in threes: check the earlier side for a faint, check the other, run a harmful point. Saved battles count on this. */
const STAGE_COUNT = 3 * HARMFUL_POINTS.length + 2;

export const FIRST_STAGE = 0;
// The game's own rules hurt nobody at the turn's very end or start, but a mod's may.
const AFTER_END_OF_TURN = STAGE_COUNT + 1;
const AFTER_START_OF_TURN = STAGE_COUNT + 2;
export const LAST_STAGE = AFTER_START_OF_TURN;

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

function stopsInStages(turn: Gen2Turn, from: number): boolean {
  const earlier = earlierOf(turn);
  const later = earlier.foe;
  for (let point = (from / 3) | 0, check = 3 * point; check < STAGE_COUNT; point++, check += 3) {
    if (earlier.hp === 0 && check >= from) return stopAt(turn, earlier, check + 1, check);
    if (later.hp === 0 && check + 1 >= from) return stopAt(turn, later, check + 2, check);
    if (point < HARMFUL_POINTS.length) notifyBoth(turn, HARMFUL_POINTS[point]!);
  }
  return false;
}

function stopAt(turn: Gen2Turn, fainted: Battler, next: number, firstCheck: number): true {
  // Quirk: no check is repeated, so a replacement that is knocked out as it enters after the last one stays in at 0 HP.
  handleFaints(turn, fainted, turn.quirks.lingeringFaint ? next : firstCheck);
  return true;
}

function stopsAtStart(turn: Gen2Turn, lingering: number): boolean {
  notifyBoth(turn, POINTS.startOfTurn);
  return stopsForFaint(turn, lingering, AFTER_START_OF_TURN);
}

function startTurn(turn: Gen2Turn, lingering: number): void {
  const { field } = turn;
  if (field._turn >= field._turnLimit) return endBattle(turn, 'tie', 'turnLimit');
  field._turn++;
  field._damage = 0;
  if (isDueForEither(turn, POINTS.startOfTurn.bit) && stopsAtStart(turn, lingering)) return;
  askForTurn(turn);
}

function askForTurn(turn: Gen2Turn): void {
  offerTurnChoices(turn);
  turn.events?.push({ type: 'turn', turn: turn.field.turn });
}

/** The leads are out: the first turn starts unless their entrance knocked one out. */
export function startBattle(turn: Gen2Turn): void {
  if (!stopsForFaint(turn, 0, AFTER_END_OF_TURN)) startTurn(turn, 0);
}

function runBetweenTurns(turn: Gen2Turn, from: number): void {
  const { p1, p2 } = turn;
  let lingering = 0;
  if (isDueForEither(turn, HARMFUL) || p1.hp === 0 || p2.hp === 0) {
    if (stopsInStages(turn, from)) return;
    lingering = fallen(turn);
  }
  notifyBoth(turn, POINTS.endOfTurn);
  if ((p1.hp > 0 && p2.hp > 0) || !stopsForFaint(turn, lingering, AFTER_END_OF_TURN)) startTurn(turn, lingering);
}

/** Plays from the end of both actions, which nobody has fainted in, to the next decision. */
export function finishTurn(turn: Gen2Turn): void {
  if (isDueForEither(turn, HARMFUL | POINTS.endOfTurn.bit)) runBetweenTurns(turn, FIRST_STAGE);
  else startTurn(turn, 0);
}

/** Plays on from the stage at which replacements were called for. */
export function resumeBetweenTurns(turn: Gen2Turn, from: number): void {
  if (from <= STAGE_COUNT) return runBetweenTurns(turn, from);
  if (stopsForFaint(turn, 0, from)) return;
  if (from === AFTER_END_OF_TURN) startTurn(turn, 0);
  else askForTurn(turn);
}
