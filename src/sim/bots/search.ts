import type { Battle } from '../../battle/battle.js';
import { type Choice, isSwitch } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import { MAX_PARTY } from '../../data/member.js';
import { isWithin } from '../../state/codec.js';
import type { SideIndex } from '../../state/declarations.js';
import { Prng } from '../../state/generator.js';
import { Bandit } from './bandit.js';
import type { Bot, Decision } from './bot.js';
import { Evaluator, winRateOf } from './evaluate.js';
import { foeOf, isFighting, shortlist, stepAs } from './trials.js';
import { WEIGHTS } from './weights.js';

export interface ChoiceValue {
  readonly choice: Choice;
  /** From 0 to 1, with a tie as half a win. */
  readonly winRate: number;
  /** How many playouts began with it. The better a choice looks, the more it gets. */
  readonly playouts: number;
}

export interface Analysis {
  /** That of the best choice. */
  readonly winRate: number;
  /** Best first. */
  readonly choices: readonly ChoiceValue[];
}

export interface SearchBot extends Bot {
  /** Values each of the decision's choices, for its side. */
  analyze(decision: Decision): Analysis;
}

const DEFAULT_PLAYOUTS = 2000;
const MAX_PLAYOUTS = 100_000;
/** In the log of the odds of winning, as is the next. */
const EXPLORATION = 0.6;
/** A foe in the search learns what is coming and dodges it. A real one has to guess, and switches less. */
const FOE_SWITCH_COST = 0.2;
/** What a gain counts for when it comes a step later. Without it, the bot puts off what it could do now. */
const DISCOUNT = 0.75;
/** A new node tries everything, good or bad, so a position gets one only when it proves common. */
const VISITS_FOR_A_NODE = 4;
/** How many switches the foe tries in the first turn, and either side in later ones. */
const FIRST_SWITCHES = 3;
const LATER_SWITCHES = 1;

/** Where one pair of choices leads, whatever the rolls, among the outcomes in which the same choices are open. */
class Outcome {
  visits = 0;
  node: Node | undefined = undefined;

  constructor(
    readonly p1Legal: number,
    readonly p2Legal: number,
    readonly other: Outcome | undefined,
  ) {}
}

class Node {
  private readonly outcomes: (Outcome | undefined)[];

  constructor(
    readonly own: Bandit,
    readonly foe: Bandit,
  ) {
    this.outcomes = new Array<Outcome | undefined>(own.choices.length * foe.choices.length);
  }

  outcomeOf(own: number, foe: number, { field: { p1, p2 } }: Battle): Outcome {
    const at = own * this.foe.choices.length + foe;
    for (let known = this.outcomes[at]; known; known = known.other) {
      if (known.p1Legal === p1.legal && known.p2Legal === p2.legal) return known;
    }
    return (this.outcomes[at] = new Outcome(p1.legal, p2.legal, this.outcomes[at]));
  }
}

/** One guess at the foe. The foe knows its own team, so each has a tree, but all share the choice that is being made. */
interface World {
  readonly start: Battle;
  readonly root: Node;
  readonly evaluator: Evaluator;
}

/** The evaluator has just judged the battle. */
function banditOf(battle: Battle, side: SideIndex, evaluator: Evaluator, switches: number): Bandit {
  const { answers } = evaluator.side(side).bench;
  return new Bandit(shortlist(battle.choices(side), answers, battle.next === 'turn' ? switches : MAX_PARTY));
}

class Search {
  private readonly side: SideIndex;
  private readonly foe: SideIndex;
  private readonly own: Bandit;
  private readonly worlds: World[] = [];
  private readonly battle: Battle;
  private readonly prng: Prng;
  /** What a step in the log of the odds comes to in win rate, which is less near 0 and 1. */
  private readonly slope: number;

  constructor(decision: Decision, choices: readonly Choice[], worlds: number) {
    this.side = decision.side;
    this.foe = foeOf(decision.side);
    this.own = new Bandit(choices);
    let lead = 0;
    while (this.worlds.length < worlds) {
      const world = this.worldOf(decision.fork());
      this.worlds.push(world);
      lead += world.evaluator.lead(world.start, this.side) / worlds;
    }
    this.battle = this.worlds[0]!.start.clone();
    this.prng = new Prng().seed(this.battle.field.dice);
    const winRate = winRateOf(lead);
    this.slope = winRate * (1 - winRate) + 0.005;
  }

  run(playouts: number): Analysis {
    const { worlds, battle, side, prng, own } = this;
    for (let played = 0; played < Math.max(playouts, own.choices.length); played++) {
      const { start, root, evaluator } = worlds[played % worlds.length]!;
      start.forkWith(side, prng, battle);
      this.playOn(root, evaluator);
    }
    const choices = own.choices
      .map((choice, at) => ({ choice, winRate: own.means[at]!, playouts: own.visits[at]! }))
      .sort((a, b) => b.winRate - a.winRate);
    return { winRate: choices[0]!.winRate, choices };
  }

  private worldOf(start: Battle): World {
    const { roster, legal } = start.field.side(this.foe);
    const twin = this.worlds.find((world) => {
      const foe = world.start.field.side(this.foe);
      return foe.roster === roster && foe.legal === legal;
    });
    if (twin) return { ...twin, start };
    const evaluator = new Evaluator(WEIGHTS);
    evaluator.lead(start, this.side);
    return { start, evaluator, root: new Node(this.own, banditOf(start, this.foe, evaluator, FIRST_SWITCHES)) };
  }

  /** Plays down the tree until a position has no node, and returns the win rate that the positions on the way give. */
  private playOn(node: Node, evaluator: Evaluator): number {
    const { battle, prng, side, slope } = this;
    const own = node.own.pick(prng.nextFraction(), EXPLORATION * slope);
    const foe = node.foe.pick(prng.nextFraction(), EXPLORATION * slope);
    const reply = node.foe.choices[foe]!;
    const foeCost = isSwitch(reply) && battle.next === 'turn' ? FOE_SWITCH_COST * slope : 0;
    stepAs(battle, side, node.own.choices[own]!, reply);

    const outcome = node.outcomeOf(own, foe, battle);
    let winRate = winRateOf(evaluator.lead(battle, side));
    if (outcome.node) {
      winRate += DISCOUNT * (this.playOn(outcome.node, evaluator) - winRate);
    } else if (++outcome.visits === VISITS_FOR_A_NODE && !battle.result) {
      const ours = banditOf(battle, side, evaluator, LATER_SWITCHES);
      outcome.node = new Node(ours, banditOf(battle, this.foe, evaluator, LATER_SWITCHES));
    }
    node.own.learn(own, winRate);
    node.foe.learn(foe, 1 - winRate - foeCost);
    return winRate;
  }
}

/** Simultaneous-move Monte Carlo tree search (decoupled UCT), with fresh rolls for each of its playouts. */
export function searchBot(playouts: number = DEFAULT_PLAYOUTS): SearchBot {
  if (!isWithin(playouts, 1, MAX_PLAYOUTS))
    throw new Gen2Error('invalid_bot', `The search bot needs from 1 to ${MAX_PLAYOUTS} playouts, as in search:500.`);
  // More playouts buy both more guesses and a deeper look at each.
  const worlds = Math.ceil(Math.sqrt(playouts) / 4);
  const search = (decision: Decision, choices: readonly Choice[]): Analysis =>
    new Search(decision, choices, worlds).run(playouts);
  return {
    name: playouts === DEFAULT_PLAYOUTS ? 'search' : `search:${playouts}`,
    choose: (decision) => search(decision, decision.choices.filter(isFighting)).choices[0]!.choice,
    analyze: (decision) => search(decision, decision.choices),
  };
}
