import { Gen2Error, messageOf, ModError } from '../data/errors.js';
import { checkFlag, checkInteger, refuseValue, saturate } from '../state/codec.js';
import type { Command } from '../vm/commands.js';
import { type HookName, POINTS } from '../vm/hook-points.js';
import type { AnyHook } from '../vm/hooks.js';
import { beginMove } from '../vm/interpreter.js';
import type { Gen2Turn } from '../vm/turn.js';

const MAX_FIGURE = 0xffff;

const isFigure = (value: number): boolean => (value & MAX_FIGURE) === value;

/** The move's working values are plain properties, for speed, so a mod's writes to them are checked afterwards. */
function checkWorkingValues(turn: Gen2Turn): void {
  const { power, accuracy, attack, defense, level, effectiveness, hits, hitsLeft, type, move, dex } = turn;
  // prettier-ignore
  const figuresFit = isFigure(power) && isFigure(accuracy) && isFigure(attack) && isFigure(defense) && isFigure(level)
    && isFigure(effectiveness) && isFigure(hits) && isFigure(hitsLeft);
  if (!figuresFit) {
    const figures = { power, accuracy, attack, defense, level, effectiveness, hits, hitsLeft };
    for (const [name, value] of Object.entries(figures)) checkInteger(`turn.${name}`, value, 0, MAX_FIGURE);
  }
  checkFlag('turn.missed', turn.missed);
  checkFlag('turn.effectFailed', turn.effectFailed);
  if (!type || dex.type.at(type.number) !== type) refuseValue('turn.type', type, 'a type from turn.dex');
  if (!move || dex.move.at(move.number) !== move) refuseValue('turn.move', move, 'a move from turn.dex');
}

function checkFinished(returned: unknown): void {
  if (!(returned instanceof Promise)) return;
  // Whatever it goes on to throw is part of this same failure.
  returned.catch(() => {});
  throw new Gen2Error('invalid_value', 'it returned a promise, but a turn cannot wait');
}

function blame(error: unknown, mod: string, label: string, turn: Gen2Turn, during: string): Error {
  const isMisuse = error instanceof Gen2Error && (error.code === 'invalid_value' || error.code === 'unknown_name');
  // Another mod's failure, or a refusal from the step's roll source, is not this mod's doing.
  if (error instanceof ModError || (error instanceof Gen2Error && !isMisuse)) return error;
  const problem = `${label} failed${during} on turn ${turn.field.turn}: ${messageOf(error)}`;
  return new ModError(isMisuse ? 'invalid_value' : 'threw', mod, problem, { cause: error });
}

export function guardCommand(mod: string, name: string, run: Command): Command {
  return (turn, ...operands: unknown[]) => {
    const { move } = turn;
    try {
      checkFinished(run(turn, ...operands));
      checkWorkingValues(turn);
    } catch (error) {
      throw blame(error, mod, `command "${name}"`, turn, ` in ${move.name}`);
    }
  };
}

/** Between moves the working values are whatever the last move left, and a clone has none of them. */
function clearWorkingValues(turn: Gen2Turn): void {
  const { place } = turn;
  beginMove(turn, turn.dex.struggle);
  turn.place = place;
}

export function guardHook(mod: string, label: string, run: AnyHook, point: HookName): AnyHook {
  const { modifies } = POINTS[point];
  const isBetweenMoves = POINTS[point].runs !== 'move' && point !== 'beforeMove';
  return (turn, self, value, detail) => {
    if (!turn.inMove && (isBetweenMoves || detail === 'speed')) clearWorkingValues(turn);
    const { move, inMove, place } = turn;
    try {
      const returned = run(turn, self, value, detail);
      checkFinished(returned);
      checkWorkingValues(turn);
      if (inMove && turn.place !== place)
        throw new Gen2Error('invalid_value', 'only a command can end, redirect or pause a move');
      return modifies && returned !== undefined ? saturate('Its result', returned as number) : returned;
    } catch (error) {
      throw blame(error, mod, label, turn, inMove ? ` in ${move.name}` : '');
    }
  };
}
