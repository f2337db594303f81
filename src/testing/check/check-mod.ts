import { type Arbitrary, sample } from 'fast-check';
import seedrandom from 'seedrandom/lib/tychei.js';
import { Gen2Error, refuseOption } from '../../data/errors.js';
import { createRules } from '../../index.js';
import type { Mod } from '../../mods/host.js';
import { isWithin } from '../../state/codec.js';
import { arbitraryPlan, type BattlePlan } from '../arbitraries/plans.js';
import { plainPoolOf, type Pool, poolOf, sharedPool } from '../arbitraries/pool.js';
import { sharedStoryPool, storyPoolOf } from '../arbitraries/stories.js';
import { listeningForRandomness } from './clocks.js';
import { TrialRunner, type TimeLimit } from './runner.js';
import { findUnshared } from './comparison.js';
import { Coverage } from './coverage.js';
import { findingOf } from './finding.js';
import { DEFAULT_RUNS, DEFAULT_SEED, MAX_RUNS } from './limits.js';
import { checkSettings, SETTINGS } from './settings.js';
import { type Failure, identityOf, smallestOf } from './shrink.js';
import { Subject } from './subject.js';
import type { CheckOptions, CheckReport, Finding } from './types.js';

const BATCH_SIZE = 100;
/** Each new registration gives a mod that keeps a flag outside the battle another first time at which to show it. */
const BATCHES_PER_REGISTRATION = 10;
/** Enough to choose small ones to shrink. A mod that fails this often is better fixed than searched further. */
const MAX_FAILURES = 8;
const MAX_FINDINGS = 5;

function checkOptions(mod: Mod | undefined, options: CheckOptions): void {
  checkSettings(options, [...SETTINGS, 'mods', 'against', 'seed', 'runs'], 'The check');
  if (options.runs !== undefined && !isWithin(options.runs, 1, MAX_RUNS))
    refuseOption(`The check needs "runs" to be a whole number from 1 to ${MAX_RUNS}.`);
  // With no probe, so that a mod which cannot be registered is refused in the usual words.
  const { mods = [], against } = options;
  createRules({ mods: mod ? [...mods, mod] : mods });
  if (against !== undefined) createRules({ mods: [...mods, against] });
}

const poolFor = ({ rules, mod }: Subject): Pool => poolOf(rules, mod && { focus: [mod.id] });

/** The battles to draw, and what a comparison can tell without any. */
function prepare(subject: Subject, seed: string): { battles: Arbitrary<BattlePlan>; known: Finding[] } {
  const [ours, theirs] = [poolFor(subject), subject.against && poolFor(subject.against)];
  const pool = theirs ? sharedPool(ours, theirs) : ours;
  const stories = sharedStoryPool(storyPoolOf(subject.rules), storyPoolOf((subject.against ?? subject).rules));
  const battles = arbitraryPlan(pool, plainPoolOf(subject.rules, pool), stories);
  return { battles, known: theirs ? findUnshared(ours, theirs, seed) : [] };
}

function search(mod: Mod | undefined, options: CheckOptions, runner: TrialRunner): CheckReport {
  const { runs = DEFAULT_RUNS } = options;
  const seed = String(options.seed ?? DEFAULT_SEED);
  const batchSeeds = seedrandom(seed);
  let subject = new Subject(mod, options);
  const { battles, known } = prepare(subject, seed);
  const coverage = new Coverage();
  const failures: Failure[] = [];
  const counts = { runs: 0, refused: 0, steps: 0 };
  let refusal: Error | undefined;

  const isOver = (): boolean => failures.length >= MAX_FAILURES || failures.some(({ trial }) => trial.wasStopped);
  for (let batch = 0; batch * BATCH_SIZE < runs && !isOver(); batch++) {
    if (mod && batch > 0 && batch % BATCHES_PER_REGISTRATION === 0) subject = subject.renewed();
    const numRuns = Math.min(BATCH_SIZE, runs - batch * BATCH_SIZE);
    const plans = sample(battles, { seed: batchSeeds.int32(), numRuns });
    for (const [at, summary] of runner.tryAll(subject, plans).entries()) {
      refusal ??= summary.refusal;
      counts[summary.refusal ? 'refused' : 'runs']++;
      counts.steps += summary.steps;
      if (summary.failed) failures.push({ plan: plans[at]!, trial: summary.failed });
    }
    coverage.add(subject);
  }
  if (counts.runs === 0 && failures.length === 0) {
    const advice = 'Give the check a fitTeam that makes a team legal.';
    throw new Gen2Error('no_legal_team', `No battle could be checked. ${refusal?.message} ${advice}`);
  }

  const identities = [...new Set(failures.map(({ trial }) => identityOf(trial.fault!)))];
  const findings = identities.slice(0, MAX_FINDINGS).map((identity) => {
    const alike = failures.filter(({ trial }) => identityOf(trial.fault!) === identity);
    return findingOf(smallestOf(alike, battles, runner), seed);
  });
  return { mod: subject.id, seed, ...counts, findings: [...known, ...findings], neverRan: coverage.neverRan(subject) };
}

export function runCheck(mod: Mod | undefined, options: CheckOptions, timeLimit?: TimeLimit): CheckReport {
  checkOptions(mod, options);
  const runner = new TrialRunner(timeLimit);
  return listeningForRandomness(runner.hear, () => search(mod, options, runner));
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
