// The registries that the game and mods fill alike: statuses, weathers, abilities and traits.

import { STATS } from '../state/declarations.js';
import type { ContentOverlay } from './content/overlay.js';
import type { AbilityDefinition, StatusDefinition, WeatherDefinition } from './definitions.js';
import { registerHooksOf } from './register-hooks.js';
import type { Registrar } from './registrar.js';

const HOOKED = ['name', 'hooks', 'order'];

function checkFree(registrar: Registrar, kind: string, name: string, isTaken: boolean): void {
  registrar.checkName(`a ${kind}`, name);
  if (isTaken) registrar.refuse('duplicate_claim', `there is a ${kind} "${name}" already. Give yours another name.`);
}

function checkStatusParts(
  registrar: Registrar,
  { name, lowers, immuneTypes = [], counter, worse }: StatusDefinition,
): void {
  registrar.checkList(`immuneTypes of "${name}"`, immuneTypes);
  if (lowers !== undefined) {
    registrar.checkOptions(`lowers of "${name}"`, lowers, ['stat', 'divisor']);
    registrar.checkOneOf('stat', lowers.stat, STATS);
    registrar.checkInteger(`the divisor of "${name}"`, lowers.divisor, 1, 0xff);
  }
  if (counter !== undefined) {
    registrar.checkOptions(`the counter of "${name}"`, counter, ['field', 'start']);
    registrar.checkInteger(`the start of the counter of "${name}"`, counter.start, 1, 0xff);
  }
  if (worse !== undefined) {
    registrar.checkOptions(`the worse form of "${name}"`, worse, ['name', 'field', 'start', 'outlivesCure']);
    registrar.checkFlag(`outlivesCure of "${worse.name}"`, worse.outlivesCure ?? false);
    if (worse.start !== undefined) registrar.checkFunction(`start of "${worse.name}"`, worse.start);
  }
}

export function registerStatus(registrar: Registrar, definition: StatusDefinition): void {
  registrar.checkOptions('a status', definition, [...HOOKED, 'lowers', 'immuneTypes', 'counter', 'fields', 'worse']);
  registrar.checkList('the fields of a status', definition.fields ?? []);
  checkStatusParts(registrar, definition);
  const { name, worse } = definition;
  const { statuses } = registrar.registry;
  // An `afflicted` hook is told of confusion as of a status.
  const taken = ['confusion', ...statuses.flatMap((status) => [status.name, status.worse?.name])];
  checkFree(registrar, 'status', name, taken.includes(name));
  if (worse) checkFree(registrar, 'status', worse.name, [...taken, name].includes(worse.name));
  statuses.push({ ...definition, mod: registrar.mod });
  registerHooksOf(registrar, name, definition, { while: 'status', is: [name] });
}

export function registerWeather(registrar: Registrar, definition: WeatherDefinition): void {
  registrar.checkOptions('a weather', definition, [...HOOKED, 'renewable']);
  const { name, renewable = false } = definition;
  const { weathers } = registrar.registry;
  checkFree(registrar, 'weather', name, weathers.has(name));
  registrar.checkFlag(`renewable of "${name}"`, renewable);
  weathers.set(name, { mod: registrar.mod, renewable });
  registerHooksOf(registrar, name, definition, { while: 'weather', is: [name] });
}

export function registerAbility(registrar: Registrar, content: ContentOverlay, definition: AbilityDefinition): void {
  registrar.checkOptions('an ability', definition, HOOKED);
  const { name } = definition;
  content.register(registrar.author, 'ability', { name });
  registerHooksOf(registrar, name, definition, { while: 'ability', is: [name] });
}

export function registerTrait(registrar: Registrar, name: string, doc: string): void {
  const { traits } = registrar.registry;
  checkFree(registrar, 'trait', name, traits.has(name));
  if (typeof doc !== 'string') registrar.refuse('invalid_declaration', `the doc of trait "${name}" must be text.`);
  traits.set(name, doc);
}
