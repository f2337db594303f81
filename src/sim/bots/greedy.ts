import type { Battle } from '../../battle/battle.js';
import { type Choice, FORCED, isSwitch } from '../../battle/choice.js';
import { isLockedIn } from '../../battle/legal.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Bot, Decision } from './bot.js';
import { evaluate } from './evaluate.js';
import { choiceAt, stayingChoices, stepAs } from './trials.js';

const SAMPLES = 3;
/** In full HP bars. Without it, two greedy bots can dodge each other for ever. */
const SWITCH_COST = 0.25;

/** Battles to try things in. Making one costs as much as ten turns, so they are kept for as long as the seat is. */
interface Workbench {
  readonly sample: Battle;
  readonly trial: Battle;
  readonly followUp: Battle;
}

const workbenches = new WeakMap<Decision, Workbench>();

function workbenchOf(decision: Decision): Workbench {
  let bench = workbenches.get(decision);
  if (!bench) {
    const sample = decision.fork();
    workbenches.set(decision, (bench = { sample, trial: sample.clone(), followUp: sample.clone() }));
  }
  return bench;
}

/** Takes one step, with the foe on the move that lies `reply` of the way through its list. */
function advance(battle: Battle, side: SideIndex, choice: Choice, reply: number): void {
  stepAs(battle, side, choice, choiceAt(stayingChoices(battle.field.side(1 - side)), reply));
}

/** A Pokémon that comes in for free is as good as its best move. */
function bestFollowUp({ trial, followUp }: Workbench, side: SideIndex, reply: number): number {
  let best = -Infinity;
  for (const choice of stayingChoices(trial.field.side(side))) {
    followUp.copyFrom(trial);
    advance(followUp, side, choice, reply);
    best = Math.max(best, evaluate(followUp, side));
  }
  return best;
}

function tryChoice(bench: Workbench, side: SideIndex, choice: Choice, reply: number): number {
  const { sample, trial } = bench;
  trial.copyFrom(sample);
  advance(trial, side, choice, reply);
  if (sample.next === 'switch') return trial.result ? evaluate(trial, side) : bestFollowUp(bench, side, reply);
  if (isSwitch(choice)) return evaluate(trial, side) - SWITCH_COST;
  if (trial.next !== 'turn' || !isLockedIn(trial.vm, trial.field.side(side).active)) return evaluate(trial, side);
  // A move that takes the next turn too is worth half of what the two turns bring.
  advance(trial, side, FORCED, reply);
  return (evaluate(sample, side) + evaluate(trial, side)) / 2;
}

interface Verdict {
  readonly choice: Choice;
  readonly value: number;
}

function bestOf(choices: readonly Choice[], decision: Decision, bench: Workbench): Verdict {
  // A trace of noise settles ties, so that a stalemate does not repeat itself.
  const totals = choices.map(() => decision.random() * 1e-6);
  const offset = decision.random();
  for (let drawn = 0; drawn < SAMPLES; drawn++) {
    // Every choice meets the same rolls and replies, so that few samples are enough to tell them apart.
    decision.fork(bench.sample);
    const reply = (drawn + offset) / SAMPLES;
    for (let at = 0; at < choices.length; at++) totals[at]! += tryChoice(bench, decision.side, choices[at]!, reply);
  }
  const best = Math.max(...totals);
  return { choice: choices[totals.indexOf(best)]!, value: best / SAMPLES };
}

/** Plays each choice for a turn against the foe's moves, and takes the one that leaves it furthest ahead. */
export const greedyBot: Bot = {
  name: 'greedy',
  choose(decision) {
    const { side, choices } = decision;
    const bench = workbenchOf(decision);
    const moves = choices.filter((choice) => !isSwitch(choice));
    if (moves.length === 0 || moves.length === choices.length) return bestOf(choices, decision, bench).choice;
    const staying = bestOf(moves, decision, bench);
    // A switch gains little but what it dodges, so it is not worth trying unless staying loses more than it costs.
    if (staying.value >= evaluate(bench.sample, side) - SWITCH_COST) return staying.choice;
    const leaving = bestOf(choices.filter(isSwitch), decision, bench);
    return (leaving.value > staying.value ? leaving : staying).choice;
  },
};
