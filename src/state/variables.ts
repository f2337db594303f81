import type { Dex } from '../data/dex.js';
import { checkInteger, refuseValue } from './codec.js';
import type { Scope } from './declarations.js';
import type { Prng } from './generator.js';
import { MAX_TURNS, redrawSecret } from './secret.js';

/** What a variable can hold. A list gives the words allowed, and its first means that it is not set. */
export type Holds = 'flag' | 'count' | 'secretTurns' | 'move' | readonly (string | undefined)[];

/** When an active slot's variable is cleared: at any switch, at any switch but Baton Pass, or never. */
export type Lifetime = 'switch' | 'passed' | 'battle';

export interface Declaration {
  readonly name: string;
  readonly doc?: string;
  readonly holds: Holds;
  readonly min?: number;
  readonly max?: number;
  readonly lifetime?: Lifetime;
}

/** What a player remembers of one thing. A countdown is the least and the most turns that it can have left. */
export type Note = number | string | boolean | TurnsLeft;
export type TurnsLeft = readonly [least: number, most: number];
export type Notes = Readonly<Record<string, Note | undefined>>;

/** Reads and writes a variable as a number. A flag is 0 or 1, a move its number, and a word its place in the list. */
export interface Access<Owner = Holder> {
  /** A countdown still carries its secret. */
  stored(owner: Owner): number;
  store(owner: Owner, number: number): void;
}

/** Anything that a battle keeps by name: the engine's own, the game's conditions, and the mods'. */
export interface Variable extends Declaration, Access {
  readonly min: number;
  readonly max: number;
  readonly lifetime: Lifetime;
  readonly scope: Scope;
  /** The mod that declared it. The game's and the engine's are properties, and a mod's is an entry of `mods`. */
  readonly mod: string | undefined;
  /** Its place in `mods`; for the game's, its place in `GAME_VARIABLES`; -1 for the engine's. */
  readonly index: number;
  /** What events and observations call it. */
  readonly shownAs: string;
  readonly visibleTo: 'both' | 'owner' | 'nobody';
  readonly showsCount: boolean;
  readonly shownWhile: Variable | undefined;
  /** Its value would give away a move that has been chosen and not yet used. */
  readonly followsChoice: boolean;
  /** The most turns that a countdown is started with, if its declaration says. */
  readonly longest: number | undefined;
  readonly remembers: ((owner: Holder, isOwn: boolean, turns: TurnsLeft) => Notes | undefined) | undefined;
}

/** What the four owners of variables have in common. */
export interface Holder {
  readonly dex: Dex;
  readonly mods: readonly number[];
  keepMods(values: readonly number[]): void;
  /** Is told before any of its state is written. */
  changing(): void;
  /** Is told when a variable has been set or cleared, and works out `due` again. */
  changed(): void;
}

export const propertiesOf = (holder: Holder): Record<string, unknown> => holder as unknown as Record<string, unknown>;

export function readNumber(holder: Holder, { stored, holds }: Variable): number {
  return holds === 'secretTurns' ? stored(holder) & MAX_TURNS : stored(holder);
}

export function writeNumber(holder: Holder, { name, holds, min, max, store }: Variable, number: number): void {
  if (holds === 'move' && number !== 0 && !holder.dex.move.at(number))
    refuseValue(name, number, "0 or a move's number");
  store(holder, holds === 'secretTurns' ? number : checkInteger(name, number, min, max));
}

export function redrawMods(values: readonly number[], variables: readonly Variable[], prng: Prng): number[] {
  return values.map((value, at) => (variables[at]!.holds === 'secretTurns' ? redrawSecret(value, prng) : value));
}
