import { type Arbitrary, check, property } from 'fast-check';
import { FIRST_SWITCH } from '../../battle/choice.js';
import type { Wish } from '../arbitraries/choices.js';
import type { BattlePlan, PlannedTurn } from '../arbitraries/plans.js';
import type { TrialRunner } from './runner.js';
import type { Subject } from './subject.js';
import { forcedRollsOf } from './tape.js';
import type { PlayedStep, Trial } from './trial.js';
import type { Fault } from './types.js';

export interface Failure {
  readonly plan: BattlePlan;
  readonly trial: Trial;
}

/** Several failures are shrunk, since one can be stuck at a size that another gets below. */
const MAX_ATTEMPTS = 4;
/** Each battle that still hangs costs its whole limit, so shrinking allows a small share and checks the end in full. */
const SHRINKING_SHARE = 1 / 50;

export const identityOf = ({ kind, topic }: Fault): string => `${kind} ${topic}`;

function sizeOf({ plan, trial }: Failure): number {
  return trial.turns + Math.max(...plan.teams.map(({ length }) => (length > 2 ? 3 * length : length)));
}

const SMALL_ENOUGH = 3;
const bySize = (a: Failure, b: Failure): number => sizeOf(a) - sizeOf(b);

/** Names the moves and rolls that a plan came to, so that they stay the same as the rest of it is cut away. */
function pin({ plan, trial }: Failure): BattlePlan {
  const byTurn: PlayedStep[][] = [];
  for (const step of trial.steps) {
    if (step.before.next === 'turn') byTurn.push([]);
    byTurn.at(-1)?.push(step);
  }
  const turns = byTurn.map((steps, at): PlannedTurn => {
    const { before, choices } = steps[0]!;
    const wishOf = (side: 0 | 1): Wish =>
      choices[side] < FIRST_SWITCH
        ? before.field.side(side).active.move(choices[side])!.name
        : plan.turns[at]!.wishes[side];
    return { wishes: [wishOf(0), wishOf(1)], rolls: forcedRollsOf(steps.flatMap(({ tape }) => tape.drawn)) };
  });
  return { ...plan, turns };
}

type Retry = (plan: BattlePlan) => Failure | undefined;

function shrinkWith(retry: Retry, failure: Failure, arbitrary: Arbitrary<BattlePlan>): Failure {
  let smallest = failure;
  const passes = (plan: BattlePlan): boolean => {
    const smaller = retry(plan);
    smallest = smaller ?? smallest;
    return !smaller;
  };
  check(property(arbitrary, passes), { examples: [[pin(failure)]], numRuns: 1, seed: 0 });
  return smallest;
}

function shrink(failure: Failure, arbitrary: Arbitrary<BattlePlan>, runner: TrialRunner): Failure {
  const { subject, fault, wasStopped } = failure.trial;
  const retry = (plan: BattlePlan, under: Subject, triesSave: boolean, share = 1): Failure | undefined => {
    const trial = runner.try(under, plan, triesSave, share);
    return trial.fault && identityOf(trial.fault) === identityOf(fault!) ? { plan, trial } : undefined;
  };
  if (wasStopped) {
    const briefly: Retry = (plan) => retry(plan, subject, false, SHRINKING_SHARE);
    // So short a limit can run out on a busy machine, but hardly twice in the same function.
    const { plan } = shrinkWith((plan) => briefly(plan) && briefly(plan), failure, arbitrary);
    return retry(plan, subject, false) ?? failure;
  }
  const asItStands: Retry = (plan) => retry(plan, subject, fault!.topic === 'save');
  if (fault!.kind !== 'outside_state') return shrinkWith(asItStands, failure, arbitrary);
  // What the mod keeps must start afresh, as it will in a test. Registering is slow, so most cuts are ruled out first.
  const afresh: Retry = (plan) => retry(plan, subject.renewed(), true);
  const roughly = shrinkWith((plan) => asItStands(plan) && afresh(plan), failure, arbitrary);
  return shrinkWith(afresh, roughly, arbitrary);
}

/** The smallest battle to which any of these failures, all of one fault, can be cut. */
export function smallestOf(failures: readonly Failure[], arbitrary: Arbitrary<BattlePlan>, runner: TrialRunner): Trial {
  const shrunk: Failure[] = [];
  for (const failure of failures.toSorted(bySize).slice(0, MAX_ATTEMPTS)) {
    shrunk.push(shrink(failure, arbitrary, runner));
    if (sizeOf(shrunk.at(-1)!) <= SMALL_ENOUGH) break;
  }
  return shrunk.sort(bySize)[0]!.trial;
}
