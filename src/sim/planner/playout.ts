import { type Battle, isLegal } from '../../battle/battle.js';
import { type Choice, PASS } from '../../battle/choice.js';
import { MAX_PARTY } from '../../data/member.js';
import { Prng } from '../../state/generator.js';
import type { Side } from '../../state/side.js';
import { Evaluator, winRateOf } from '../bots/evaluate.js';
import { WEIGHTS } from '../bots/weights.js';
import { Instinct, T } from './instinct.js';
import { priceOf } from './items.js';
import type { Aim } from './planner.js';

/** A choice, and how many turns running it is made while the same two Pokémon are out. */
export interface Tactic {
  readonly choice: Choice;
  readonly turns: number;
}

/** Past this many steps a position is judged, and not played on. */
const HORIZON = 64;
/** What one more faint leaves of a win's worth, where none may faint. */
const AFTER_A_FAINT = 0.4;
/** A hair's worth, so that a battle which is won or lost either way is not dragged out. */
const STEP_COST = 0.0003;

const scatter = new Prng().seed('playout');
const SCATTER = Int32Array.from({ length: 4 * MAX_PARTY * HORIZON }, () => scatter.nextWord());

/** From 0 to 1. Standing at all is worth a part, and a status costs one. */
function healthOf({ members, partySize }: Side): number {
  let health = 0;
  for (let slot = 0; slot < partySize; slot++) {
    const { hp, profile, status } = members[slot]!;
    if (hp > 0) health += (0.25 + (0.75 * hp) / profile.maxHp) * (status === '' ? 1 : 0.85);
  }
  return health / partySize;
}

/** Plays copies of a position to the end, and says what each came to. */
export class Playout {
  readonly battle: Battle;
  readonly instinct: Instinct;
  /** Steps played, in all. */
  steps = 0;
  /** The chance that the last playout met the goal. */
  success = 0;
  private readonly evaluator = new Evaluator(WEIGHTS);
  private readonly luck = new Prng();
  /** The weight of HP beside the goal. It tells apart playouts with one result, and more so with battles to come. */
  private readonly thrift: number;

  constructor(
    world: Battle,
    private readonly aim: Aim,
  ) {
    this.battle = world.clone();
    this.instinct = new Instinct(this.battle, aim.goal);
    this.thrift = aim.battlesToCome > 0 ? 1.5 : aim.goal === 'catch' ? 0.05 : (T.th ?? 0.3);
  }

  /**
   * Every tactic is tried on the same `world`. Each step's rolls follow from the world, the foe that is out and how
   * long it has been, so that the tactics meet the same luck even after their battles have gone different ways.
   */
  worthOf(world: Battle, { choice, turns }: Tactic): number {
    const { battle, instinct, luck } = this;
    battle.copyFrom(world);
    const { p1, p2, dice } = battle.field;
    luck.copyWords(dice);
    const own = p1.active.pokemon;
    let foe = p2.active.pokemon;
    let met = 0;
    let faints = 0;
    let step = 0;
    const horizon = T.h ?? HORIZON;
    for (; !battle.result && step < horizon; step++) {
      if (p2.active.pokemon !== foe) [foe, met, turns] = [p2.active.pokemon, step, 0];
      const at = 4 * (foe.slot * HORIZON + step - met);
      if (!T.nocrn)
        dice.setWords(
          luck.a ^ SCATTER[at]!,
          luck.b ^ SCATTER[at + 1]!,
          luck.c ^ SCATTER[at + 2]!,
          luck.d ^ SCATTER[at + 3]!,
        );
      const { standing } = p1;
      const repeats = step < turns && p1.active.pokemon === own && isLegal(p1, choice);
      battle.step(step === 0 || repeats ? choice : instinct.choose(), PASS);
      if (standing & ~p1.standing) faints++;
    }
    this.steps += step;
    return this.judge(faints) - STEP_COST * step;
  }

  private judge(faints: number): number {
    const { battle, aim, thrift } = this;
    const { p1, p2 } = battle.field;
    const wins = battle.result ? Number(battle.result === 'p1') : winRateOf(this.evaluator.lead(battle, 0));
    let worth = (this.success = aim.goal === 'catch' ? Number(battle.endReason === 'caught') : wins);
    if (aim.goal === 'flawless' && faints > 0) [worth, this.success] = [wins * AFTER_A_FAINT ** faints, 0];
    const margin = healthOf(p1) - (aim.goal === 'catch' ? 0 : healthOf(p2));
    return worth + thrift * margin - (p1.spent === '' ? 0 : this.costOfItems(p1));
  }

  private costOfItems(side: Side): number {
    let price = 0;
    for (const { item } of this.battle.vm.story!.bags[0]) price += side.itemsSpent(item) * priceOf(item);
    // More than the HP that it buys is worth for its own sake, so that only the goal is a reason to use one.
    return price * (this.aim.goal === 'catch' ? 0.01 : (0.25 * this.thrift) / side.partySize);
  }
}
