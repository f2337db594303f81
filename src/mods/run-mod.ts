import { messageOf, ModError } from '../data/errors.js';
import { QUIRKS } from '../data/quirks.js';
import type { EventHandler } from '../events/types.js';
import { BUILT_IN_FORMATS, type Renderer } from '../render/renderer.js';
import type { AnyHook } from '../vm/hooks.js';
import { GAME_ID } from './claims.js';
import type { ContentOverlay } from './content/overlay.js';
import type { Gen2ModHost, Mod } from './host.js';
import { registerPortrayals } from './portrayals.js';
import { declareOmission } from './omissions.js';
import { registerCommand, registerEffect, wrapCommand } from './register-effects.js';
import { changeHook, registerHeldEffect, registerHook } from './register-hooks.js';
import { registerAbility, registerStatus, registerTrait, registerWeather } from './register-kinds.js';
import { declareField, registerCondition } from './register-state.js';
import { registerAiLayer, registerBagEffect, registerScoring } from './register-story.js';
import type { Registrar } from './registrar.js';

type Methods = Omit<Gen2ModHost, 'id'>;

function registerRenderer(registrar: Registrar, format: string, renderer: Renderer): void {
  registrar.checkName('a format', format);
  if ((BUILT_IN_FORMATS as readonly string[]).includes(format)) {
    registrar.refuse('duplicate_claim', `"${format}" is a built-in format. Give yours another name.`);
  }
  registrar.claimOnce(`format "${format}"`);
  registrar.checkFunction(`the "event" method of renderer "${format}"`, renderer?.event);
  for (const method of ['begin', 'end'] as const) {
    if (renderer[method] !== undefined)
      registrar.checkFunction(`the "${method}" method of renderer "${format}"`, renderer[method]);
  }
  registrar.registry.renderers.set(format, renderer);
}

/** Makes a subscriber's failures say whose it is. */
function named(mod: string, handler: EventHandler): EventHandler {
  const blame = (error: unknown): never => {
    throw new ModError('threw', mod, `its subscriber threw: ${messageOf(error)}`, { cause: error });
  };
  return (event) => {
    try {
      const returned = handler(event);
      return returned instanceof Promise ? returned.catch(blame) : undefined;
    } catch (error) {
      return blame(error);
    }
  };
}

function methodsOf(registrar: Registrar, content: ContentOverlay): Methods {
  const { registry, author, mod } = registrar;
  return {
    registerMoveEffect: (effect, list, options = {}) => registerEffect(registrar, effect, list, options),
    registerEffectCommand: (name, command) => registerCommand(registrar, name, command),
    wrapCommand: (name, wrapper) => wrapCommand(registrar, name, wrapper),
    on: (point, hook, options = {}) => registerHook(registrar, point, hook as AnyHook, options),
    // A missing hook is a slip, and not a way to remove one.
    replaceHook: (name, hook) => changeHook(registrar, name, (hook ?? null) as AnyHook),
    removeHook: (name) => changeHook(registrar, name, undefined),
    registerStatus: (definition) => registerStatus(registrar, definition),
    registerWeather: (definition) => registerWeather(registrar, definition),
    registerAbility: (definition) => registerAbility(registrar, content, definition),
    registerTrait: (name, doc = '') => registerTrait(registrar, name, doc),
    registerHeldEffect: (name, hooks, options = {}) => registerHeldEffect(registrar, name, hooks, options),
    registerAiLayer: (name, layer, concerns) => registerAiLayer(registrar, name, layer, concerns),
    registerScoring: (effect, scoring, layer = 'smart') => registerScoring(registrar, effect, scoring, layer),
    registerBagEffect: (name, effect) => registerBagEffect(registrar, name, effect),
    declareField: (definition) => declareField(registrar, definition),
    registerCondition: (definition) => registerCondition(registrar, definition),
    registerContent: (kind, definition) => content.register(author, kind, definition),
    patchContent: (kind, target, patch) => content.patch(author, kind, target, patch),
    registerRenderer: (format, renderer) => registerRenderer(registrar, format, renderer),
    portray: (portrayals) => registerPortrayals(registrar, portrayals),
    setQuirk(name, on) {
      registrar.checkOneOf('quirk', name, Object.keys(QUIRKS), 'unknown_name');
      if (typeof on !== 'boolean')
        registrar.refuse('invalid_declaration', `quirk "${name}" must be set to true or false.`);
      // Mods that agree on a quirk do not conflict.
      if (registry.quirks[name] !== on || registry.claims.ownerOf(`quirk "${name}"`) === GAME_ID)
        registrar.claim(`quirk "${name}"`);
      registry.quirks[name] = on;
    },
    declareOmission: (omission) => declareOmission(registrar, omission),
    registerTeamCheck(check) {
      registrar.checkFunction('a team check', check);
      registry.teamChecks.push({ mod, check });
    },
    subscribe(channel, handler) {
      registrar.checkOneOf('channel', channel, ['battle']);
      registrar.checkFunction('a subscriber', handler);
      registry.subscribers.push(named(mod, handler));
    },
  };
}

/** Runs a mod's `register` against a host of its own. Returns the calls that it made, for the fingerprint. */
export function runMod(mod: Pick<Mod, 'register'>, registrar: Registrar, content: ContentOverlay): readonly unknown[] {
  const calls: unknown[] = [];
  let isOpen = true;
  const methods = Object.entries(methodsOf(registrar, content)).map(([name, method]) => [
    name,
    (...args: unknown[]): unknown => {
      if (!isOpen) registrar.refuse('invalid_declaration', `${name} was called after register had returned.`);
      calls.push([name, ...args]);
      return (method as (...args: unknown[]) => unknown)(...args);
    },
  ]);
  try {
    const returned: unknown = mod.register(
      Object.freeze({ id: registrar.mod, ...Object.fromEntries(methods) }) as Gen2ModHost,
    );
    if (returned instanceof Promise) {
      // Its later calls fail on the closed host, which is this same refusal.
      returned.catch(() => {});
      registrar.refuse('invalid_declaration', 'register must not be async. Do any waiting before it is called.');
    }
  } catch (error) {
    throw error instanceof ModError
      ? error
      : new ModError('threw', registrar.mod, `register threw: ${messageOf(error)}`, { cause: error });
  } finally {
    isOpen = false;
  }
  return calls;
}
