import type { Gen2ModHost, Mod } from '../../mods/host.js';
import { hookLabel } from '../../mods/register-hooks.js';
import { GAME_VARIABLES } from '../../state/generated.js';
import type { HookName, Hooks } from '../../vm/hook-points.js';

/** One of the mod's functions. */
export interface Site {
  readonly kind: 'command' | 'hook';
  /** As errors name it, such as `hook "entering" of "stealthRock"`. */
  readonly label: string;
  /** Its point, for a hook that waits for no mod's state or item, and so runs in any battle. */
  readonly unboundAt: HookName | undefined;
  /** The last step in which it ran, or 0. */
  ranAt: number;
  muted: boolean;
}

/** The name of the frame that calls a mod's function, by which a stack shows where the mod's code is. */
export const PROBE_FRAME = 'probedSite';

const GAME_GATES = ['status', 'weather', 'item', ...Object.values(GAME_VARIABLES).flat()];

/** Stands between a mod and its host, to see which of its functions run and to mute them. */
export class Probe {
  readonly sites: Site[] = [];
  /** The innermost one that has not returned. */
  running: Site | undefined = undefined;
  lastReturned: Site | undefined = undefined;
  step = 1;

  watch(mod: Mod): Mod {
    const { id, version, dependencies, hash, options } = mod;
    return { id, version, dependencies, hash, options, register: (host) => mod.register(this.hostFor(host)) };
  }

  beginStep(): void {
    this.step++;
    this.running = this.lastReturned = undefined;
  }

  get ranInStep(): string[] {
    return this.sites.filter(({ ranAt }) => ranAt === this.step).map(({ label }) => label);
  }

  private hostFor(host: Gen2ModHost): Gen2ModHost {
    return {
      ...host,
      registerEffectCommand: (name, command) => {
        const wrap = <F>(run: F): F => this.wrap('command', `command "${name}"`, run);
        if (typeof command === 'function') return host.registerEffectCommand(name, wrap(command));
        host.registerEffectCommand(name, 'run' in command ? { ...command, run: wrap(command.run) } : command);
      },
      on: (point, hook, options = {}) => {
        const gate = options.while;
        const isUnbound = gate === undefined || GAME_GATES.includes(gate);
        host.on(point, this.wrap('hook', hookLabel(point, gate), hook, isUnbound ? point : undefined), options);
      },
      registerHeldEffect: (name, hooks, options) => host.registerHeldEffect(name, this.wrapAll(name, hooks), options),
      registerCondition: (definition) => {
        const { name, hooks = {}, expired } = definition;
        return host.registerCondition({
          ...definition,
          hooks: this.wrapAll(name, hooks),
          expired: expired && this.wrap('hook', hookLabel('expired', name), expired),
        });
      },
    };
  }

  private wrapAll(owner: string, hooks: Partial<Hooks>): Partial<Hooks> {
    return Object.fromEntries(
      Object.entries(hooks).map(([point, hook]) => [point, this.wrap('hook', hookLabel(point, owner), hook)]),
    );
  }

  private wrap<F>(kind: Site['kind'], name: string, run: F, unboundAt?: HookName): F {
    const namesakes = this.sites.filter(({ label }) => label === name || label.startsWith(`${name} #`)).length;
    const label = namesakes > 0 ? `${name} #${namesakes + 1}` : name;
    const site: Site = { kind, label, unboundAt, ranAt: 0, muted: false };
    this.sites.push(site);
    const probedSite = (...args: unknown[]): unknown => {
      if (site.muted) return undefined;
      const outer = this.running;
      this.running = site;
      site.ranAt = this.step;
      const returned = (run as (...args: unknown[]) => unknown)(...args);
      // Not restored after a throw, so that the culprit is known.
      this.running = outer;
      this.lastReturned = site;
      return returned;
    };
    return probedSite as F;
  }
}
