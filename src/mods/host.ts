import type { Move } from '../data/dex.js';
import type { Team } from '../data/member.js';
import type { Omission } from '../data/omissions.js';
import type { Quirk } from '../data/quirks.js';
import type { Content, ContentKind, RowOf } from '../data/rows.js';
import type { EventHandler, Json } from '../events/types.js';
import type { Portrayals } from '../render/portrayals/types.js';
import type { Renderer } from '../render/renderer.js';
import type {
  Command,
  CommandDefinition,
  CommandWrapper,
  EffectOptions,
  Instruction,
  MacroDefinition,
} from '../vm/commands.js';
import type { HookName, Hooks } from '../vm/hook-points.js';
import type { AiLayer, BagEffect, Scoring } from '../vm/story.js';
import type { ContentDefinition, ContentPatch } from './content/overlay.js';
import type {
  AbilityDefinition,
  Condition,
  ConditionDefinition,
  FieldDefinition,
  FieldHandle,
  HeldEffectOptions,
  HookOptions,
  StatusDefinition,
  WeatherDefinition,
} from './definitions.js';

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

/** Returns a sentence for each thing that makes the team illegal. */
export type TeamCheck = (team: Team, content: Content) => readonly string[];

/** All that a mod can do to the rules, bound to its id. It closes when `register` returns. */
export interface Gen2ModHost {
  readonly id: string;

  /** Sets the command list of a byte, or of a name: a new name is given a free byte. */
  registerMoveEffect(effect: number | string, list: readonly Instruction[], options?: EffectOptions): void;
  registerEffectCommand(name: string, command: Command | CommandDefinition | MacroDefinition): void;
  /** Runs `wrapper` wherever that command would run, in the game's lists too. */
  wrapCommand(name: string, wrapper: CommandWrapper): void;
  /** A word that moves and effects may list among their `traits`. */
  registerTrait(name: string, doc?: string): void;

  on<Name extends HookName>(point: Name, hook: Hooks[Name], options?: HookOptions): void;
  /** Runs `hook` in the place of another, such as `brn.afterAction`, under the same condition and in the same order. */
  replaceHook<Name extends HookName>(name: `${string}.${Name}`, hook: Hooks[Name]): void;
  removeHook(name: `${string}.${HookName}`): void;
  /** Hooks that run for the holder of any item whose `held` is `name`. */
  registerHeldEffect(name: string, hooks: Partial<Hooks>, options?: HeldEffectOptions): void;
  declareField(definition: FieldDefinition): FieldHandle;
  registerCondition(definition: ConditionDefinition): Condition;
  registerStatus(definition: StatusDefinition): void;
  registerWeather(definition: WeatherDefinition): void;
  /** Adds the ability's row, with hooks that run for whoever has it. */
  registerAbility(definition: AbilityDefinition): void;

  /** A way for trainers to weigh their moves. It applies its scorings, and then runs `layer` if it has one. */
  registerAiLayer(name: string, layer?: AiLayer, concerns?: (move: Move) => boolean): void;
  /** What a layer, `smart` by default, adds to the favour of a move with an effect. A name takes that effect's scoring. */
  registerScoring(effect: string, scoring: Scoring | number | string, layer?: string): void;
  /** What any item whose `use.effect` is `name` does from the bag. */
  registerBagEffect(name: string, effect: BagEffect): void;

  registerContent<Kind extends ContentKind>(kind: Kind, definition: ContentDefinition<Kind>): void;
  patchContent<Kind extends ContentKind>(kind: Kind, target: string | number, patch: ContentPatch<Kind>): void;

  setQuirk(name: Quirk, on: boolean): void;
  /** Names something of the game that the mod was made from that it does not play. Reports then name it too. */
  declareOmission(omission: Omission): void;
  registerTeamCheck(check: TeamCheck): void;
  /** Says how narration, Showdown's protocol and the replay page tell of things, by the names that events use. */
  portray(portrayals: Portrayals): void;
  registerRenderer(format: string, renderer: Renderer): void;
  /** Watches every battle made under these rules, but none of their clones or forks. */
  subscribe(channel: 'battle', handler: EventHandler): void;
}

/** The game is the first mod. It alone supplies the content below 256, reserves bytes, and has generated code. */
export interface Game {
  readonly content: { readonly [Kind in ContentKind]: readonly RowOf[Kind][] };
  readonly reservedEffects: readonly number[];
  /** Each of its macros as one function, generated from the macro's parts. */
  readonly macros: Readonly<Record<string, Command>>;
  register(host: Gen2ModHost): void;
}
