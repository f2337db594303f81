// What a mod writes to declare state and hooks. The game writes the same.

import type { Battler } from '../state/battler.js';
import type { Scope, Stat } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import type { Pokemon } from '../state/pokemon.js';
import type { Side } from '../state/side.js';
import type { Declaration, Notes, TurnsLeft } from '../state/variables.js';
import type { HookName, Hooks } from '../vm/hook-points.js';
import type { Gen2Turn } from '../vm/turn.js';

export interface HookOptions {
  /** Runs it only while this is set: a condition, a field, or `status`, `weather`, `item` or `ability`. */
  readonly while?: string;
  /** With a `while` that holds a word or an ability: the values that count. */
  readonly is?: readonly string[];
  /** Lower runs first. Most of the game's are below 0, held items lead those at 0 (the default), and timers run at 100. */
  readonly order?: number;
  /** What `replaceHook` knows it by, before the dot and its point. The default is the mod's id. */
  readonly name?: string;
}

export interface HeldEffectOptions {
  /** An item's `holders` are matched against what the Pokémon has transformed into. */
  readonly followsTransform?: boolean;
  /** Its hooks run only while the holder has this status. */
  readonly status?: string;
}

/** Anything whose hooks run only while it is there. */
export interface Hooked {
  readonly hooks?: Partial<Hooks>;
  /** As in `HookOptions`: one for all its hooks, or one for each point. */
  readonly order?: number | Readonly<Partial<Record<HookName, number>>>;
}

export interface StateDefinition extends Hooked {
  /** Unique among all mods: saves and snapshots know it by this. */
  readonly name: string;
  readonly doc?: string;
  /** `pokemon` stays with a party member, `active` ends when it switches out, `side` and `field` last the battle. */
  readonly scope: Scope;
  /** For `active`: Baton Pass hands it on. */
  readonly batonPass?: boolean;
  /** For `active`: no switch clears it. */
  readonly lasting?: boolean;
  /** True or false, a number, turns that players cannot see, a move, or one of some words of which the first is none. */
  readonly holds?: 'flag' | 'count' | 'secretTurns' | 'move' | readonly string[];
  /** The range of a count, which must hold 0, the value that it starts at. The default is 0 to 255. */
  readonly min?: number;
  readonly max?: number;
  /** The hook points at which it ends. */
  readonly endsAt?: readonly HookName[];
  /** While it is set, its owner has no move menu, and goes on with the move that it has selected. It may still switch. */
  readonly locksIn?: boolean;
  /** While it is set, its owner or its owner's foe cannot choose to switch. */
  readonly traps?: 'self' | 'foe';
  /** What events and observations call it. The default is its name. */
  readonly shownAs?: string;
  /** Whose observations show it. The default is `both` for a condition, and `nobody` for a field. */
  readonly visibleTo?: 'both' | 'owner' | 'nobody';
  /** Observations show its value, and not only that it is set. */
  readonly showsCount?: boolean;
  /** Observations show it only while this is set: a field or condition of the same scope, declared before it. */
  readonly shownWhile?: string;
  /** For `secretTurns`: the most that it starts with. Where nobody saw it start, it is drawn from 1 to this. */
  readonly longest?: number;
  /**
   * What a player notes in an observation's `memory` while this is set. A note named after a field or condition of the
   * same scope is its value in worlds. For `secretTurns` this replaces the note of `turns`, the range that is left.
   */
  remembers?(owner: Owner, isOwn: boolean, turns: TurnsLeft): Notes | undefined;
  /** @internal A `select` hook of the game's clears it, so a fork does too while the choice is still a secret. */
  readonly followsChoice?: boolean;
}

export type FieldDefinition = StateDefinition;

export interface ConditionDefinition extends StateDefinition {
  /** It ends by itself after this many ends of turn, counting that of the turn in which it starts. */
  readonly turns?: number;
  /** Where among the `endOfTurn` hooks those turns are counted. The default is 100. */
  readonly timerOrder?: number;
  /** No event marks an end by `endsAt`. */
  readonly endsSilently?: boolean;
  /** Runs when its turns have run out. */
  readonly expired?: (turn: Gen2Turn, self: Battler) => void;
}

export interface StatusDefinition extends Hooked {
  readonly name: string;
  /** The stored stat that it divides. */
  readonly lowers?: { readonly stat: Stat; readonly divisor: number };
  /** The types that `inflict` and `induce` cannot give it to. */
  readonly immuneTypes?: readonly string[];
  /** A field of scope `pokemon` that is set to `start` with the status, and cleared with it. */
  readonly counter?: { readonly field: string; readonly start: number };
  /** Other fields of scope `pokemon`, which are cleared when the status ends or starts over. */
  readonly fields?: readonly string[];
  /** A worse form with a name of its own, which is the status while a flag of scope `active` is set. */
  readonly worse?: {
    readonly name: string;
    readonly field: string;
    start?(self: Battler): void;
    /** The flag stays set when the status ends. */
    readonly outlivesCure?: boolean;
  };
}

export interface WeatherDefinition extends Hooked {
  readonly name: string;
  /** Starting it while it lasts starts it over, and does not fail. */
  readonly renewable?: boolean;
}

export interface AbilityDefinition extends Hooked {
  readonly name: string;
}

/** Anything from which the owner of a field can be found. An active Pokémon always serves. */
export type Owner = Battler | Pokemon | Side | Field;

/** A flag is 0 or 1, a move is its number, and a word is its place in the list. */
export interface FieldHandle {
  get(owner: Owner): number;
  set(owner: Owner, value: number): void;
}

export interface Condition extends FieldHandle {
  has(owner: Owner): boolean;
  /** 0 when it is absent. One with no `turns` stays at 1. */
  turnsLeft(owner: Owner): number;
  /** Starts and reports it. Returns false if it was there already. */
  start(turn: Gen2Turn, owner: Owner, turns?: number): boolean;
  /** Ends and reports it. Returns false if it was not there. */
  end(turn: Gen2Turn, owner: Owner): boolean;
}

/** How a field or condition is stored. The generator of the game's accessors reads this too. */
export function declarationOf(definition: ConditionDefinition, kind: 'field' | 'condition'): Declaration {
  const { name, doc, scope, batonPass, lasting, turns, min, max } = definition;
  const { holds = kind === 'field' ? 'count' : turns === undefined ? 'flag' : 'secretTurns' } = definition;
  const lifetime = scope !== 'active' || lasting ? 'battle' : batonPass ? 'passed' : 'switch';
  return { name, doc, holds, min, max, lifetime };
}
