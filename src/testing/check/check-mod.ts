import { sample } from 'fast-check';
import seedrandom from 'seedrandom/lib/tychei.js';
import { Gen2Error, refuseOption } from '../../data/errors.js';
import { createRules } from '../../index.js';
import type { Mod } from '../../mods/host.js';
import { isWithin } from '../../state/codec.js';
import { arbitraryBattle } from '../arbitraries/plans.js';
import { listeningForRandomness } from './clocks.js';
import { Court, type Patience } from './court.js';
import { Coverage } from './coverage.js';
import { findingOf } from './finding.js';
import { DEFAULT_RUNS, DEFAULT_SEED, MAX_RUNS } from './limits.js';
import { checkSettings, SETTINGS } from './settings.js';
import { type Failure, identityOf, smallestOf } from './shrink.js';
import { Subject } from './subject.js';
import type { CheckOptions, CheckReport } from './types.js';

const BATCH_SIZE = 100;
/** Each new registration gives a mod that keeps a flag outside the battle another first time at which to show it. */
const BATCHES_PER_REGISTRATION = 10;
/** Enough to choose small ones to shrink. A mod that fails this often is better fixed than searched further. */
const MAX_FAILURES = 8;
const MAX_FINDINGS = 5;

function checkOptions(mod: Mod | undefined, options: CheckOptions): void {
  checkSettings(options, [...SETTINGS, 'mods', 'seed', 'runs'], 'The check');
  if (options.runs !== undefined && !isWithin(options.runs, 1, MAX_RUNS))
    refuseOption(`The check needs "runs" to be a whole number from 1 to ${MAX_RUNS}.`);
  // With no probe, so that a mod which cannot be registered is refused in the usual words.
  createRules({ mods: [...(options.mods ?? []), ...(mod ? [mod] : [])] });
}

function search(mod: Mod | undefined, options: CheckOptions, court: Court): CheckReport {
  const { runs = DEFAULT_RUNS } = options;
  const seed = String(options.seed ?? DEFAULT_SEED);
  const batchSeeds = seedrandom(seed);
  let subject = new Subject(mod, options);
  const battles = arbitraryBattle(subject.rules, mod && { focus: [mod.id] });
  const coverage = new Coverage();
  const failures: Failure[] = [];
  const counts = { runs: 0, refused: 0, steps: 0 };
  let refusal: Error | undefined;

  const isOver = (): boolean => failures.length >= MAX_FAILURES || failures.some(({ trial }) => trial.wasStopped);
  for (let batch = 0; batch * BATCH_SIZE < runs && !isOver(); batch++) {
    if (batch > 0 && batch % BATCHES_PER_REGISTRATION === 0) subject = subject.renewed();
    const numRuns = Math.min(BATCH_SIZE, runs - batch * BATCH_SIZE);
    const plans = sample(battles, { seed: batchSeeds.int32(), numRuns });
    for (const [at, verdict] of court.tryAll(subject, plans).entries()) {
      refusal ??= verdict.refusal;
      counts[verdict.refusal ? 'refused' : 'runs']++;
      counts.steps += verdict.steps;
      if (verdict.failed) failures.push({ plan: plans[at]!, trial: verdict.failed });
    }
    coverage.add(subject);
  }
  if (counts.runs === 0) {
    const advice = 'Give the check a fitTeam that makes a team legal.';
    throw new Gen2Error('no_legal_team', `No battle could be checked. ${refusal?.message} ${advice}`);
  }

  const identities = [...new Set(failures.map(({ trial }) => identityOf(trial.fault!)))];
  const findings = identities.slice(0, MAX_FINDINGS).map((identity) => {
    const alike = failures.filter(({ trial }) => identityOf(trial.fault!) === identity);
    return findingOf(smallestOf(alike, battles, court), seed);
  });
  return { mod: subject.id, seed, ...counts, findings, neverRan: coverage.neverRan(subject) };
}

export function runCheck(mod: Mod | undefined, options: CheckOptions, patience?: Patience): CheckReport {
  checkOptions(mod, options);
  const court = new Court(patience);
  return listeningForRandomness(court.hear, () => search(mod, options, court));
}

/** Plays thousands of small battles in search of a mod's faults. It has no time limit: `checkModFolder` does. */
export function checkMod(mod: Mod, options: CheckOptions = {}): CheckReport {
  if (!mod) throw new Gen2Error('invalid_mod', 'checkMod needs a mod. To check the game itself, use checkGame.');
  return runCheck(mod, options);
}

/** The same search, of the game itself. */
export function checkGame(options: CheckOptions = {}): CheckReport {
  return runCheck(undefined, options);
}
