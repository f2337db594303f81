import type { Gen2Turn, Move, Pokemon } from 'gen2vm';
import { MAX_MOVES, NEUTRAL } from '../../../src/values.js';
import { believed, believedOnMember, ignoresAskedType, standing } from './matchups.js';

/** Out of 256, by the trainer's habit and then by how much it wants to switch. */
const ODDS = { rarely: [20, 30, 56], sometimes: [50, 128, 206], often: [128, 200, 246] };
const [MILD, KEEN, DESPERATE] = [0, 1, 2];

export const NOBODY = -1;

type Test = (turn: Gen2Turn, pokemon: Pokemon, selected: Move) => boolean;

function firstOnBench(turn: Gen2Turn, selected: Move, isCandidate: Test, leastTenths: number): number {
  const { side } = turn.user;
  const { partySize, bench } = side;
  for (let slot = 0; slot < partySize; slot++) {
    if ((bench & (1 << slot)) === 0) continue;
    const pokemon = side.member(slot);
    if (isCandidate(turn, pokemon, selected) && bestAttack(turn, pokemon, selected) >= leastTenths) return slot;
  }
  return NOBODY;
}

function bestAttack(turn: Gen2Turn, pokemon: Pokemon, selected: Move): number {
  let best = 0;
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = pokemon.knownMove(slot);
    if (move === undefined || move.power === 0) continue;
    const tenths = believed(turn, move.type, turn.target, selected);
    if (tenths > best) best = tenths;
    if (ignoresAskedType(turn)) break;
  }
  return best;
}

/** Quirk: meant to ask for a quarter of its HP, it shifts the two bytes in opposite directions. */
function seemsHealthy({ hp, profile }: Pokemon): boolean {
  const highByte = (((hp >> 8) << 2) | ((hp & 1) << 1) | ((hp >> 1) & 1)) & 0xff;
  return ((highByte << 8) | ((hp & 0xff) >> 2)) > profile.maxHp;
}

const isSafe: Test = (turn, pokemon, selected) => {
  if (!seemsHealthy(pokemon)) return false;
  const { lastSeenMove, firstType, secondType } = turn.target;
  if (lastSeenMove && lastSeenMove.power > 0)
    return believedOnMember(turn, lastSeenMove.type, pokemon, selected) <= NEUTRAL;
  return (
    believedOnMember(turn, firstType, pokemon, selected) <= NEUTRAL &&
    believedOnMember(turn, secondType, pokemon, selected) <= NEUTRAL
  );
};

const isImmune: Test = (turn, pokemon, selected) => {
  const { lastSeenMove } = turn.target;
  return !!lastSeenMove && lastSeenMove.power > 0 && believedOnMember(turn, lastSeenMove.type, pokemon, selected) === 0;
};

const isAnyone: Test = () => true;

const SUPER_EFFECTIVE = NEUTRAL + 1;

function consider(turn: Gen2Turn, slot: number, urge: number): number {
  const { switching } = turn.story!.trainer!;
  return slot !== NOBODY && switching !== 'never' && turn.chance('aiSwitch', ODDS[switching][urge]!, 256)
    ? slot
    : NOBODY;
}

function fleePerishSong(turn: Gen2Turn, selected: Move): number {
  const safe = firstOnBench(turn, selected, isSafe, SUPER_EFFECTIVE);
  return consider(turn, safe === NOBODY ? firstOnBench(turn, selected, isAnyone, 0) : safe, DESPERATE);
}

function seekBetterMatchup(turn: Gen2Turn, selected: Move, wasAttacked: boolean, outlook: number): number {
  if (!wasAttacked || firstOnBench(turn, selected, isImmune, 0) === NOBODY)
    return outlook < 0 ? consider(turn, firstOnBench(turn, selected, isSafe, SUPER_EFFECTIVE), MILD) : NOBODY;
  const counter = firstOnBench(turn, selected, isImmune, SUPER_EFFECTIVE);
  if (counter !== NOBODY) return consider(turn, counter, outlook < 0 ? KEEN : MILD);
  return outlook < 0 ? consider(turn, firstOnBench(turn, selected, isImmune, NEUTRAL), MILD) : NOBODY;
}

/** The party slot that the trainer switches to in place of its move, or `NOBODY`. */
export function chooseSwitch(turn: Gen2Turn): number {
  const { user, target } = turn;
  const selected = user.selectedMove!;
  if (user.perishTurns === 1) return fleePerishSong(turn, selected);
  const wasAttacked = (target.lastSeenMove?.power ?? 0) > 0;
  // The quirk rates every attack as it does the selected move, which mostly settles it with no look at the bench.
  const ceiling = ignoresAskedType(turn) ? believed(turn, selected.type, target, selected) : SUPER_EFFECTIVE;
  if (ceiling < (wasAttacked ? NEUTRAL : SUPER_EFFECTIVE)) return NOBODY;
  const outlook = standing(turn, selected);
  const isContent = outlook > 0 || (outlook === 0 && (!wasAttacked || ceiling < SUPER_EFFECTIVE));
  return isContent ? NOBODY : seekBetterMatchup(turn, selected, wasAttacked, outlook);
}
