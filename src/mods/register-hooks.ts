import { type HookName, type Hooks, POINTS } from '../vm/hook-points.js';
import type { AnyHook } from '../vm/hooks.js';
import { GAME_ID } from './claims.js';
import { guardHook } from './guard.js';
import type { HeldEffectOptions, HookOptions } from './host.js';
import type { Registrar } from './registrar.js';
import type { RegisteredHook } from './registry.js';

function hookOf(registrar: Registrar, point: HookName, hook: AnyHook, owner: string | undefined): RegisteredHook {
  const { mod } = registrar;
  registrar.checkOneOf('hook point', point, Object.keys(POINTS));
  const label = owner === undefined ? `hook "${point}"` : `hook "${point}" of "${owner}"`;
  registrar.checkFunction(label, hook);
  const run = mod === GAME_ID ? hook : guardHook(mod, label, hook, point);
  return { mod, point, label, run };
}

export function hookEntries(hooks: Partial<Hooks>): [HookName, AnyHook][] {
  return Object.entries(hooks) as [HookName, AnyHook][];
}

export function registerHook(registrar: Registrar, point: HookName, hook: AnyHook, options: HookOptions): void {
  registrar.checkOptions(`hook "${point}"`, options, ['while', 'is', 'order']);
  registrar.checkInteger(`the order of hook "${point}"`, options.order ?? 0, -1000, 1000);
  registrar.registry.hooks.push({ ...options, ...hookOf(registrar, point, hook, options.while) });
}

export function registerHeldEffect(
  registrar: Registrar,
  name: string,
  hooks: Partial<Hooks>,
  options: HeldEffectOptions,
): void {
  registrar.checkName('a held effect', name);
  registrar.claimOnce(`held effect "${name}"`);
  registrar.checkOptions(`held effect "${name}"`, options, ['followsTransform']);
  if (typeof hooks !== 'object' || hooks === null)
    registrar.refuse('invalid_declaration', `held effect "${name}" needs an object of hooks.`);
  const registered = hookEntries(hooks).map(([point, hook]) => hookOf(registrar, point, hook, name));
  registrar.registry.heldEffects.set(name, { ...options, hooks: registered });
}
