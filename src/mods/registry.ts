import type { Omission } from '../data/omissions.js';
import { type Quirk, QUIRKS } from '../data/quirks.js';
import type { EventHandler } from '../events/types.js';
import type { Portrayal } from '../render/portrayals/types.js';
import type { Renderer } from '../render/renderer.js';
import { SCOPES } from '../state/declarations.js';
import { ENGINE_VARIABLES } from '../state/engine-state.js';
import { ACCESS } from '../state/generated.js';
import type { Variable } from '../state/variables.js';
import { variableOf } from './variable.js';
import type { LinkedLayer } from '../story/weighing.js';
import type { CommandWrapper, Effect, RegisteredCommand } from '../vm/commands.js';
import type { HookName } from '../vm/hook-points.js';
import type { AnyHook } from '../vm/hooks.js';
import type { BagEffect, Scoring } from '../vm/story.js';
import { type Author, Claims } from './claims.js';
import type { Condition, HeldEffectOptions, HookOptions, StatusDefinition } from './definitions.js';
import type { TeamCheck } from './host.js';

export interface RegisteredHook extends HookOptions {
  readonly mod: string;
  readonly point: HookName;
  /** What `replaceHook` knows it by, such as `brn.afterAction`. */
  readonly name: string;
  /** What messages and coverage call it, such as `hook "entering" of "stealthRock"`. */
  readonly label: string;
  readonly run: AnyHook;
}

export interface HeldEffect extends HeldEffectOptions {
  readonly mod: string;
  readonly hooks: readonly RegisteredHook[];
}

export interface RegisteredStatus extends StatusDefinition {
  readonly mod: string;
}

export interface RegisteredScoring {
  readonly mod: string;
  readonly layer: string;
  readonly effect: string;
  /** Or the name of the effect whose scoring it takes. */
  readonly scoring: Scoring | string;
}

/** An effect whose byte, if it was given none, is assigned when all mods are in. */
export type RegisteredEffect = Omit<Effect, 'byte'> & { readonly byte: number | undefined };

export interface HookChange extends Pick<Author, 'dependsOn'> {
  readonly mod: string;
  readonly replacement: RegisteredHook | undefined;
}

/**
 * All that the game and the mods so far have registered, content aside. The game registers once a process and each
 * rule set starts from a copy, so that V8 sees one closure for each of the game's commands and can specialise it.
 */
export class Registry {
  readonly claims: Claims;
  readonly commands: Map<string, RegisteredCommand>;
  /** By name. */
  readonly effects: Map<string, RegisteredEffect>;
  /** By byte, for those that were given one. */
  readonly effectNames: Map<number, string>;
  readonly heldEffects: Map<string, HeldEffect>;
  readonly hooks: RegisteredHook[];
  /** By the hook's name. With no replacement, it is removed. */
  readonly hookChanges = new Map<string, HookChange>();
  readonly wrappers: { readonly mod: string; readonly name: string; readonly wrapper: CommandWrapper }[] = [];
  readonly variables: Variable[];
  readonly statuses: RegisteredStatus[];
  readonly weathers: Map<string, { readonly mod: string; readonly renewable: boolean }>;
  /** What each means, by name. */
  readonly traits: Map<string, string>;
  readonly conditions: Map<string, Condition>;
  /** The mods' conditions whose every start and end is an event, a switch aside, by what events call them. */
  readonly announced = new Map<string, Condition>();
  /** In the order that they run. */
  readonly aiLayers: Map<string, { readonly mod: string } & Pick<LinkedLayer, 'run' | 'concerns'>>;
  readonly scorings: RegisteredScoring[];
  readonly bagEffects: Map<string, BagEffect & { readonly mod: string }>;
  readonly quirks: Record<Quirk, boolean>;
  readonly omissions: { readonly mod: string; readonly omission: Omission }[] = [];
  readonly teamChecks: { readonly mod: string; readonly check: TeamCheck }[] = [];
  /** The mods'. The game's are generated into the renderers, which show a replay with no rules at hand. */
  readonly portrayals = new Map<string, Portrayal>();
  /** What the declarations of the mods' conditions tell a spectator, by what events call them. */
  readonly lifetimes = new Map<string, Pick<Portrayal, 'scope' | 'lifetime'>>();
  readonly renderers = new Map<string, Renderer>();
  readonly subscribers: EventHandler[] = [];

  constructor(
    readonly reservedEffects: readonly number[],
    game?: Registry,
  ) {
    this.claims = new Claims(game?.claims);
    this.commands = new Map(game?.commands);
    this.effects = new Map(game?.effects);
    this.effectNames = new Map(game?.effectNames);
    this.heldEffects = new Map(game?.heldEffects);
    this.hooks = [...(game?.hooks ?? [])];
    this.variables = game
      ? [...game.variables]
      : SCOPES.flatMap((scope) =>
          ENGINE_VARIABLES[scope].map((declaration) =>
            variableOf(declaration, scope, ACCESS[scope][declaration.name]!),
          ),
        );
    this.statuses = [...(game?.statuses ?? [])];
    this.weathers = new Map(game?.weathers);
    this.traits = new Map(game?.traits);
    this.conditions = new Map(game?.conditions);
    this.aiLayers = new Map(game?.aiLayers);
    this.scorings = [...(game?.scorings ?? [])];
    this.bagEffects = new Map(game?.bagEffects);
    this.quirks = Object.fromEntries(Object.keys(QUIRKS).map((name) => [name, true])) as Record<Quirk, boolean>;
  }
}
