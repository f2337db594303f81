import { type Quirk, QUIRKS } from '../data/quirks.js';
import type { EventHandler } from '../events/types.js';
import type { Renderer } from '../render/renderer.js';
import { GAME_FIELDS, type Placed } from '../state/layout.js';
import type { Effect, RegisteredCommand } from '../vm/commands.js';
import type { HookName } from '../vm/hook-points.js';
import type { AnyHook } from '../vm/hooks.js';
import { Claims } from './claims.js';
import type { Condition, HeldEffectOptions, HookOptions, TeamCheck } from './host.js';

export interface RegisteredHook extends HookOptions {
  readonly mod: string;
  readonly point: HookName;
  /** What messages and coverage call it, such as `hook "entering" of "stealthRock"`. */
  readonly label: string;
  readonly run: AnyHook;
}

export interface HeldEffect extends HeldEffectOptions {
  readonly hooks: readonly RegisteredHook[];
}

/** An effect whose byte, if it was given none, is assigned when all mods are in. */
export type RegisteredEffect = Omit<Effect, 'byte'> & { readonly byte: number | undefined };

/**
 * All that the game and the mods so far have registered, content aside. The game registers once a process and each
 * rule set starts from a copy, so that V8 sees one closure for each of the game's commands and can specialise it.
 */
export class Registry {
  readonly claims: Claims;
  readonly commands: Map<string, RegisteredCommand>;
  /** By name. */
  readonly effects: Map<string, RegisteredEffect>;
  readonly heldEffects: Map<string, HeldEffect>;
  readonly hooks: RegisteredHook[];
  readonly fields: Placed[];
  readonly conditions: Map<string, Condition>;
  readonly quirks: Record<Quirk, boolean>;
  readonly teamChecks: { readonly mod: string; readonly check: TeamCheck }[] = [];
  readonly renderers = new Map<string, Renderer>();
  readonly subscribers: EventHandler[] = [];

  constructor(
    readonly reservedEffects: readonly number[],
    game?: Registry,
  ) {
    this.claims = new Claims(game?.claims);
    this.commands = new Map(game?.commands);
    this.effects = new Map(game?.effects);
    this.heldEffects = new Map(game?.heldEffects);
    this.hooks = [...(game?.hooks ?? [])];
    this.fields = [...(game?.fields ?? GAME_FIELDS)];
    this.conditions = new Map(game?.conditions);
    this.quirks = Object.fromEntries(Object.keys(QUIRKS).map((name) => [name, true])) as Record<Quirk, boolean>;
  }
}
