import type { Gender } from '../data/dvs.js';
import { type Dvs, type Member, MOVE_SLOTS } from '../data/member.js';
import type { ShownStatus } from '../events/types.js';
import type { Battler } from '../state/battler.js';
import { type Stage, STAGES, type Stat, STATS, type Weather } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import type { BattlerValues, FieldValues, PokemonValues, SideValues } from '../state/generated.js';
import type { Pokemon } from '../state/pokemon.js';
import { isSecret, unpackSecret } from '../state/secret.js';
import type { Side } from '../state/side.js';
import { type Holder, propertiesOf, readNumber, type Variable } from '../state/variables.js';
import { shownStatus } from '../vm/status.js';
import { ALWAYS_WRITTEN } from './migration.js';
import { overwrittenBy } from './selection.js';

interface OfMods {
  /** The fields and conditions that mods declared, by name. */
  readonly mods: Readonly<Record<string, number>>;
}

export interface PokemonFacts {
  readonly species: string;
  readonly name: string;
  readonly level: number;
  readonly gender: Gender;
  readonly maxHp: number;
  readonly moves: readonly string[];
}

export interface PokemonSnapshot extends PokemonFacts, PokemonValues, OfMods {
  readonly hp: number;
  readonly status: ShownStatus;
  readonly item: string | null;
  readonly pp: readonly number[];
  /** Only once its level, stats or moves are no longer those in its team. */
  readonly member?: Member;
}

export interface ActiveSnapshot extends BattlerValues, OfMods {
  /** Its place in the party, from 0. */
  readonly slot: number;
  readonly species: string;
  readonly types: readonly string[];
  /** Only under rules that have abilities. */
  readonly ability?: string | null;
  readonly dvs: Dvs;
  readonly moves: readonly string[];
  readonly pp: readonly number[];
  /** Before stages and status. */
  readonly rawStats: Record<Stat, number>;
  /** As the game last worked them out, which is not always what the stages and status now call for. */
  readonly stats: Record<Stat, number>;
  readonly stages: Record<Stage, number>;
}

export interface SideSnapshot extends SideValues, OfMods {
  readonly active: ActiveSnapshot;
  readonly party: readonly PokemonSnapshot[];
}

export interface Snapshot extends FieldValues, OfMods {
  readonly weather: Weather;
  readonly sides: readonly [SideSnapshot, SideSnapshot];
}

function plainValue(holder: Holder, variable: Variable, secrets: boolean): unknown {
  const stored = variable.stored(holder);
  if (secrets && variable.holds === 'secretTurns' && isSecret(stored)) return unpackSecret(stored);
  if (variable.mod !== undefined) return readNumber(holder, variable);
  return (variable.holds === 'move' ? holder.dex.move.at(stored)?.name : propertiesOf(holder)[variable.name]) ?? null;
}

function describe<Values>(holder: Holder, variables: readonly Variable[], secrets: boolean): Values & OfMods {
  const block: Record<string, unknown> = {};
  const mods: Record<string, unknown> = {};
  for (const variable of variables) {
    const { name, mod } = variable;
    if (mod !== undefined) mods[name] = plainValue(holder, variable, secrets);
    else if (ALWAYS_WRITTEN.has(name) || variable.stored(holder) !== 0)
      block[name] = plainValue(holder, variable, secrets);
  }
  block.mods = mods;
  return block as Values & OfMods;
}

export function factsOf({ profile }: Pokemon): PokemonFacts {
  const { species, name, level, gender, maxHp, moves } = profile;
  return { species: species.name, name, level, gender, maxHp, moves: moves.map((move) => move.name) };
}

function describePokemon(pokemon: Pokemon, secrets: boolean): PokemonSnapshot {
  const { side, profile, slot } = pokemon;
  return {
    ...factsOf(pokemon),
    ...(profile !== side.roster.profiles[slot] && { member: profile.member }),
    hp: pokemon.hp,
    status: secrets ? pokemon.status : shownStatus(pokemon),
    item: pokemon.item?.name ?? null,
    pp: profile.moves.map((_, at) => pokemon.pp(at)),
    ...describe<PokemonValues>(pokemon, side.layout.variables.pokemon, secrets),
  };
}

function byName<Key extends string>(keys: readonly Key[], read: (key: Key) => number): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, read(key)])) as Record<Key, number>;
}

function describeActive(active: Battler, secrets: boolean): ActiveSnapshot {
  const slots = MOVE_SLOTS.map((slot) => active.move(slot));
  const moves = slots.slice(0, slots.findLastIndex(Boolean) + 1).map((move) => move?.name ?? null);
  return {
    slot: active.pokemon.slot,
    species: active.species.name,
    types: [active.firstType.name, active.secondType.name],
    ...(active.dex.ability.all.length > 0 && { ability: active.ability?.name ?? null }),
    dvs: { ...active.dvs },
    moves: moves as string[],
    pp: moves.map((_, at) => active.pp(at)),
    rawStats: byName(STATS, (stat) => active.rawStat(stat)),
    stats: byName(STATS, (stat) => active.stat(stat)),
    stages: byName(STAGES, (stage) => active.stage(stage)),
    ...describe<BattlerValues>(active, active.side.layout.variables.active, secrets),
  };
}

function describeSide(side: Side, secrets: boolean): SideSnapshot {
  const beforeSelect = secrets && overwrittenBy(side);
  return {
    ...describe<SideValues>(side, side.layout.variables.side, secrets),
    ...(beforeSelect && { beforeSelect }),
    active: describeActive(side.active, secrets),
    party: side.party.map((pokemon) => describePokemon(pokemon, secrets)),
  };
}

/** Every variable by name. With `secrets`, also the generator and what players know of each countdown. */
export function describeBattle(field: Field, secrets: boolean): Snapshot {
  const { a, b, c, d } = field.dice;
  return {
    weather: field.weather,
    ...describe<FieldValues>(field, field.layout.variables.field, secrets),
    ...(secrets && { generator: [a, b, c, d] }),
    sides: [describeSide(field.p1, secrets), describeSide(field.p2, secrets)],
  };
}
