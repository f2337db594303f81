import { MAX_MOVES, maxPp } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import type { SideIndex, Stage } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import type { Pokemon } from '../state/pokemon.js';
import type { Side } from '../state/side.js';
import { shownStatus } from '../vm/status.js';
import { CHOICE_COUNT } from './choice.js';
import type { FoeActive, FoePokemon, Observation, ObservedSide, OwnActive, OwnPokemon } from './observation.js';
import { conditionsOf, NO_CONDITIONS, type ShownFields, shownFields } from './shown-conditions.js';

type Mask = Observation['mask'];

const MASKS: (Mask | undefined)[] = Array.from({ length: 1 << CHOICE_COUNT });

/** The lists are shared, as those of `choicesIn` are. */
export function maskOf({ legal }: Side): Mask {
  return (MASKS[legal] ??= Object.freeze(
    Array.from({ length: CHOICE_COUNT }, (_, at) => ((legal >> at) & 1) as 0 | 1),
  ));
}

function hpPercent({ hp, profile: { maxHp } }: Pokemon): number {
  return hp === maxHp ? 100 : Math.min(99, Math.ceil((100 * hp) / maxHp));
}

function ownPokemon(pokemon: Pokemon, shown: ShownFields): OwnPokemon {
  const { species, name, level, gender, maxHp, member, moves } = pokemon.profile;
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
    stats: member.stats,
    conditions: conditionsOf(pokemon, shown.pokemon),
  };
}

function foePokemon(pokemon: Pokemon, shown: ShownFields): FoePokemon {
  const { species, name, level, gender, member, moves: known } = pokemon.profile;
  const moves: string[] = [];
  const ppSpent: number[] = [];
  for (let slot = 0; slot < known.length; slot++) {
    const move = known[slot]!;
    const spent = Math.max(0, maxPp(move.pp, member.ppUps) - pokemon.pp(slot));
    if (spent === 0 && (pokemon.movesSeen & (1 << slot)) === 0) continue;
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
    conditions: conditionsOf(pokemon, shown.pokemon),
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

function anyActive(active: Battler, conditions: ShownFields['foeActive']): FoeActive {
  const { firstType, secondType } = active;
  return {
    slot: active.pokemon.slot,
    species: active.species.name,
    types: firstType === secondType ? [firstType.name] : [firstType.name, secondType.name],
    lastMove: active.lastMove?.name ?? null,
    stages: stagesOf(active),
    conditions: active.mayHaveConditions ? conditionsOf(active, conditions) : NO_CONDITIONS,
  };
}

function ownActive(active: Battler, shown: ShownFields): OwnActive {
  const { slot, species, types, lastMove, stages, conditions } = anyActive(active, shown.ownActive);
  const moves: string[] = [];
  const pp: number[] = [];
  for (let at = 0; at < MAX_MOVES && active.move(at); at++) {
    moves.push(active.move(at)!.name);
    pp.push(active.pp(at));
  }
  return { slot, species, types, lastMove, stages, conditions, moves, pp };
}

function ownSide(side: Side, shown: ShownFields): ObservedSide<OwnActive, OwnPokemon> {
  return {
    active: ownActive(side.active, shown),
    party: side.roster.profiles.map((_, slot) => ownPokemon(side.member(slot), shown)),
    conditions: conditionsOf(side, shown.side),
  };
}

function foeSide(side: Side, shown: ShownFields): ObservedSide<FoeActive, FoePokemon | null> {
  return {
    active: anyActive(side.active, shown.foeActive),
    party: side.roster.profiles.map((_, slot) =>
      side.member(slot).seen ? foePokemon(side.member(slot), shown) : null,
    ),
    conditions: conditionsOf(side, shown.side),
  };
}

/** It names each thing that it shows, so a field added to the state stays hidden until it is named here. */
export function observeField(field: Field, side: SideIndex, next: Observation['next']): Observation {
  const shown = shownFields(field.layout);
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
    conditions: conditionsOf(field, shown.field),
    own: ownSide(own, shown),
    foe: foeSide(own.foe, shown),
  };
}
