import type { Dex } from '../data/dex.js';
import { ModError } from '../data/errors.js';
import { suggest } from '../data/names.js';
import type { Battler } from '../state/battler.js';
import type { Scope } from '../state/declarations.js';
import { readNumber, type Variable } from '../state/variables.js';
import type { Gate } from './chains.js';
import { holderFor } from './handles.js';
import type { RegisteredHook, Registry } from './registry.js';

/** What a hook's `while` and `is` turn out to name. */
export type Wait =
  | { readonly for: 'nothing' | 'item' }
  | { readonly for: 'variable'; readonly variable: Variable; readonly values: readonly string[] | undefined }
  | { readonly for: 'status' | 'weather' | 'ability'; readonly values: readonly string[] };

const HOLDERS: Record<Scope, string> = {
  pokemon: 'self.pokemon',
  active: 'self',
  side: 'self.side',
  field: 'self.side.field',
};

const READERS = {
  status: { read: (self: Battler) => self.status, source: 'self.status' },
  weather: { read: (self: Battler) => self.side.field.weather, source: 'self.side.field.weather' },
  ability: { read: (self: Battler) => self.ability?.name, source: 'self.ability?.name' },
};

export function waitOf(hook: RegisteredHook, registry: Registry, dex: Dex): Wait {
  const refuse = (problem: string): never => {
    throw new ModError('invalid_declaration', hook.mod, `${hook.label} ${problem}`);
  };
  const among = (known: readonly string[], given = hook.is): readonly string[] | undefined => {
    if (given === undefined) return undefined;
    if (Array.isArray(given) && given.every((value) => known.includes(value)))
      return known.filter((each) => given.includes(each));
    return refuse(known.length > 0 ? `takes for "is" a list of: ${known.join(', ')}.` : 'cannot take "is".');
  };
  const name = hook.while;
  if (name === undefined) return hook.is ? refuse('has "is" but no "while".') : { for: 'nothing' };
  const variable = registry.variables.find((each) => each.name === name && each.index >= 0);
  // A mod's own field may be called `ability`. Only a list of names says that an ability is meant.
  if (name === 'ability' && !(variable && hook.is === undefined)) {
    const names = dex.ability.all.map((row) => row.name);
    const given = Array.isArray(hook.is) ? hook.is.map((each) => dex.ability.find(each)?.name ?? each) : hook.is;
    return { for: name, values: among(names, given) ?? names };
  }
  if (variable) {
    const words = typeof variable.holds === 'string' ? [] : (variable.holds.slice(1) as string[]);
    return { for: 'variable', variable, values: among(words) };
  }
  if (name === 'item') return among([]) ? refuse('cannot take "is".') : { for: name };
  if (name === 'status' || name === 'weather') {
    const names = name === 'status' ? registry.statuses.map((status) => status.name) : [...registry.weathers.keys()];
    return { for: name, values: among(names) ?? names };
  }
  const gates = registry.variables.filter(({ index }) => index >= 0);
  const known = [...gates.map((each) => each.name), 'item', ...Object.keys(READERS)];
  return refuse(`waits for no known field.${suggest(String(name), known)}`);
}

export function scopeOf(wait: Wait): Scope | undefined {
  return wait.for === 'variable' ? wait.variable.scope : wait.for === 'weather' ? 'field' : undefined;
}

const anyOf = (tests: readonly string[]): string => `(${tests.join(' || ') || 'false'})`;

function variableGate(variable: Variable, values: readonly string[] | undefined): Gate {
  const { scope, mod, index, name, holds } = variable;
  const stored = mod === undefined ? `${HOLDERS[scope]}.${name}` : `${HOLDERS[scope]}.mods[${index}]`;
  if (!values) return { holds: (self) => variable.stored(holderFor(scope, self)) !== 0, source: () => stored };
  const places = values.map((value) => holds.indexOf(value));
  return {
    holds: (self) => places.includes(readNumber(holderFor(scope, self), variable)),
    source: (bind) => anyOf((mod === undefined ? values : places).map((value) => `${stored} === ${bind(value)}`)),
  };
}

export function gateOf(wait: Wait): Gate {
  if (wait.for === 'variable') return variableGate(wait.variable, wait.values);
  if (!('values' in wait)) {
    return wait.for === 'item'
      ? { holds: (self) => self.item !== undefined, source: () => 'self.item !== undefined' }
      : { holds: () => true, source: () => 'true' };
  }
  const { read, source } = READERS[wait.for];
  const values: readonly unknown[] = wait.values;
  return {
    holds: (self) => values.includes(read(self)),
    source: (bind) => anyOf(values.map((value) => `${source} === ${bind(value)}`)),
  };
}

/** Where a point runs for both sides, what belongs to the whole field runs only once. */
export function onlyForP2(gate: Gate): Gate {
  return {
    holds: (self) => self.side.index === 1 && gate.holds(self),
    source: (bind) => `self.side.index === 1 && ${gate.source(bind)}`,
  };
}
