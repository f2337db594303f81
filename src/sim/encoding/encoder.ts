import { Battle } from '../../battle/battle.js';
import { hpPercent, shownPpSpent } from '../../battle/observe.js';
import { Gen2Error, refuseOption } from '../../data/errors.js';
import { MAX_MOVES, MAX_PARTY } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import type { Battler } from '../../state/battler.js';
import { byteAt } from '../../state/bytes.js';
import { isWithin } from '../../state/codec.js';
import { MAX_STAT, type Scope, type SideIndex } from '../../state/declarations.js';
import type { Layout } from '../../state/layout.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Profile } from '../../state/profile.js';
import type { Side } from '../../state/side.js';
import { shownStatus } from '../../vm/status.js';
import { type Column, columnsOf, MAX_CELL, type Names, namesOf, NEXTS, RESULTS } from './columns.js';
import { clear, ConditionWriter } from './condition-writer.js';

/** How one of the two sides is laid out, as its own player sees it or as the other does. */
interface View extends Readonly<Record<Exclude<Scope, 'field'>, ConditionWriter>> {
  readonly isOwn: boolean;
  readonly memberWidth: number;
}

function writeMenu(profile: Profile, ppBytes: number, into: Int16Array, at: number): void {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = profile.moveNumber(slot);
    into[at + slot] = move;
    into[at + MAX_MOVES + slot] = move === 0 ? 0 : byteAt(ppBytes, slot);
  }
}

/** By number, since the order of the slots is a secret. */
function writeShownMoves(pokemon: Pokemon, into: Int16Array, first: number): void {
  clear(into, first, 2 * MAX_MOVES);
  for (let slot = 0, end = first; slot < MAX_MOVES; slot++) {
    const spent = shownPpSpent(pokemon, slot);
    if (spent < 0) continue;
    const number = pokemon.profile.moveNumber(slot);
    let at = end++;
    for (; at > first && into[at - 1]! > number; at--) {
      into[at] = into[at - 1]!;
      into[at + MAX_MOVES] = into[at + MAX_MOVES - 1]!;
    }
    into[at] = number;
    into[at + MAX_MOVES] = spent;
  }
}

/** Writes what `battle.observe` shows as a row of numbers, which is as long for every battle under the same rules. */
export class ObservationEncoder {
  readonly columns: readonly Column[];
  readonly names: Names;
  /** The number of columns. */
  readonly size: number;
  private readonly layout: Layout;
  private readonly hasAbilities: boolean;
  private readonly field: ConditionWriter;
  private readonly own: View;
  private readonly foe: View;

  constructor(rules: Rules) {
    const { layout } = rules.linked.program;
    this.layout = layout;
    this.names = namesOf(layout);
    const mostHp = rules.hooks.some(({ point }) => point === 'maxHp') ? MAX_CELL : MAX_STAT;
    this.columns = columnsOf(layout, this.names, mostHp);
    this.size = this.columns.length;
    this.hasAbilities = layout.dex.ability.all.length > 0;
    this.field = new ConditionWriter(layout, 'field', false);
    this.own = this.viewOf(true);
    this.foe = this.viewOf(false);
  }

  /** Overwrites `size` cells of `into`, from `at`. */
  encode(battle: Battle, side: SideIndex, into: Int16Array = new Int16Array(this.size), at = 0): Int16Array {
    if (!(battle instanceof Battle) || battle.field.layout !== this.layout)
      throw new Gen2Error('other_rules', "encode needs a battle that was made by the encoder's rules.");
    if (side !== 0 && side !== 1) throw new Gen2Error('invalid_side', `A side is 0 or 1, not ${String(side)}.`);
    if (!(into instanceof Int16Array) || !isWithin(at, 0, into.length - this.size))
      refuseOption(`encode needs an Int16Array with room for ${this.size} numbers.`);
    this.write(battle, side, into, at, false);
    return into;
  }

  /** @internal Unchecked. An update is to a row that was true at the last `watchBench`, and skips who has not changed. */
  write(battle: Battle, side: SideIndex, into: Int16Array, at: number, isUpdate: boolean): void {
    const { field, next } = battle;
    const { weather, result } = field;
    const own = field.side(side);
    into[at] = side;
    into[at + 1] = Math.min(field.turn, MAX_CELL);
    into[at + 2] = next === 'turn' ? 0 : NEXTS.indexOf(next);
    into[at + 3] = result === undefined ? 0 : RESULTS.indexOf(result);
    into[at + 4] = weather === '' ? 0 : this.names.weather.indexOf(weather);
    into[at + 5] = weather === '' ? 0 : field.weatherTurns;
    if (this.field.width !== 0) this.field.write(field, into, at + 6);
    at = this.writeSide(own, this.own, into, at + 6 + this.field.width, isUpdate);
    this.writeSide(own.foe, this.foe, into, at, isUpdate);
  }

  private viewOf(isOwn: boolean): View {
    const writerOf = (scope: Scope): ConditionWriter => new ConditionWriter(this.layout, scope, isOwn);
    const lead = `${isOwn ? 'own' : 'foe'}.party.0.`;
    const memberWidth = this.columns.filter(({ name }) => name.startsWith(lead)).length;
    return { isOwn, memberWidth, pokemon: writerOf('pokemon'), active: writerOf('active'), side: writerOf('side') };
  }

  // Each of these that returns a number returns the place of the next column.

  private writeSide(side: Side, view: View, into: Int16Array, at: number, isUpdate: boolean): number {
    const { members, partySize } = side;
    at = this.writeActive(side.active, view, into, at);
    into[at++] = partySize;
    const unchanged = isUpdate ? side.unsaved : 0;
    for (let slot = 0; slot < MAX_PARTY; slot++, at += view.memberWidth) {
      if ((unchanged & (1 << slot)) !== 0) continue;
      if (slot < partySize && (view.isOwn || members[slot]!.seen)) this.writeMember(members[slot]!, view, into, at);
      else clear(into, at, view.memberWidth);
    }
    view.side.write(side, into, at);
    return at + view.side.width;
  }

  private writeActive(active: Battler, view: View, into: Int16Array, at: number): number {
    const { form } = active;
    into[at] = active.pokemon.slot;
    into[at + 1] = form.species.number;
    into[at + 2] = form.firstType.number;
    into[at + 3] = form.secondType.number;
    into[at + 4] = active.lastMove?.number ?? 0;
    into[at + 5] = active.stage('attack');
    into[at + 6] = active.stage('defense');
    into[at + 7] = active.stage('speed');
    into[at + 8] = active.stage('spAttack');
    into[at + 9] = active.stage('spDefense');
    into[at + 10] = active.stage('accuracy');
    into[at + 11] = active.stage('evasion');
    at += 12;
    if (view.isOwn) {
      writeMenu(form, active.ppBytes, into, at);
      at += 2 * MAX_MOVES;
    }
    view.active.write(active, into, at);
    return at + view.active.width;
  }

  private writeMember(pokemon: Pokemon, view: View, into: Int16Array, at: number): void {
    const { profile } = pokemon;
    const { isOwn } = view;
    into[at] = profile.species.number;
    into[at + 1] = profile.level;
    into[at + 2] = profile.gender === '' ? 0 : profile.gender === 'M' ? 1 : 2;
    into[at + 3] = hpPercent(pokemon);
    into[at + 4] = pokemon.ailment === this.layout.healthy ? 0 : this.names.status.indexOf(shownStatus(pokemon));
    into[at + 5] = isOwn || pokemon.itemSeen ? (pokemon.item?.number ?? 0) : 0;
    if (isOwn) writeMenu(profile, pokemon.ppBytes, into, at + 6);
    else writeShownMoves(pokemon, into, at + 6);
    at += 6 + 2 * MAX_MOVES;
    if (isOwn) {
      into[at++] = Math.min(pokemon.hp, MAX_CELL);
      into[at++] = Math.min(profile.maxHp, MAX_CELL);
      into[at++] = profile.attack;
      into[at++] = profile.defense;
      into[at++] = profile.speed;
      into[at++] = profile.spAttack;
      into[at++] = profile.spDefense;
    } else {
      into[at++] = pokemon.itemSeen ? 1 : 0;
    }
    if (this.hasAbilities) into[at++] = ((isOwn || pokemon.abilitySeen) && profile.ability?.number) || 0;
    view.pokemon.write(pokemon, into, at);
  }
}
