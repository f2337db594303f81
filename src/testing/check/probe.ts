import type { BattleEvent } from '../../events/types.js';
import type { Hooked } from '../../mods/definitions.js';
import type { Gen2ModHost, Mod } from '../../mods/host.js';
import { hookLabel } from '../../mods/register-hooks.js';
import type { Battler } from '../../state/battler.js';
import { GAME_VARIABLES } from '../../state/generated.js';
import type { CommandWrapper } from '../../vm/commands.js';
import type { HookName, Hooks } from '../../vm/hook-points.js';

/** The held effect or the ability for whose holder a hook runs. */
export interface Source {
  readonly kind: 'item' | 'ability';
  readonly name: string;
}

/** One of the mod's functions. */
export interface Site {
  readonly kind: 'command' | 'hook';
  /** As errors name it, such as `hook "entering" of "stealthRock"`. */
  readonly label: string;
  /** Its point, for a hook that waits for no mod's state, item or ability, and so runs in any battle. */
  readonly unboundAt: HookName | undefined;
  /** What it is declared with, or waits for: a condition, status, weather, ability or held effect. */
  readonly owner: string | undefined;
  readonly source: Source | undefined;
  /** The last step in which it ran, or 0. */
  ranAt: number;
  muted: boolean;
}

/** Is told of the mod's functions as they run in one battle. */
export interface Witness {
  /** The step's events so far. */
  readonly events: readonly BattleEvent[];
  /** A hook with a source has returned. `before` is what the mods' fields on `self` were. */
  sourceRan(site: Site, self: Battler, before: readonly number[]): void;
}

/** The name of the frame that calls a mod's function, by which a stack shows where the mod's code is. */
export const PROBE_FRAME = 'probedSite';

const GAME_GATES = ['status', 'weather', 'item', ...Object.values(GAME_VARIABLES).flat()];

function labelOfNamed(name: string): string {
  const dot = name.lastIndexOf('.');
  return hookLabel(name.slice(dot + 1), name.slice(0, dot));
}

/** Stands between a mod and its host, to see which of its functions run and what they do, and to mute them. */
export class Probe {
  readonly sites: Site[] = [];
  readonly traits: string[] = [];
  /** The innermost one that has not returned. */
  running: Site | undefined = undefined;
  lastReturned: Site | undefined = undefined;
  step = 1;
  witness: Witness | undefined = undefined;
  /** By their place among the witness's events. Those that the game pushed have none. */
  private authors: (Site | undefined)[] = [];
  private isInGame = false;

  watch(mod: Mod): Mod {
    const { id, version, dependencies, hash, options } = mod;
    return { id, version, dependencies, hash, options, register: (host) => mod.register(this.hostFor(host)) };
  }

  beginStep(): void {
    this.step++;
    this.running = this.lastReturned = undefined;
    this.isInGame = false;
    if (this.authors.length > 0) this.authors = [];
  }

  get ranInStep(): string[] {
    return this.sites.filter(({ ranAt }) => ranAt === this.step).map(({ label }) => label);
  }

  /** The function of the mod's that made this event of the step, if one did. */
  readonly authorOf = (at: number): Site | undefined => this.authors[at];

  private hostFor(host: Gen2ModHost): Gen2ModHost {
    return {
      ...host,
      registerEffectCommand: (name, command) => {
        const wrap = <F>(run: F): F => this.wrap('command', `command "${name}"`, run);
        if (typeof command === 'function') return host.registerEffectCommand(name, wrap(command));
        host.registerEffectCommand(name, 'run' in command ? { ...command, run: wrap(command.run) } : command);
      },
      registerTrait: (name, doc) => {
        this.traits.push(name);
        host.registerTrait(name, doc);
      },
      wrapCommand: (name, wrapper) => host.wrapCommand(name, this.wrapWrapper(name, wrapper)),
      on: (point, hook, options = {}) => {
        const gate = options.while;
        const unboundAt = gate === undefined || GAME_GATES.includes(gate) ? point : undefined;
        host.on(
          point,
          this.wrap('hook', hookLabel(point, options.name ?? gate), hook, {
            unboundAt,
            owner: options.is?.[0] ?? gate,
          }),
          options,
        );
      },
      replaceHook: (name, hook) => host.replaceHook(name, this.wrap('hook', labelOfNamed(name), hook)),
      // An empty hook plays as none does, and shows whether any battle came to where the old one ran.
      removeHook: (name) =>
        host.replaceHook(
          name,
          this.wrap('hook', `the removal of ${labelOfNamed(name)}`, () => {}),
        ),
      registerHeldEffect: (name, hooks, options) =>
        host.registerHeldEffect(name, this.wrapAll(name, hooks, { kind: 'item', name }), options),
      registerAbility: (definition) =>
        host.registerAbility(this.wrapHooksOf(definition, { kind: 'ability', name: definition.name })),
      registerAiLayer: (name, layer, concerns) =>
        host.registerAiLayer(name, layer && this.wrap('hook', `AI layer "${name}"`, layer), concerns),
      registerScoring: (effect, scoring, layer = 'smart') => {
        const label = `the ${layer} scoring of effect "${effect}"`;
        host.registerScoring(
          effect,
          typeof scoring === 'function' ? this.wrap('hook', label, scoring) : scoring,
          layer,
        );
      },
      registerBagEffect: (name, effect) =>
        host.registerBagEffect(name, { ...effect, run: this.wrap('hook', `bag effect "${name}"`, effect.run) }),
      registerWeather: (definition) => host.registerWeather(this.wrapHooksOf(definition)),
      declareField: (definition) => host.declareField(this.wrapHooksOf(definition)),
      registerStatus: (definition) => {
        const { worse } = definition;
        const start = worse?.start && this.wrap('hook', hookLabel('start', worse.name), worse.start);
        host.registerStatus({ ...this.wrapHooksOf(definition), worse: worse && { ...worse, start } });
      },
      registerCondition: (definition) => {
        const { name, expired } = definition;
        return host.registerCondition({
          ...this.wrapHooksOf(definition),
          expired: expired && this.wrap('hook', hookLabel('expired', name), expired),
        });
      },
    };
  }

  private wrapHooksOf<T extends Hooked & { readonly name: string }>(definition: T, source?: Source): T {
    return { ...definition, hooks: this.wrapAll(definition.name, definition.hooks ?? {}, source) };
  }

  private wrapAll(owner: string, hooks: Partial<Hooks>, source: Source | undefined): Partial<Hooks> {
    return Object.fromEntries(
      Object.entries(hooks).map(([point, hook]) => [
        point,
        // `maxHp` has no battle, and so no holder.
        this.wrap('hook', hookLabel(point, owner), hook, { owner, source: point === 'maxHp' ? undefined : source }),
      ]),
    );
  }

  /** What the wrapped command does is not the wrapper's doing. */
  private wrapWrapper(name: string, wrapper: CommandWrapper): CommandWrapper {
    const probed = this.wrap('command', `the wrapper of command "${name}"`, wrapper);
    return (turn, run, ...operands: unknown[]) => {
      const runInGame = (): void => {
        this.handOver(true);
        run();
        this.handOver(false);
      };
      probed(turn, runInGame, ...operands);
    };
  }

  /** Puts the events since the last hand-over down to whoever has been running. */
  private handOver(isInGame: boolean): void {
    const count = this.witness?.events.length ?? 0;
    while (this.authors.length < count) this.authors.push(this.isInGame ? undefined : this.running);
    this.isInGame = isInGame;
  }

  private wrap<F>(kind: Site['kind'], name: string, run: F, { unboundAt, owner, source }: Partial<Site> = {}): F {
    const namesakes = this.sites.filter(({ label }) => label === name || label.startsWith(`${name} #`)).length;
    const label = namesakes > 0 ? `${name} #${namesakes + 1}` : name;
    const site: Site = { kind, label, unboundAt, owner, source, ranAt: 0, muted: false };
    this.sites.push(site);
    const probedSite = (...args: unknown[]): unknown => {
      if (site.muted) return undefined;
      const { running: outer, isInGame, witness } = this;
      const self = args[1] as Battler;
      const before = source && witness && self.mods;
      this.handOver(false);
      this.running = site;
      site.ranAt = this.step;
      const returned = (run as (...args: unknown[]) => unknown)(...args);
      this.handOver(isInGame);
      // Not restored after a throw, so that the culprit is known.
      this.running = outer;
      this.lastReturned = site;
      if (before) witness.sourceRan(site, self, before);
      return returned;
    };
    return probedSite as F;
  }
}
