import { type HookName, type Hooks, POINTS } from '../vm/hook-points.js';
import type { AnyHook } from '../vm/hooks.js';
import { GAME_ID } from './claims.js';
import type { HeldEffectOptions, Hooked, HookOptions } from './definitions.js';
import { guardHook } from './guard.js';
import type { Registrar } from './registrar.js';
import type { RegisteredHook } from './registry.js';

const MAX_ORDER = 1000;
const POINT_NAMES = Object.keys(POINTS);

export function checkPoint(registrar: Registrar, point: unknown): asserts point is HookName {
  registrar.checkOneOf('hook point', point, POINT_NAMES);
}

/** What messages and coverage call a hook. */
export function hookLabel(point: string, owner: string | undefined): string {
  return owner === undefined ? `hook "${point}"` : `hook "${point}" of "${owner}"`;
}

function hookOf(
  registrar: Registrar,
  point: HookName,
  hook: AnyHook,
  owner: string | undefined,
  name = owner,
): RegisteredHook {
  const { mod } = registrar;
  checkPoint(registrar, point);
  const label = hookLabel(point, owner);
  registrar.checkFunction(label, hook);
  const run = mod === GAME_ID ? hook : guardHook(mod, label, hook, point);
  return { mod, point, name: `${name ?? mod}.${point}`, label, run };
}

function hookEntries(registrar: Registrar, owner: string, hooks: Partial<Hooks>): [HookName, AnyHook][] {
  if (typeof hooks !== 'object' || hooks === null)
    registrar.refuse('invalid_declaration', `${owner} needs an object of hooks.`);
  return Object.entries(hooks) as [HookName, AnyHook][];
}

export function registerHook(registrar: Registrar, point: HookName, hook: AnyHook, options: HookOptions): void {
  registrar.checkOptions(`hook "${point}"`, options, ['while', 'is', 'order', 'name']);
  registrar.checkInteger(`the order of hook "${point}"`, options.order ?? 0, -MAX_ORDER, MAX_ORDER);
  if (options.name !== undefined && typeof options.name !== 'string')
    registrar.refuse('invalid_declaration', `the name of hook "${point}" must be text.`);
  // A mod's hook that waits for one of the game's conditions must not take the name of that condition's own.
  const { name = registrar.mod === GAME_ID ? options.while : registrar.mod } = options;
  registrar.registry.hooks.push({ ...options, ...hookOf(registrar, point, hook, options.name ?? options.while, name) });
}

/** Registers the hooks of a condition, status, weather or ability, each to run only while `gate` holds. */
export function registerHooksOf(
  registrar: Registrar,
  name: string,
  { hooks = {}, order }: Hooked,
  gate: HookOptions,
): void {
  const isByPoint = typeof order === 'object' && order !== null;
  if (isByPoint) registrar.checkOptions(`the order of "${name}"`, order, Object.keys(hooks ?? {}));
  for (const [point, hook] of hookEntries(registrar, `"${name}"`, hooks))
    registerHook(registrar, point, hook, { ...gate, name, order: isByPoint ? order[point] : order });
}

export function registerHeldEffect(
  registrar: Registrar,
  name: string,
  hooks: Partial<Hooks>,
  options: HeldEffectOptions,
): void {
  const title = `held effect "${name}"`;
  registrar.checkName('a held effect', name);
  registrar.claimOnce(title);
  registrar.checkOptions(title, options, ['followsTransform', 'status']);
  const registered = hookEntries(registrar, title, hooks).map(([point, hook]) => hookOf(registrar, point, hook, name));
  registrar.registry.heldEffects.set(name, { ...options, mod: registrar.mod, hooks: registered });
}

/** With no hook, it removes the one of that name. The name is looked up when all mods are in. */
export function changeHook(registrar: Registrar, name: string, hook: AnyHook | undefined): void {
  const dot = typeof name === 'string' ? name.lastIndexOf('.') : -1;
  if (dot < 0) {
    const advice = 'A hook\'s name is its owner, a dot and its point, such as "brn.afterAction".';
    registrar.refuse('unknown_name', `there is no hook ${JSON.stringify(name)}. ${advice}`);
  }
  const point = name.slice(dot + 1);
  checkPoint(registrar, point);
  registrar.claimOnce(`hook "${name}"`);
  const replacement = hook === undefined ? undefined : hookOf(registrar, point, hook, name.slice(0, dot));
  registrar.registry.hookChanges.set(name, { mod: registrar.mod, dependsOn: registrar.author.dependsOn, replacement });
}
