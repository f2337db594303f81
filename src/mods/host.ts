import type { Team } from '../data/member.js';
import type { Quirk } from '../data/quirks.js';
import type { Content, ContentKind, RowOf } from '../data/rows.js';
import type { EventHandler, Json } from '../events/types.js';
import type { Renderer } from '../render/renderer.js';
import type { Battler } from '../state/battler.js';
import type { Field } from '../state/field.js';
import type { Scope } from '../state/field-types.js';
import type { Pokemon } from '../state/pokemon.js';
import type { Side } from '../state/side.js';
import type { Command, CommandDefinition, EffectOptions, Instruction, MacroDefinition } from '../vm/commands.js';
import type { HookName, Hooks } from '../vm/hook-points.js';
import type { Gen2Turn } from '../vm/turn.js';
import type { ContentDefinition, ContentPatch } from './content/overlay.js';

export interface Mod {
  readonly id: string;
  readonly version?: string;
  /** Semver ranges by mod id. They load first, and this mod may overrule them. */
  readonly dependencies?: Readonly<Record<string, string>>;
  /** Of its files. Without one, the fingerprint covers what `register` registers, and the text of its functions. */
  readonly hash?: string;
  /** Whatever else changes its behaviour, so that the fingerprint covers that too. */
  readonly options?: Json;
  register(host: Gen2ModHost): void;
}

/** A mod's `mod.json`, which its entry's `register` is given after the host. */
export interface Manifest {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly api_version: number;
  /** Inside the mod's folder: `.ts`, `.js` or `.mjs` for code, or `.json` for a mod that is data alone. */
  readonly entry: string;
  readonly description?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

export interface HookOptions {
  /** Runs it only while this field is set: a condition, a mod's field, or one of the game's, such as `reflect`. */
  readonly while?: string;
  /** With `while: 'status'`, `'weather'` or `'hiding'`: the values that count. */
  readonly is?: readonly string[];
  /** Lower runs first. The game's are below 0, held items lead those at 0 (the default), and timers run at 100. */
  readonly order?: number;
}

export interface HeldEffectOptions {
  /** An item's `holders` are matched against what the Pokémon has transformed into. */
  readonly followsTransform?: boolean;
}

export interface StateDefinition {
  /** Unique among all mods: saves and snapshots know it by this. */
  readonly name: string;
  /** `pokemon` stays with a party member, `active` ends when it switches out, `side` and `field` last the battle. */
  readonly scope: Scope;
  /** For `active`: Baton Pass hands it on. */
  readonly batonPass?: boolean;
}

export interface FieldDefinition extends StateDefinition {
  /** The range, which must hold 0, the value that it starts at. The default is 0 to 255. */
  readonly min?: number;
  readonly max?: number;
}

export interface ConditionDefinition extends StateDefinition {
  /** It ends by itself after this many ends of turn, counting that of the turn in which it starts. */
  readonly turns?: number;
  /** They run, while it lasts, for each active Pokémon that it covers. */
  readonly hooks?: Partial<Hooks>;
  /** As in `HookOptions`. */
  readonly order?: number;
  /** Runs when its turns have run out. */
  readonly expired?: (turn: Gen2Turn, self: Battler) => void;
}

/** Anything from which the owner of a field can be found. An active Pokémon always serves. */
export type Owner = Battler | Pokemon | Side | Field;

export interface FieldHandle {
  get(owner: Owner): number;
  set(owner: Owner, value: number): void;
}

export interface Condition {
  has(owner: Owner): boolean;
  /** 0 when it is absent. One with no `turns` stays at 1. */
  turnsLeft(owner: Owner): number;
  /** Starts and reports it. Returns false if it was there already. */
  start(turn: Gen2Turn, owner: Owner, turns?: number): boolean;
  /** Ends and reports it. Returns false if it was not there. */
  end(turn: Gen2Turn, owner: Owner): boolean;
}

/** Returns a sentence for each thing that makes the team illegal. */
export type TeamCheck = (team: Team, content: Content) => readonly string[];

/** All that a mod can do to the rules, bound to its id. It closes when `register` returns. */
export interface Gen2ModHost {
  readonly id: string;

  /** Sets the command list of a byte, or of a name: a new name is given a free byte. */
  registerMoveEffect(effect: number | string, list: readonly Instruction[], options?: EffectOptions): void;
  registerEffectCommand(name: string, command: Command | CommandDefinition | MacroDefinition): void;

  on<Name extends HookName>(point: Name, hook: Hooks[Name], options?: HookOptions): void;
  /** Hooks that run for the holder of any item whose `held` is `name`. */
  registerHeldEffect(name: string, hooks: Partial<Hooks>, options?: HeldEffectOptions): void;
  declareField(definition: FieldDefinition): FieldHandle;
  registerCondition(definition: ConditionDefinition): Condition;

  registerContent<Kind extends ContentKind>(kind: Kind, definition: ContentDefinition<Kind>): void;
  patchContent<Kind extends ContentKind>(kind: Kind, target: string | number, patch: ContentPatch<Kind>): void;

  setQuirk(name: Quirk, on: boolean): void;
  registerTeamCheck(check: TeamCheck): void;
  registerRenderer(format: string, renderer: Renderer): void;
  /** Watches every battle made under these rules, but none of their clones or forks. */
  subscribe(channel: 'battle', handler: EventHandler): void;
}

/** The game is the first mod, with two privileges: it supplies the content below 256, and it reserves bytes. */
export interface Game {
  readonly content: { readonly [Kind in ContentKind]: readonly RowOf[Kind][] };
  readonly reservedEffects: readonly number[];
  register(host: Gen2ModHost): void;
}
