import type { Battle } from '../../battle/battle.js';
import { type Choice, PASS } from '../../battle/choice.js';
import { MAX_PARTY } from '../../data/member.js';
import { Prng } from '../../state/generator.js';
import type { Side } from '../../state/side.js';
import { Evaluator, winRateOf } from '../bots/evaluate.js';
import { WEIGHTS } from '../bots/weights.js';
import { Instinct } from './instinct.js';
import { priceOf } from './items.js';
import { Lessons } from './lessons.js';
import type { Aim } from './planner.js';
import { Throws } from './throws.js';

/** A choice, and how many turns running it is made while the same two Pokémon are out. */
export interface Tactic {
  readonly choice: Choice;
  readonly turns: number;
}

/** A playout is judged after each of these, unless it goes to the end, which it may take this long to reach. */
const NEAR_STEPS = 2;
const FAR_STEPS = 6;
const MOST_STEPS = 64;
/** In Pokémon, on both sides. */
const SMALL_BATTLE = 3;
/** The weight of HP beside the goal: with battles to come, without, and when only the result is left to settle. */
const LASTING_THRIFT = 1.5;
const THRIFT = 0.3;
const LAST_THRIFT = 0.1;
/** What a win with a faint is worth, where none may faint. */
const FLAWED_WIN = 0.4;
/** Unless the goal is only to win, a party member is worth this much of it. */
const FAINT_COST = 0.08;
/** How likely each foe that is left makes a faint, for a party in full health. */
const RISK_A_FOE = 0.3;
/** What a Potion costs, as a share of one Pokémon's health, and of a catch. */
const ITEM_HEALTH = 0.25;
const CATCH_ITEM_COST = 0.005;
/** A hair's worth, so that a battle which is won or lost either way is not dragged out. */
const STEP_COST = 0.0003;

const scatter = new Prng().seed('playout');
const SCATTER = Int32Array.from({ length: 4 * MAX_PARTY * MOST_STEPS }, () => scatter.nextWord());

/** From 0 to 1. Standing at all is worth a part, and a status costs one. */
function healthOf({ members, partySize }: Side): number {
  let health = 0;
  for (let slot = 0; slot < partySize; slot++) {
    const { hp, profile, status } = members[slot]!;
    if (hp > 0) health += (0.25 + (0.75 * hp) / profile.maxHp) * (status === '' ? 1 : 0.85);
  }
  return health / partySize;
}

/** Plays on from copies of a position, and says what each came to. */
export class Playout {
  readonly battle: Battle;
  readonly instinct: Instinct;
  /** Played for the choice in hand. */
  steps = 0;
  /** The chance that the last playout met the goal. */
  success = 0;
  private readonly evaluator = new Evaluator(WEIGHTS);
  private readonly luck = new Prng();
  private readonly thrift: number;
  private readonly lessons: Lessons | undefined;
  private readonly throws: Throws | undefined;

  constructor(
    world: Battle,
    private readonly aim: Aim,
  ) {
    this.battle = world.clone();
    this.instinct = new Instinct(this.battle, aim.goal);
    this.throws = aim.goal === 'catch' ? new Throws(this.battle) : undefined;
    const isSmall = world.field.p1.partySize + world.field.p2.partySize <= SMALL_BATTLE && aim.goal === 'win';
    this.lessons = isSmall ? new Lessons(this.battle, this.instinct) : undefined;
    this.thrift = aim.battlesToCome > 0 ? LASTING_THRIFT : THRIFT;
  }

  /**
   * Every tactic is tried on the same `world`. Each step's rolls follow from the world, the foe that is out and how
   * long it has been, so that the tactics meet the same luck even after their battles have gone different ways.
   */
  worthOf(world: Battle, { choice, turns }: Tactic): number {
    const { battle, instinct, throws } = this;
    battle.copyFrom(world);
    const { p1, p2, dice } = battle.field;
    const own = p1.active.pokemon;
    const goesToEnd = this.goesToEnd(world);
    let foe = p2.active.pokemon;
    let [step, met, faints, early, catches] = [0, 0, 0, NaN, 0];
    throws?.restart();
    this.luck.copyWords(dice);
    while (!battle.result && step < (goesToEnd ? MOST_STEPS : FAR_STEPS)) {
      if (p2.active.pokemon !== foe) [foe, met, turns] = [p2.active.pokemon, step, 0];
      this.setLuck(foe.slot * MOST_STEPS + step - met);
      const { standing } = p1;
      const habit = step < turns && p1.active.pokemon === own ? choice : undefined;
      const learnt = habit === undefined && goesToEnd ? this.lessons?.choose() : undefined;
      battle.step(step === 0 ? choice : (learnt ?? instinct.choose(habit)), PASS);
      if (standing & ~p1.standing) faints++;
      if (++step === NEAR_STEPS && !goesToEnd) early = this.judge(faints, this.thrift);
      if (!throws) continue;
      catches += throws.takeChance() * this.worthOfCatch(faints, step);
      if (throws.free === 0 || !instinct.ballLeft) break;
    }
    this.steps += step;
    if (throws) {
      this.success = 1 - throws.free;
      return catches;
    }
    const late = this.judge(faints, goesToEnd ? this.lastThrift : this.thrift);
    return (Number.isNaN(early) ? late : (early + late) / 2) - STEP_COST * step;
  }

  /** Learns from about so many steps, if the battle is small enough for that to help. It returns how many it took. */
  study(nextWorld: () => Battle, effort: number): number {
    const { lessons, battle } = this;
    let steps = 0;
    while (lessons && steps < effort) {
      battle.copyFrom(nextWorld());
      steps += lessons.study(() => this.judge(0, this.lastThrift));
    }
    return steps;
  }

  private get lastThrift(): number {
    return this.aim.battlesToCome === 0 ? LAST_THRIFT : this.thrift;
  }

  /** A long playout is mostly luck, so one goes to the end only when that is near, or is all that can be judged. */
  goesToEnd({ field: { p1, p2 } }: Battle): boolean {
    return this.aim.goal === 'catch' || (p2.bench === 0 && (p1.bench & (p1.bench - 1)) === 0);
  }

  private setLuck(moment: number): void {
    const { a, b, c, d } = this.luck;
    const at = 4 * moment;
    this.battle.field.dice.setWords(a ^ SCATTER[at]!, b ^ SCATTER[at + 1]!, c ^ SCATTER[at + 2]!, d ^ SCATTER[at + 3]!);
  }

  private judge(faints: number, thrift: number): number {
    const { battle } = this;
    const { p1, p2 } = battle.field;
    const wins = battle.result ? Number(battle.result === 'p1') : winRateOf(this.evaluator.lead(battle, 0));
    const [health, foeHealth] = [healthOf(p1), healthOf(p2)];
    let worth = (this.success = wins);
    if (this.instinct.isWary) {
      // Or putting a faint off past the playout's end would look as good as avoiding it.
      const risk = battle.result ? 0 : (RISK_A_FOE * foeHealth * p2.partySize) / (health * health);
      this.success = faints > 0 ? 0 : wins * Math.exp(-risk);
      worth = FLAWED_WIN * wins + (1 - FLAWED_WIN) * this.success;
    }
    if (this.aim.goal === 'flawless') worth -= FAINT_COST * faints;
    return worth + thrift * (health - foeHealth - (ITEM_HEALTH * this.priceOfItems(p1)) / p1.partySize);
  }

  /** Costs count only against a catch, or giving up on a hard one would look the thrifty thing to do. */
  private worthOfCatch(faints: number, steps: number): number {
    return 1 - FAINT_COST * faints - CATCH_ITEM_COST * this.priceOfItems(this.battle.field.p1) - STEP_COST * steps;
  }

  private priceOfItems(side: Side): number {
    if (side.spent === '') return 0;
    let price = 0;
    for (const { item } of this.battle.vm.story!.bags[0]) price += side.itemsSpent(item) * priceOf(item);
    return price;
  }
}
