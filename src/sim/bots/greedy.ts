import { type Battle, isLegal } from '../../battle/battle.js';
import { type Choice, CHOICE_COUNT, FORCED, isSwitch } from '../../battle/choice.js';
import { isLockedIn } from '../../battle/legal.js';
import { MAX_MOVES, MAX_PARTY } from '../../data/member.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Bot, Decision } from './bot.js';
import { Evaluator } from './evaluate.js';
import { watch } from './futility.js';
import { useAlone } from './probe.js';
import { TrialRolls } from './rolls.js';
import { choiceAt, foeOf, shortlist, stayingChoices, stepAs } from './trials.js';
import { type Weights, WEIGHTS } from './weights.js';

const SWITCHES_TRIED = 2;
/** A Pokémon that stands to lose less of its HP than this, and has a move that gains, tries no switch. */
const SAFE_LOSS = 0.5;
/** In the log of the odds of winning, as are the next two. It grows with the turn, or two bots could dodge each other for ever. */
const SWITCH_COST_PER_TURN = 0.0005;
/** A trace of noise settles ties, so that a stalemate does not repeat itself. */
const NOISE = 1e-4;
/** When nothing seems to matter, as when the foe will strike first and last, the foe may yet miss. */
const ATTACK_BONUS = 1e-3;
/** The most outcomes that are tried of a move that picks from a list, as Sleep Talk and Roar do. */
const PICKS_TRIED = 3;

/** Makes one side's choices. Making a battle costs as much as ten turns, so it is kept for as long as the seat is. */
class Greedy {
  private readonly foe: SideIndex;
  private readonly evaluator: Evaluator;
  private readonly rolls: TrialRolls;
  private readonly trial: Battle;
  /** By place in the list of choices. */
  private readonly values = new Float64Array(CHOICE_COUNT);
  private reply: Choice = FORCED;
  private lead = 0.5;
  /** How far through a list a trial picks. */
  private pickAt = 0.5;
  /** The lead after a miss, which is much the same for every move, or NaN until it is needed. */
  private afterMiss = NaN;

  constructor(
    readonly world: Battle,
    private readonly side: SideIndex,
    weights: Weights,
  ) {
    this.foe = foeOf(side);
    this.evaluator = new Evaluator(weights);
    this.trial = world.clone();
    this.trial.vm.dice.source = this.rolls = new TrialRolls(side);
  }

  choose(decision: Decision): Choice {
    const { world, side, evaluator } = this;
    this.lead = evaluator.lead(world, side);
    this.reply = this.expectedReply(decision.random());
    this.pickAt = decision.random();
    this.afterMiss = NaN;

    const { answers } = evaluator.side(side).bench;
    const choices = shortlist(decision.choices, answers, world.next === 'turn' ? SWITCHES_TRIED : MAX_PARTY);
    const choice = choices[this.weigh(decision, choices)]!;
    return choice >= MAX_MOVES || this.worksInTrial(choice) ? choice : this.bestThatWorks(choices);
  }

  /** Fills in `values`, and returns the place of the best. */
  private weigh(decision: Decision, choices: readonly Choice[]): number {
    const { values, world, evaluator } = this;
    const { slot: hardestHit, health } = evaluator.side(this.side).threat;
    const isSafe = evaluator.side(this.foe).threat.damage < SAFE_LOSS * health;
    const isTurn = world.next === 'turn';
    let best = 0;
    for (let at = 0; at < choices.length; at++) {
      const choice = choices[at]!;
      let value = NOISE * decision.random() + (choice === hardestHit ? ATTACK_BONUS : 0);
      if (!isTurn || !isSwitch(choice)) value += this.valueOf(choice);
      else if (isSafe && best < at && choices[best]! < MAX_MOVES && values[best]! > this.lead) value = -Infinity;
      else value += this.valueOf(choice) - SWITCH_COST_PER_TURN * world.turn;
      values[at] = value;
      if (value > values[best]!) best = at;
    }
    return best;
  }

  /** The foe's hardest hit, if it has one. */
  private expectedReply(random: number): Choice {
    const side = this.world.field.side(this.foe);
    const { slot } = this.evaluator.side(this.foe).threat;
    return isLegal(side, slot) ? slot : choiceAt(stayingChoices(side), random);
  }

  private valueOf(choice: Choice): number {
    const { rolls, pickAt } = this;
    let value = this.leadAfter(choice, true, pickAt);
    const { hitChance } = rolls;
    const picks = Math.min(rolls.pickedAmong, PICKS_TRIED);
    if (picks > 1) {
      for (let pick = 1; pick < picks; pick++) value += this.leadAfter(choice, true, (pickAt + pick / picks) % 1);
      return value / picks;
    }
    if (hitChance === 1) return value;
    if (Number.isNaN(this.afterMiss)) this.afterMiss = this.leadAfter(choice, false, pickAt);
    return hitChance * value + (1 - hitChance) * this.afterMiss;
  }

  private restart(hits: boolean, pickAt: number): void {
    this.trial.copyFrom(this.world);
    this.rolls.restart(hits, pickAt);
  }

  private leadAfter(choice: Choice, hits: boolean, pickAt: number): number {
    const { trial, side, evaluator, reply } = this;
    this.restart(hits, pickAt);
    stepAs(trial, side, choice, reply);
    const own = trial.field.side(side);
    if (choice >= MAX_MOVES || !isLegal(own, FORCED) || !isLockedIn(trial.vm, own.active))
      return evaluator.lead(trial, side);
    // A move that takes the next turn too is worth half of what the two turns bring.
    stepAs(trial, side, FORCED, isLegal(own.foe, reply) ? reply : stayingChoices(own.foe)[0]!);
    return (this.lead + evaluator.lead(trial, side)) / 2;
  }

  private worksInTrial(move: Choice): boolean {
    const { trial, side } = this;
    this.restart(true, this.pickAt);
    const verdict = watch(trial, side, () => stepAs(trial, side, move, this.reply));
    return verdict === 'unseen' ? this.worksAlone(move) : verdict === 'works';
  }

  /** With nothing in the way: no foe that strikes first, and no status that stops it. */
  private worksAlone(move: Choice): boolean {
    const { trial, side } = this;
    this.restart(true, this.pickAt);
    return watch(trial, side, () => useAlone(trial.vm, trial.field.side(side).active, move)) !== 'fails';
  }

  /** A move that fails can look best, when all that work seem to do harm. It is never played in their place. */
  private bestThatWorks(choices: readonly Choice[]): Choice {
    const { values } = this;
    const ranked = choices.toSorted((a, b) => values[choices.indexOf(b)]! - values[choices.indexOf(a)]!);
    const moves = ranked.filter((choice) => choice < MAX_MOVES);
    const inTrial = moves.slice(1).find((move) => this.worksInTrial(move));
    const move = inTrial ?? moves.find((each) => this.worksAlone(each)) ?? moves[0];
    return ranked.find((choice) => choice === move || isSwitch(choice))!;
  }
}

export function greedyWith(weights: Weights): Bot {
  const players = new WeakMap<Decision, Greedy>();
  return {
    name: 'greedy',
    choose(decision) {
      let player = players.get(decision);
      if (player) decision.fork(player.world);
      else players.set(decision, (player = new Greedy(decision.fork(), decision.side, weights)));
      return player.choose(decision);
    },
  };
}

/** Plays each choice for a turn against the foe's hardest hit, and takes the one that leaves it likeliest to win. */
export const greedyBot = greedyWith(WEIGHTS);
