import type { Gen2ModHost, Gen2Turn, Operand, ShownStatus } from 'gen2vm';
import { reportFailure } from '../core/checks.js';
import { foeFails } from '../story/foe.js';

type Ailment = Exclude<ShownStatus, ''>;

const AILMENT: Operand = { name: 'status', type: 'status' };

function isImmune(turn: Gen2Turn, status: Ailment): boolean {
  const { target, type, effectiveness, field } = turn;
  if (effectiveness === 0 || turn.isImmune(target, status)) return true;
  if (status === 'frz' && field.weather === 'sun') return true;
  // What protects from a burn or a freeze is sharing the move's type, so Tri Attack burns Fire types.
  return (status === 'brn' || status === 'frz') && type.originalName !== 'Normal' && target.hasType(type.name);
}

function afflict(turn: Gen2Turn, status: Ailment): boolean {
  const { target } = turn;
  if (!turn.setStatus(target, status)) return false;
  if (status === 'slp') target.pokemon.sleepTurns = turn.secretTurns('sleepTurns', 1, 6) + 1;
  turn.notifyAfflicted(target.status);

  // A berry may have cured it already.
  if (target.status === 'slp' || target.status === 'frz') turn.interrupt(target);
  if (target.status === 'frz') {
    target.recharge = false;
    target.justFrozen = true;
  }
  return true;
}

function inflict(turn: Gen2Turn, status: Ailment): void {
  const { target } = turn;
  if (turn.missed || target.substitute > 0) return;
  if (status === 'brn' && target.status === 'frz') return turn.cureStatus(target, 'thaw');
  if (turn.effectFailed || target.status !== '' || target.side.safeguard > 0 || isImmune(turn, status)) return;
  afflict(turn, status);
}

/** Each status rolls the foe's chance to fail at a different place among its checks. */
function failsAsFoe(turn: Gen2Turn, status: Ailment): boolean {
  const { target, missed } = turn;
  const hasFailed = status === 'psn' || status === 'tox' ? target.status !== '' : target.status === status;
  return !hasFailed && !(missed && status === 'slp') && foeFails(turn);
}

function induce(turn: Gen2Turn, status: Ailment): void {
  const { target } = turn;
  if (isImmune(turn, status)) turn.fail('immune');
  else if (
    failsAsFoe(turn, status) ||
    turn.missed ||
    target.status !== '' ||
    target.substitute > 0 ||
    !afflict(turn, status)
  )
    reportFailure(turn);
}

export function inflicting(host: Gen2ModHost): void {
  host.registerEffectCommand('inflict', {
    doc: 'Gives the target a status as a side effect, if nothing prevents it. A burn thaws a frozen target.',
    operands: [AILMENT],
    run: inflict,
  });
  host.registerEffectCommand('induce', {
    doc: "Gives the target a status as the move's whole effect, or says why not. Put `checkSafeguard` before it.",
    operands: [AILMENT],
    run: induce,
  });
}
