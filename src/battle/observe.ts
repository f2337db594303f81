import { MAX_MOVES } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import { byteAt } from '../state/bytes.js';
import type { SideIndex, Stage } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import type { Pokemon } from '../state/pokemon.js';
import type { Side } from '../state/side.js';
import { shownStatus } from '../vm/status.js';
import { CHOICE_COUNT } from './choice.js';
import { memoryOf } from './memory.js';
import type { FoeActive, FoePokemon, Observation, ObservedSide, OwnActive, OwnPokemon } from './observation.js';
import { conditionsOf } from './shown-conditions.js';

type Mask = Observation['mask'];

const MASKS: (Mask | undefined)[] = Array.from({ length: 1 << CHOICE_COUNT });

/** The lists are shared, as those of `choicesIn` are. */
export function maskOf(side: Side): Mask {
  const legal = side.legal & ((1 << CHOICE_COUNT) - 1);
  return (MASKS[legal] ??= Object.freeze(
    Array.from({ length: CHOICE_COUNT }, (_, at) => ((legal >> at) & 1) as 0 | 1),
  ));
}

const hasAbilities = ({ dex }: Pokemon): boolean => dex.ability.all.length > 0;

export function hpPercent({ hp, profile: { maxHp } }: Pokemon): number {
  return hp === maxHp ? 100 : Math.min(99, Math.ceil((100 * hp) / maxHp));
}

/** The PP that a foe has seen it spend on a move, or -1 if the foe has not seen that move. */
export function shownPpSpent({ profile, ppBytes, movesSeen }: Pokemon, slot: number): number {
  const spent = byteAt(profile.ppBytes, slot) - byteAt(ppBytes, slot);
  return spent > 0 ? spent : (movesSeen & (1 << slot)) !== 0 && profile.moveNumber(slot) !== 0 ? 0 : -1;
}

function ownPokemon(pokemon: Pokemon): OwnPokemon {
  const { species, name, level, gender, maxHp, member, moves, ability } = pokemon.profile;
  return {
    species: species.name,
    name,
    level,
    gender,
    hp: pokemon.hp,
    maxHp,
    hpPercent: hpPercent(pokemon),
    status: shownStatus(pokemon),
    item: pokemon.item?.name ?? null,
    moves: member.moves,
    pp: moves.map((_, slot) => pokemon.pp(slot)),
    stats: maxHp === member.stats[0] ? member.stats : member.stats.with(0, maxHp),
    conditions: conditionsOf(pokemon, 'pokemon', pokemon.side.layout, true),
    ...(hasAbilities(pokemon) && { ability: ability?.name ?? null }),
  };
}

function foePokemon(pokemon: Pokemon): FoePokemon | null {
  if (!pokemon.seen) return null;
  const { species, name, level, gender, moves: known, ability } = pokemon.profile;
  const moves: string[] = [];
  const ppSpent: number[] = [];
  for (let slot = 0; slot < known.length; slot++) {
    const move = known[slot]!;
    const spent = shownPpSpent(pokemon, slot);
    if (spent < 0) continue;
    // Inserted by name, since the order of the slots is a secret too.
    let at = moves.length;
    for (; at > 0 && moves[at - 1]! > move.name; at--) {
      moves[at] = moves[at - 1]!;
      ppSpent[at] = ppSpent[at - 1]!;
    }
    moves[at] = move.name;
    ppSpent[at] = spent;
  }
  const { itemSeen } = pokemon;
  return {
    species: species.name,
    name,
    level,
    gender,
    hpPercent: hpPercent(pokemon),
    status: shownStatus(pokemon),
    itemSeen,
    item: (itemSeen && pokemon.item?.name) || null,
    moves,
    ppSpent,
    conditions: conditionsOf(pokemon, 'pokemon', pokemon.side.layout, false),
    ...(hasAbilities(pokemon) && { ability: (pokemon.abilitySeen && ability?.name) || null }),
  };
}

function stagesOf(active: Battler): Record<Stage, number> {
  return {
    attack: active.stage('attack'),
    defense: active.stage('defense'),
    speed: active.stage('speed'),
    spAttack: active.stage('spAttack'),
    spDefense: active.stage('spDefense'),
    accuracy: active.stage('accuracy'),
    evasion: active.stage('evasion'),
  };
}

function anyActive(active: Battler, isOwn: boolean): FoeActive {
  const { firstType, secondType } = active;
  return {
    slot: active.pokemon.slot,
    species: active.species.name,
    types: firstType === secondType ? [firstType.name] : [firstType.name, secondType.name],
    lastMove: active.lastMove?.name ?? null,
    stages: stagesOf(active),
    conditions: conditionsOf(active, 'active', active.side.layout, isOwn),
  };
}

function ownActive(active: Battler): OwnActive {
  const { slot, species, types, lastMove, stages, conditions } = anyActive(active, true);
  const moves: string[] = [];
  const pp: number[] = [];
  for (let at = 0; at < MAX_MOVES && active.move(at); at++) {
    moves.push(active.move(at)!.name);
    pp.push(active.pp(at));
  }
  return { slot, species, types, lastMove, stages, conditions, moves, pp };
}

function observeSide<Active, Member>(
  side: Side,
  isOwn: boolean,
  active: Active,
  observe: (pokemon: Pokemon) => Member,
): ObservedSide<Active, Member> {
  const party = side.roster.profiles.map((_, slot) => observe(side.members[slot]!));
  return { active, party, conditions: conditionsOf(side, 'side', side.layout, isOwn) };
}

/** It names each thing that it shows, so a variable stays hidden unless its declaration says who may see it. */
export function observeField(field: Field, side: SideIndex, next: Observation['next']): Observation {
  const own = field.side(side);
  const { weather } = field;
  return {
    side,
    turn: field.turn,
    next,
    result: field.result ?? null,
    mask: maskOf(own),
    weather,
    weatherTurns: weather === '' ? 0 : field.weatherTurns,
    conditions: conditionsOf(field, 'field', field.layout, false),
    own: observeSide(own, true, ownActive(own.active), ownPokemon),
    foe: observeSide(own.foe, false, anyActive(own.foe.active, false), foePokemon),
    memory: memoryOf(own),
  };
}
