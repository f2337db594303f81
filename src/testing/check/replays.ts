import type { Battle } from '../../battle/battle.js';
import type { SavedBattle } from '../../battle/saved.js';
import { describeBattle } from '../../battle/snapshot.js';
import { messageOf } from '../../data/errors.js';
import type { Field } from '../../state/field.js';
import { reopen } from '../scenario/opening.js';
import { type Difference, differences, isSameGameState, isSameState } from './differences.js';
import type { Site } from './probe.js';
import { Playback } from './tape.js';
import type { Played, PlayedStep, Trial } from './trial.js';
import type { Fault } from './types.js';

// The checks that play a trial's steps again, with the same rolls, and expect the same battle.

type Sameness = (a: Field, b: Field) => boolean;

const savedDifferences = (first: Field, second: Field): Difference[] =>
  differences(describeBattle(first, true), describeBattle(second, true));

/** A save keeps what a hidden countdown means, and not the very bits. */
const isSameSave: Sameness = (a, b) => isSameState(a, b) || savedDifferences(a, b).length === 0;

function describeDifference(first: Field, second: Field, isSame: Sameness): string {
  const all = savedDifferences(first, second);
  const shown = isSame === isSameGameState ? all.filter(({ path }) => !path.includes('.mods')) : all;
  const found = shown.find(({ path }) => path.endsWith('.hp')) ?? shown[0];
  if (!found) return 'other choices are open afterwards';
  return `${found.path.slice(1)} is ${JSON.stringify(found.to)} in place of ${JSON.stringify(found.from)}`;
}

/** How the battle that `play` returns differs from the one recorded, if it does. */
function compare({ tape, after }: Played, isSame: Sameness, play: (rolls: Playback) => Battle): string | undefined {
  try {
    const rolls = new Playback(tape.drawn);
    const { field } = play(rolls);
    rolls.finish();
    return isSame(after!.field, field) ? undefined : describeDifference(after!.field, field, isSame);
  } catch (error) {
    return messageOf(error).replace(/\.$/, '');
  }
}

function compareStep(step: PlayedStep, battle: Battle, isSame: Sameness): string | undefined {
  return compare(step, isSame, (rolls) => {
    battle.step(step.choices[0], step.choices[1], { rolls });
    return battle;
  });
}

function compareOpening({ opening }: Trial, isSame: Sameness): string | undefined {
  return compare(opening, isSame, (rolls) => reopen(opening.after!, rolls));
}

function diverged(what: string, difference: string): Fault {
  const advice = 'Keep state in a declared field, take chance from rolls alone, and let nothing hang on turn.events.';
  return { kind: 'outside_state', topic: '', message: `${what} goes another way: ${difference}. ${advice}` };
}

/** Last step first, so that a value kept outside the battle has been overwritten by the time that it is read again. */
export function findDivergence(trial: Trial): Fault | undefined {
  const { mod, rules } = trial.subject;
  // With one mod, a step that ran none of its code is the game's alone, and that has a check of its own.
  const mayDiverge = ({ ranMod }: Played): boolean => ranMod || !mod || rules.mods.length > 1;
  let clone: Battle | undefined;
  for (const step of trial.steps.filter(mayDiverge).reverse()) {
    if (clone) clone.copyFrom(step.before);
    else clone = step.before.clone();
    const difference = compareStep(step, clone, isSameState);
    if (difference) return diverged(`Played again in a clone, turn ${step.before.turn}`, difference);
  }
  const difference = mayDiverge(trial.opening) && compareOpening(trial, isSameState);
  return difference ? diverged('Played again, the opening', difference) : undefined;
}

export function findSaveFault({ steps, subject: { rules } }: Trial): Fault | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  // The teams are left as they are, since building them again is slow and tells nothing about a mod.
  const restore = (battle: Battle): Battle => {
    const saved = battle.save();
    return rules
      .restoreBattle({ ...saved, state: JSON.parse(JSON.stringify(saved.state)) as SavedBattle['state'] })
      .clone();
  };
  try {
    restore(last.after!);
    const difference = compareStep(last, restore(last.before), isSameSave);
    return difference ? diverged(`Played again from a save, turn ${last.before.turn}`, difference) : undefined;
  } catch (error) {
    return { kind: 'invalid_value', topic: 'save', message: `The battle cannot be restored. ${messageOf(error)}` };
  }
}

function compareMuted(trial: Trial, plainSteps: number, muted: readonly Site[]): string | undefined {
  for (const site of muted) site.muted = true;
  try {
    let difference = compareOpening(trial, isSameGameState);
    if (difference) return difference;
    // From its own opening, so that what the muted hooks put in the mod's fields is gone as well.
    const battle = reopen(trial.opening.after!, new Playback(trial.opening.tape.drawn));
    trial.script.setPosition(battle);
    for (const step of trial.steps.slice(0, plainSteps)) {
      const legal = (of: Battle): string => `${of.choices(0)} and ${of.choices(1)}`;
      const isOffered = legal(battle) === legal(step.before);
      difference = isOffered ? compareStep(step, battle, isSameGameState) : 'other choices are open';
      if (difference) return difference;
    }
    return undefined;
  } finally {
    for (const site of muted) site.muted = false;
  }
}

/**
 * The baseline is the mod itself with its unbound hooks muted. Its quirks, patches and effects are in both battles,
 * so whatever differs is the doing of a hook that ran where nothing of the mod's was.
 */
export function findLeak(trial: Trial, plainSteps: number): Fault | undefined {
  const { confined } = trial.subject;
  const together = plainSteps >= 0 && compareMuted(trial, plainSteps, confined);
  if (!together) return undefined;
  const alone = confined.find((site) => compareMuted(trial, plainSteps, [site]));
  const culprits = alone ? [alone] : confined;
  const topic = culprits.map(({ label }) => label).join(' or ');
  const points = [...new Set(culprits.map(({ unboundAt }) => `'${unboundAt}'`))].join(', ');
  const problem = `${topic} changes a battle that has none of the mod's content`;
  const advice = `Have it check for what it is about or, if it is a rule for all, list ${points} in everyBattle.`;
  const difference = alone ? compareMuted(trial, plainSteps, culprits) : together;
  return { kind: 'leak', topic, message: `${problem}: with it muted, ${difference}. ${advice}` };
}
