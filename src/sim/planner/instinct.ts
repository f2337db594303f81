import { type Battle, isLegal } from '../../battle/battle.js';
import { type Choice, FIRST_SWITCH, FORCED } from '../../battle/choice.js';
import { MAX_MOVES } from '../../data/member.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Side } from '../../state/side.js';
import { itemChoice, STAY } from '../../story/choices.js';
import { isAtMenu } from '../../story/flow.js';
import type { BagEntry } from '../../vm/story.js';
import { bestDamage, type Lineup, scout } from '../bots/scouting.js';
import { Threat } from '../bots/threat.js';
import { healingOf, isLeft } from './items.js';
import type { Goal } from './planner.js';

/** A critical hit with the highest roll, against the usual hit that was measured. */
const WORST_HIT = 2.3;
/** How far past its measured damage, which allows for misses, a hit may go. */
const FINISHING_REACH = 1.5;
const LIKELY = 0.5;
const NEARLY_SURE = 0.9;
const ROLL_SPREAD = 0.15;
const FULL_ACCURACY = 100;
/** Keeps a Pokémon that takes no damage from being a perfect answer if it deals none either. */
const LEAST_DAMAGE = 0.02;
/** How much better a benched Pokémon must look for a free switch to be taken. */
const SHIFT_MARGIN = 1.15;
/** Below this share of its HP, weakening a wild Pokémon further adds little. */
const WEAK_ENOUGH = 0.2;

/** Plays the rest of a battle plausibly, at a small part of the cost of a turn: it looks things up and tries nothing. */
export class Instinct {
  /** To throw, surest first. */
  balls: readonly BagEntry[] = [];
  /** The goal is a flawless win, and it can still be had. */
  isWary = false;
  private readonly own = new Threat();
  private readonly foe = new Threat();
  private readonly lineup: Lineup;
  /** Weakest first. */
  private readonly potions: readonly BagEntry[];
  /** The effects that put a foe to sleep, and that leave it 1 HP. */
  private readonly lulling: number | undefined;
  private readonly sparing: number | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly goal: Goal,
  ) {
    const { move } = battle.field.dex;
    [this.lulling, this.sparing] = [move.find('Sing')?.effect, move.find('False Swipe')?.effect];
    this.lineup = scout(battle, '');
    this.potions = battle.vm
      .story!.bags[0].filter(({ item }) => healingOf(item) > 0)
      .sort((a, b) => healingOf(a.item) - healingOf(b.item));
  }

  get ballLeft(): BagEntry | undefined {
    return this.balls.find((entry) => isLeft(entry, this.battle.field.p1));
  }

  /** With a `habit`, that move stands in for the hardest hit. */
  choose(habit = -1): Choice {
    const { battle, lineup, own, foe } = this;
    const { p1, p2, pause } = battle.field;
    if (pause !== '') return this.sendOut(p1, pause === 'shift');
    own.readStats(p1.active, lineup);
    foe.readStats(p2.active, lineup.foe);
    own.aim(p1.active, lineup, foe);
    if (this.goal === 'catch' && isLegal(p1, habit)) return habit;
    if (this.goal === 'catch' && isAtMenu(battle.vm)) {
      const choice = this.stalk(p1);
      if (choice !== undefined) return choice;
    }
    const isInReach = own.damage * FINISHING_REACH > foe.health;
    if (this.isWary || this.potions.length > 0) {
      const choice = (isInReach ? this.finisher(p1, NEARLY_SURE) : undefined) ?? this.rescue(p1);
      if (choice !== undefined) return choice;
    }
    const finisher = isInReach ? this.finisher(p1, LIKELY) : undefined;
    if (finisher !== undefined) return finisher;
    if (isLegal(p1, habit)) return habit;
    if (own.slot >= 0 && isLegal(p1, own.slot)) return own.slot;
    return this.makeDo(p1);
  }

  /** How many times its own HP a member would take from the foe that is out, before it fell. */
  private answerOf({ slot, hp, profile, status }: Pokemon): number {
    const { lineup } = this;
    const foe = this.battle.field.p2.active;
    const dealt = Math.min(1, bestDamage(lineup.matchups[slot]![foe.pokemon.slot]!));
    const taken = Math.min(1, bestDamage(lineup.foe.matchups[foe.pokemon.slot]![slot]!));
    const readiness = status === '' ? 1 : status === 'slp' || status === 'frz' ? 0.3 : 0.8;
    const lasts = hp / profile.maxHp / (taken + LEAST_DAMAGE) + (profile.speed > foe.speed ? 0.8 : 0.1);
    return readiness * (dealt + LEAST_DAMAGE) * lasts;
  }

  /** The switch to the best answer that is better than `least`. */
  private bestSwitch(side: Side, least: number): Choice | undefined {
    let best: Choice | undefined;
    for (let slot = 0; slot < side.partySize; slot++) {
      if (!isLegal(side, FIRST_SWITCH + slot)) continue;
      const answer = this.answerOf(side.members[slot]!);
      if (answer <= least) continue;
      least = answer;
      best = FIRST_SWITCH + slot;
    }
    return best;
  }

  private sendOut(side: Side, mayStay: boolean): Choice {
    if (!mayStay) return this.bestSwitch(side, -1) ?? this.battle.choices(0)[0]!;
    return this.bestSwitch(side, SHIFT_MARGIN * this.answerOf(side.active.pokemon)) ?? STAY;
  }

  /** The move that is likeliest to knock the foe out before it can knock this Pokémon out, if one beats `likeliest`. */
  private finisher(side: Side, likeliest: number): Choice | undefined {
    const { own, foe, lineup } = this;
    const { active } = side;
    const { damage, specialSlots } = own.matchup;
    foe.aim(active.foe, lineup.foe, own);
    const isFaster = active.speed > active.foe.speed;
    const survival = foe.damage * FINISHING_REACH < own.health ? 0.95 : foe.damage < own.health ? 0.7 : 0.1;
    let best: Choice | undefined;
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      if (damage[slot] === 0 || !isLegal(side, slot)) continue;
      const { accuracy, priority } = active.move(slot)!;
      const scale = (specialSlots >> slot) & 1 ? own.spAttack / foe.spDefense : own.attack / foe.defense;
      const hits = Math.max(1, accuracy) / FULL_ACCURACY;
      const reach = (damage[slot]! * scale) / hits / foe.health;
      const chance =
        hits *
        Math.min(1, (reach - 1) / ROLL_SPREAD + 0.7) *
        (priority > 0 || (isFaster && priority === 0) ? 1 : survival);
      if (chance <= likeliest) continue;
      likeliest = chance;
      best = slot;
    }
    return best;
  }

  /** Heals a Pokémon that is about to fall, or where none may faint, takes it out. */
  private rescue(side: Side): Choice | undefined {
    const { own, foe, lineup, battle } = this;
    const { active } = side;
    foe.aim(active.foe, lineup.foe, own);
    const isSafe = own.health > foe.damage * (this.isWary ? 1.6 : 1.15);
    if (isSafe || !isAtMenu(battle.vm)) return;
    const missing = active.maxHp - active.hp;
    let potion: BagEntry | undefined;
    for (const entry of this.potions) {
      if (!isLeft(entry, side)) continue;
      potion = entry;
      if (healingOf(entry.item) >= 0.8 * missing) break;
    }
    if (potion && Math.min(missing, healingOf(potion.item)) > 1.3 * foe.damage * active.maxHp)
      return itemChoice(potion.item, active.pokemon.slot);
    return this.isWary ? this.bestSwitch(side, 2 * this.answerOf(active.pokemon)) : undefined;
  }

  /** Weakens a wild Pokémon with the hardest hit that cannot knock it out, puts it to sleep, and then throws. */
  private stalk(side: Side): Choice | undefined {
    const { own, foe, ballLeft } = this;
    const quarry = side.foe.active;
    if (!ballLeft) return undefined;
    let choice = itemChoice(ballLeft.item);
    if (quarry.profile.species.flees !== 'never') return choice;
    let most = 0;
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      if (!isLegal(side, slot)) continue;
      const { effect } = side.active.move(slot)!;
      const damage = own.matchup.damage[slot]!;
      if (effect === this.lulling && quarry.status === '' && most === 0) choice = slot;
      const isSafe = effect === this.sparing || damage * WORST_HIT < foe.health;
      if (foe.health < WEAK_ENOUGH || damage <= Math.max(most, WEAK_ENOUGH / 4) || !isSafe) continue;
      most = damage;
      choice = slot;
    }
    return choice;
  }

  /** Its hardest hit is barred, or it has none against this foe. */
  private makeDo(side: Side): Choice {
    const { damage } = this.own.matchup;
    let best: Choice = FORCED;
    for (let slot = 0; slot < MAX_MOVES; slot++)
      if (isLegal(side, slot) && (best === FORCED || damage[slot]! > damage[best]!)) best = slot;
    if (best !== FORCED && damage[best]! > 0) return best;
    const relief = this.own.slot < 0 ? this.bestSwitch(side, this.answerOf(side.active.pokemon)) : undefined;
    return relief ?? (isLegal(side, best) ? best : this.battle.choices(0)[0]!);
  }
}
