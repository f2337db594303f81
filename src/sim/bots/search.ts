import type { Battle } from '../../battle/battle.js';
import { type Choice, CHOICE_COUNT } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import { isWithin } from '../../state/codec.js';
import type { Bot, Decision } from './bot.js';
import { evaluate } from './evaluate.js';
import { choiceAt, stayingChoices } from './trials.js';

export const DEFAULT_PLAYOUTS = 1000;
/** Each playout may add a node, so this bounds the tree's memory. */
export const MAX_PLAYOUTS = 100_000;
const EXPLORATION = 0.3;
const ROLLOUT_STEPS = 2;
/** The lead, in full HP bars, that earns half of the greatest reward. */
const REWARD_SCALE = 1;

/** One side's record of its choices at one node. It learns with no sight of what the other side picks there. */
class Bandit {
  private readonly visits: number[];
  private readonly rewards: number[];
  private total = 0;
  private picked = 0;

  constructor(private readonly choices: readonly Choice[]) {
    this.visits = choices.map(() => 0);
    this.rewards = choices.map(() => 0);
  }

  /** UCB1. It starts from a random place, or both sides would try their choices in step. */
  pick(random: number): Choice {
    const { choices, visits, rewards } = this;
    const curiosity = EXPLORATION * Math.sqrt(Math.log(this.total + 1));
    const start = (random * choices.length) | 0;
    let best = -Infinity;
    for (let offset = 0; offset < choices.length && best < Infinity; offset++) {
      const at = (start + offset) % choices.length;
      const tries = visits[at]!;
      const bound = tries === 0 ? Infinity : rewards[at]! / tries + curiosity / Math.sqrt(tries);
      if (bound <= best) continue;
      best = bound;
      this.picked = at;
    }
    return choices[this.picked]!;
  }

  learn(reward: number): void {
    this.total++;
    this.visits[this.picked]!++;
    this.rewards[this.picked]! += reward;
  }

  get favourite(): Choice {
    const merits = this.visits.map((tries, at) => tries && tries + this.rewards[at]! / tries / 2);
    return this.choices[merits.indexOf(Math.max(...merits))]!;
  }
}

/** All the positions that one run of choices leads to, whatever the rolls, in which the same choices are open. */
class Node {
  readonly p1: Bandit;
  readonly p2: Bandit;
  /** A position that has been reached once has its key here, and gets a node when it is reached again. */
  readonly children = new Map<number, Node | undefined>();

  constructor(battle: Battle) {
    this.p1 = new Bandit(battle.choices(0));
    this.p2 = new Bandit(battle.choices(1));
  }
}

function keyOf(p1: Choice, p2: Choice, { field }: Battle): number {
  return ((p1 * CHOICE_COUNT + p2) * 2 ** CHOICE_COUNT + field.p1.legal) * 2 ** CHOICE_COUNT + field.p2.legal;
}

class Search {
  private readonly battle: Battle;
  private readonly root: Node;
  private readonly leadAtRoot: number;

  constructor(private readonly decision: Decision) {
    this.battle = decision.fork();
    this.root = new Node(this.battle);
    this.leadAtRoot = evaluate(this.battle, 0);
  }

  run(playouts: number): Choice {
    const { decision, root } = this;
    for (let played = 0; played < playouts; played++) {
      decision.fork(this.battle);
      this.descend(root);
    }
    return (decision.side === 0 ? root.p1 : root.p2).favourite;
  }

  /** Plays on from a node, and returns p1's reward. */
  private descend(node: Node): number {
    const { battle, decision } = this;
    const p1 = node.p1.pick(decision.random());
    const p2 = node.p2.pick(decision.random());
    battle.step(p1, p2);
    const child = battle.result ? undefined : this.childOf(node, keyOf(p1, p2, battle));
    const reward = child ? this.descend(child) : this.rollOut();
    node.p1.learn(reward);
    node.p2.learn(-reward);
    return reward;
  }

  private childOf({ children }: Node, key: number): Node | undefined {
    let child = children.get(key);
    if (!child) children.set(key, (child = children.has(key) ? new Node(this.battle) : undefined));
    return child;
  }

  /** A few turns of random moves, then how the lead has changed, from -1 to 1. */
  private rollOut(): number {
    const { battle, decision } = this;
    const { p1, p2 } = battle.field;
    for (let steps = 0; steps < ROLLOUT_STEPS && !battle.result; steps++) {
      battle.step(choiceAt(stayingChoices(p1), decision.random()), choiceAt(stayingChoices(p2), decision.random()));
    }
    const gain = evaluate(battle, 0) - this.leadAtRoot;
    return gain / (REWARD_SCALE + Math.abs(gain));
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
