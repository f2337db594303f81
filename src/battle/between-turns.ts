import type { Battler } from '../state/battler.js';
import { type HookPoint, POINTS } from '../vm/hook-points.js';
import { notifyBoth } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { endBattle, handleFaints } from './fainting.js';
import { offerTurnChoices } from './legal.js';

const HARMFUL_POINTS = [POINTS.delayedMove, POINTS.weather, POINTS.binding, POINTS.countdown];
const HARMFUL_BITS = HARMFUL_POINTS.reduce((bits, { bit }) => bits | bit, 0);

/** Each side is checked for a faint before and after each harmful point. Saved battles count on these places. */
const STAGES: readonly ('p1' | 'p2' | HookPoint)[] = [
  'p2',
  'p1',
  ...HARMFUL_POINTS.flatMap((point) => [point, 'p2', 'p1'] as const),
];

export const FIRST_STAGE = 0;
// The game's own rules hurt nobody at the turn's very end or start, but a mod's may.
const AFTER_END_OF_TURN = STAGES.length + 1;
const AFTER_START_OF_TURN = STAGES.length + 2;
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
  for (let at = from; at < STAGES.length; at++) {
    const stage = STAGES[at]!;
    if (typeof stage !== 'string') {
      notifyBoth(turn, stage);
      continue;
    }
    const battler: Battler = stage === 'p1' ? turn.p1 : turn.p2;
    if (battler.hp > 0) continue;
    // Quirk: no check is repeated, so a replacement that Spikes knocks out at the last one stays in at 0 HP.
    const firstOfPair = stage === 'p2' ? at : at - 1;
    handleFaints(turn, battler, turn.quirks.lingeringFaint ? at + 1 : firstOfPair);
    return true;
  }
  return false;
}

export function startTurn(turn: Gen2Turn, lingering: number): void {
  const { field } = turn;
  if (field.turn >= field.turnLimit) return endBattle(turn, 'tie', 'turnLimit');
  field.turn++;
  field.damage = 0;
  if ((turn.p1.awake | turn.p2.awake) & POINTS.startOfTurn.bit) {
    notifyBoth(turn, POINTS.startOfTurn);
    if (stopsForFaint(turn, lingering, AFTER_START_OF_TURN)) return;
  }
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

/** Plays on from a stage between turns to the next decision. */
export function finishTurn(turn: Gen2Turn, from: number): void {
  if (from > STAGES.length) {
    if (stopsForFaint(turn, 0, from)) return;
    return from === AFTER_END_OF_TURN ? startTurn(turn, 0) : askForTurn(turn);
  }
  const { p1, p2 } = turn;
  let lingering = 0;
  if ((p1.awake | p2.awake) & HARMFUL_BITS || fallen(turn) !== 0) {
    if (stopsInStages(turn, from)) return;
    lingering = fallen(turn);
  }
  if ((p1.awake | p2.awake) & POINTS.endOfTurn.bit) {
    notifyBoth(turn, POINTS.endOfTurn);
    if (stopsForFaint(turn, lingering, AFTER_END_OF_TURN)) return;
  }
  startTurn(turn, lingering);
}
