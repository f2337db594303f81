import type { Battle } from '../../battle/battle.js';
import { type Choice, CHOICE_COUNT, isSwitch } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import { isWithin } from '../../state/codec.js';
import { Bandit } from './bandit.js';
import type { Bot, Decision } from './bot.js';
import { evaluate } from './evaluate.js';
import { Habits } from './habits.js';
import { stayingChoices } from './trials.js';

const DEFAULT_PLAYOUTS = 2000;
const MAX_PLAYOUTS = 100_000;
/** How many turns a playout lasts. */
const HORIZON = 4;
/** What a gain is worth for coming a turn later. Without it, the bot puts off what it could do now. */
const DISCOUNT = 0.7;
/** In full HP bars. A switch looks better than it is, since the foe in a playout never answers it with its own. */
const SWITCH_COST = 0.12;
/** Habits play better than a new node, which tries everything, so a position gets one only when it proves common. */
const VISITS_FOR_A_NODE = 16;

/** All the positions that one run of choices leads to, whatever the rolls, in which the same choices are open. */
class Node {
  readonly p1: Bandit;
  readonly p2: Bandit;
  /** A child, or how often it has been reached without being made. */
  private readonly children = new Map<number, Node | number>();

  constructor(p1: readonly Choice[], p2: readonly Choice[]) {
    this.p1 = new Bandit(p1);
    this.p2 = new Bandit(p2);
  }

  /** The node for where `battle` stands after these choices, if it has one yet. */
  childAfter(p1: Choice, p2: Choice, { field }: Battle): Node | undefined {
    const key = ((p1 * CHOICE_COUNT + p2) * 2 ** CHOICE_COUNT + field.p1.legal) * 2 ** CHOICE_COUNT + field.p2.legal;
    const known = this.children.get(key) ?? 0;
    if (known instanceof Node) return known;
    const isCommon = known >= VISITS_FOR_A_NODE;
    this.children.set(key, isCommon ? new Node(stayingChoices(field.p1), stayingChoices(field.p2)) : known + 1);
    return undefined;
  }
}

class Search {
  private readonly battle: Battle;
  private readonly p1Habits: Habits;
  private readonly p2Habits: Habits;

  constructor(private readonly decision: Decision) {
    this.battle = decision.fork();
    this.p1Habits = new Habits(this.battle.field.p1);
    this.p2Habits = new Habits(this.battle.field.p2);
  }

  run(playouts: number): Choice {
    const { battle, decision } = this;
    const root = new Node(battle.choices(0), battle.choices(1));
    const lead = evaluate(battle, 0);
    for (let played = 0; played < playouts; played++) {
      decision.fork(battle);
      this.playOn(root, lead, HORIZON);
    }
    return (decision.side === 0 ? root.p1 : root.p2).favourite;
  }

  /** Plays to the horizon, by the tree while there is a node and then by habit, and returns what p1 gains. */
  private playOn(node: Node | undefined, lead: number, turnsLeft: number): number {
    const { battle, decision, p1Habits, p2Habits } = this;
    const isTurn = battle.next === 'turn';
    const p1 = (node?.p1 ?? p1Habits).pick(decision.random());
    const p2 = (node?.p2 ?? p2Habits).pick(decision.random());
    battle.step(p1, p2);

    const newLead = evaluate(battle, 0);
    let gain = newLead - lead;
    if (!node) {
      p1Habits.learn(gain);
      p2Habits.learn(-gain);
    }
    if (!battle.result && !(isTurn && turnsLeft === 1)) {
      const child = node?.childAfter(p1, p2, battle);
      gain += isTurn ? DISCOUNT * this.playOn(child, newLead, turnsLeft - 1) : this.playOn(child, newLead, turnsLeft);
    }
    node?.p1.learn(gain - (isTurn && isSwitch(p1) ? SWITCH_COST : 0));
    node?.p2.learn(-gain - (isTurn && isSwitch(p2) ? SWITCH_COST : 0));
    return gain;
  }
}

/** Simultaneous-move Monte Carlo tree search (decoupled UCT), with a fresh fork for each of its playouts. */
export function searchBot(playouts: number = DEFAULT_PLAYOUTS): Bot {
  if (!isWithin(playouts, 1, MAX_PLAYOUTS))
    throw new Gen2Error('invalid_bot', `The search bot needs from 1 to ${MAX_PLAYOUTS} playouts, as in search:500.`);
  return {
    name: playouts === DEFAULT_PLAYOUTS ? 'search' : `search:${playouts}`,
    choose: (decision) => new Search(decision).run(playouts),
  };
}
