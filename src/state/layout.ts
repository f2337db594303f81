import type { Dex, Move } from '../data/dex.js';
import type { Member } from '../data/member.js';
import type { Battler } from './battler.js';
import type { PerScope, Stat } from './declarations.js';
import type { Pokemon } from './pokemon.js';
import type { Variable } from './variables.js';

/** A status as the game or a mod registered it. */
export interface StatusRule {
  readonly name: string;
  /** The hook points that it calls for. */
  readonly due: number;
  readonly lowers: { readonly stat: Stat; readonly divisor: number } | undefined;
  readonly immuneTypes: readonly string[];
  /** A variable of the party member's that is set just while the status lasts. */
  readonly counter: { readonly variable: Variable; readonly start: number } | undefined;
  /** The party member's variables that end with it, the counter among them. */
  readonly variables: readonly Variable[];
  /** A form of it that has a name of its own while a variable of the active slot is set. */
  readonly worse:
    | {
        readonly name: string;
        readonly variable: Variable;
        readonly outlivesCure: boolean;
        start?(self: Battler): void;
      }
    | undefined;
}

export interface WeatherRule {
  readonly name: string;
  readonly due: number;
  /** Starting it while it lasts starts it over, and does not fail. */
  readonly renewable: boolean;
}

/** What a small integer holds in every JavaScript engine. */
export const WORD_BITS = 30;

/** The bits of `due` that the variables of one scope call for while they are set. */
export interface ScopeDues {
  /** Each by `Variable.index`. */
  readonly game: readonly number[];
  readonly mods: readonly number[];
  /** The game's variables that call for any, as bits of each word, by the word's name. */
  readonly hooked: Readonly<Record<string, number>>;
  /** A zero for each of the mods'. */
  readonly zeros: number[];
}

/** What holding any item calls for, and what this one does for a holder that it serves. */
export interface ItemDues {
  readonly held: number;
  readonly serving: number;
  readonly serves: ((holder: Pokemon) => boolean) | undefined;
}

export interface Dues extends PerScope<ScopeDues> {
  readonly always: number;
  /** By the row's number. */
  readonly item: readonly (ItemDues | undefined)[];
  readonly ability: readonly number[];
}

/** What the state needs to know of one rule set. */
export interface Layout {
  readonly dex: Dex;
  /** By number. */
  readonly moves: readonly (Move | undefined)[];
  /** The engine's, the game's, and then the mods'. */
  readonly variables: PerScope<readonly Variable[]>;
  /** Each by `Variable.index`. */
  readonly gameVariables: PerScope<readonly Variable[]>;
  readonly modVariables: PerScope<readonly Variable[]>;
  /** Those that hold `secretTurns`. */
  readonly countdowns: PerScope<readonly Variable[]>;
  readonly dues: Dues;
  /** By name, and by the name of any worse form. `''` is that of a healthy Pokémon, as it is of clear skies. */
  readonly statuses: ReadonlyMap<string, StatusRule>;
  readonly healthy: StatusRule;
  readonly weathers: ReadonlyMap<string, WeatherRule>;
  maxHpOf(member: Member): number;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** What the game's variables call for, given the word whose bits say which are set, from the `first`. */
export function duesOfBits(word: number, dues: readonly number[], first: number): number {
  let due = 0;
  for (let bits = word; bits !== 0; bits &= bits - 1) due |= dues[first + lowestBit(bits)]!;
  return due;
}

/** Past the index of any variable. */
export const NO_VARIABLE = 0xffff;

/** The index of the first variable at or after `from` that the same word says is set. */
export function nextOfBits(word: number, first: number, from: number): number {
  const bits = from <= first ? word : word & (-1 << Math.min(from - first, 31));
  return bits === 0 ? NO_VARIABLE : first + lowestBit(bits);
}

export function duesOfMods(values: readonly number[], dues: readonly number[]): number {
  let due = 0;
  for (let at = 0; at < values.length; at++) if (values[at] !== 0) due |= dues[at]!;
  return due;
}
