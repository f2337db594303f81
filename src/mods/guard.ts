// A mod's code runs inside these, which check what it leaves behind and say whose fault a failure is.

import { Gen2Error, messageOf, ModError } from '../data/errors.js';
import type { Move } from '../data/dex.js';
import type { Member } from '../data/member.js';
import { checkInteger, checkOneOf, checkRow, saturate } from '../state/codec.js';
import { MAX_DAMAGE } from '../state/declarations.js';
import type { Command } from '../vm/commands.js';
import { DEFLECTIONS, type HookName, POINTS } from '../vm/hook-points.js';
import type { AnyHook } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';

const MAX_SHIFT = 0xff;

function refusePromise(returned: Promise<unknown>): never {
  // Whatever it goes on to throw is part of this same failure.
  returned.catch(() => {});
  throw new Gen2Error('invalid_value', 'it returned a promise, but a turn cannot wait');
}

function checkFinished(returned: unknown): void {
  if (typeof returned === 'object' && returned instanceof Promise) refusePromise(returned);
}

function blame(error: unknown, mod: string, what: string): Error {
  const isMisuse = error instanceof Gen2Error && (error.code === 'invalid_value' || error.code === 'unknown_name');
  // Another mod's failure, or a refusal from the step's roll source, is not this mod's doing.
  if (error instanceof ModError || (error instanceof Gen2Error && !isMisuse)) return error;
  return new ModError(isMisuse ? 'invalid_value' : 'threw', mod, `${what}: ${messageOf(error)}`, { cause: error });
}

function blameInTurn(error: unknown, mod: string, label: string, turn: Gen2Turn, move: Move | undefined): Error {
  return blame(error, mod, `${label} failed${move ? ` in ${move.name}` : ''} on turn ${turn.field.turn}`);
}

export function guardCommand(mod: string, name: string, run: Command): Command {
  return (turn, ...operands: unknown[]) => {
    const { move } = turn;
    try {
      checkFinished(run(turn, ...operands));
      turn.checkWorkingValues(turn.dex, move);
    } catch (error) {
      throw blameInTurn(error, mod, `command "${name}"`, turn, move);
    }
  };
}

/** A built-in command can be misused, and that is the doing of the mod in whose list it stands. */
export function guardUse(mod: string, name: string, run: Command): Command {
  return (turn, ...operands: unknown[]) => {
    const { move } = turn;
    try {
      run(turn, ...operands);
    } catch (error) {
      throw blameInTurn(error, mod, `command "${name}"`, turn, move);
    }
  };
}

type AnswerCheck = (answer: unknown, turn: Gen2Turn) => unknown;

const CLAIM_CHECKS: Partial<Record<HookName, AnswerCheck>> = {
  forceMove: (answer, { dex }) => answer !== false && checkRow('Its result', answer as Move, dex.move),
  // An item's choice can be far above the most that a modifier may give.
  foeAction: (answer) => checkInteger('Its result', answer, 0, 2 ** 30),
  targeted: (answer) => answer !== false && checkOneOf('Its result', answer, DEFLECTIONS),
};

const ANSWER_CHECKS: Record<(typeof POINTS)[HookName]['kind'], AnswerCheck> = {
  notice: () => undefined,
  veto: (answer) => answer,
  claim: (answer) => answer === true,
  modifier: (answer) => saturate('Its result', answer as number),
  shift: (answer) => checkInteger('Its result', answer, -MAX_SHIFT, MAX_SHIFT),
};

function guardPreparation(mod: string, label: string, run: AnyHook): AnyHook {
  const prepare = run as unknown as (member: Member, value: number) => unknown;
  const guarded = (member: Member, value: number): number => {
    try {
      return checkInteger('Its result', prepare(member, value) ?? value, 1, MAX_DAMAGE);
    } catch (error) {
      throw blame(error, mod, `${label} failed for ${member.species}`);
    }
  };
  return guarded as unknown as AnyHook;
}

export function guardHook(mod: string, label: string, run: AnyHook, point: HookName): AnyHook {
  if (point === 'maxHp') return guardPreparation(mod, label, run);
  const checkAnswer = CLAIM_CHECKS[point] ?? ANSWER_CHECKS[POINTS[point].kind];
  const isBetweenMoves = POINTS[point].runs !== 'move' && point !== 'beforeMove' && point !== 'commanded';
  return (turn, self, value, detail) => {
    const { inMove, user } = turn;
    // Between moves, the working values would be whatever the last move left.
    if (!inMove && (isBetweenMoves || (point === 'stat' && detail === 'speed'))) turn.clearWorkingValues();
    const { move, place } = turn;
    try {
      const returned = run(turn, self, value, detail);
      turn.checkWorkingValues(turn.dex, move);
      if (inMove && turn.place !== place)
        throw new Gen2Error('invalid_value', 'only a command can end, redirect or pause a move');
      if (turn.user !== user) turn.face(user);
      if (returned === undefined) return undefined;
      checkFinished(returned);
      return checkAnswer(returned, turn);
    } catch (error) {
      throw blameInTurn(error, mod, label, turn, inMove ? move : undefined);
    }
  };
}

/** For the AI's layers and scorings, and the parts of a bag effect. */
export function guardStoryCode<Args extends unknown[], Answer>(
  mod: string,
  label: string,
  run: (turn: Gen2Turn, ...args: Args) => Answer,
): typeof run {
  return (turn, ...args) => {
    const { user } = turn;
    turn.clearWorkingValues();
    try {
      const returned = run(turn, ...args);
      checkFinished(returned);
      turn.checkWorkingValues(turn.dex, turn.dex.struggle);
      turn.face(user);
      return returned;
    } catch (error) {
      throw blameInTurn(error, mod, label, turn, undefined);
    }
  };
}
