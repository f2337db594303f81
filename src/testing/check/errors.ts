import { Gen2Error, messageOf } from '../../data/errors.js';
import type { BattleEvent } from '../../events/types.js';
import { type Probe, PROBE_FRAME } from './probe.js';
import type { CheckedStep, CheckSettings, Fault } from './types.js';

/** A test's own mistakes, which are no fault of the mod's. */
const SCRIPT_ERRORS = ['invalid_position', 'invalid_roll', 'unforced_roll', 'illegal_choice', 'battle_over'];

/** Where the mod's function was when it failed: the frame just inside the probe's. */
function placeOf(error: unknown): string | undefined {
  const cause = (error as Error | undefined)?.cause;
  const frames = (cause instanceof Error ? cause.stack : undefined)?.split('\n    at ') ?? [];
  const inside = frames.findIndex((frame) => frame.startsWith(PROBE_FRAME)) - 1;
  return inside > 0 ? frames[inside]!.replace(/^.*\((.*)\)$/, '$1').replace(/\?namespace=[\w-]+/, '') : undefined;
}

export function faultOfError(error: unknown, { running, lastReturned }: Probe): Fault {
  const code = error instanceof Gen2Error ? error.code : undefined;
  if (SCRIPT_ERRORS.includes(code)) throw error;
  const message = messageOf(error);
  if (code === 'runaway') return { kind: 'runaway', topic: '', message, failsStep: true };
  const topic = (running ?? lastReturned)?.label ?? '';
  if (code === 'endless_rolls')
    return { kind: 'never_returns', topic, message: `${topic} never returns. ${message}`.trim() };
  return { kind: code === 'invalid_value' ? code : 'threw', topic, message, failsStep: true, at: placeOf(error) };
}

export function faultOfSubscriber(error: unknown, { type }: BattleEvent): Fault {
  const message = `On a "${type}" event: ${messageOf(error)}`;
  return { kind: 'threw', topic: 'subscriber', message };
}

export function faultOfProperties({ properties }: CheckSettings, step: CheckedStep): Fault | undefined {
  for (const topic in properties) {
    const message = `"${topic}" does not hold`;
    try {
      const verdict = properties[topic]!(step);
      if (verdict === false) return { kind: 'property', topic, message: `${message}.` };
      if (!(verdict instanceof Promise)) continue;
      verdict.catch(() => {});
      return { kind: 'property', topic, message: `"${topic}" returned a promise, but a property cannot wait.` };
    } catch (error) {
      return { kind: 'property', topic, message: `${message}: ${messageOf(error)}` };
    }
  }
  return undefined;
}
