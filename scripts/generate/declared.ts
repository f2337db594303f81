import { registerGame } from '../../effects/index.js';
import type {
  ConditionDefinition,
  Gen2ModHost,
  Portrayal,
  Portrayals,
  StatusDefinition,
  WeatherDefinition,
} from '../../src/index.js';
import { declarationOf } from '../../src/mods/definitions.js';
import { perScope, type PerScope } from '../../src/state/declarations.js';
import type { Declaration } from '../../src/state/variables.js';
import type { CommandDefinition, MacroDefinition } from '../../src/vm/commands.js';

export interface Declared {
  /** Those that a switch clears first, and then by name, so that a new one moves little. */
  readonly variables: PerScope<Declaration[]>;
  readonly statuses: string[];
  readonly weathers: string[];
  readonly portrayals: Record<string, Portrayal>;
  readonly commands: Map<string, CommandDefinition | MacroDefinition>;
}

const LIFETIMES = ['switch', 'passed', 'battle'];

const rankOf = ({ lifetime, name }: Declaration): string => `${LIFETIMES.indexOf(lifetime!)} ${name}`;

/** What the game declares, heard by a host that only listens. The real one needs the code that is being generated. */
export function declaredByGame(): Declared {
  const declared: Declared = {
    variables: perScope(() => []),
    statuses: [],
    weathers: [],
    portrayals: {},
    commands: new Map(),
  };
  const declare = (kind: 'field' | 'condition') => (definition: ConditionDefinition) =>
    declared.variables[definition.scope].push(declarationOf(definition, kind));
  const listeners: Record<PropertyKey, unknown> = {
    declareField: declare('field'),
    registerCondition: declare('condition'),
    registerStatus: ({ name }: StatusDefinition) => declared.statuses.push(name),
    registerWeather: ({ name }: WeatherDefinition) => declared.weathers.push(name),
    portray: (portrayals: Portrayals) => Object.assign(declared.portrayals, portrayals),
    registerEffectCommand: (name: string, command: CommandDefinition) => declared.commands.set(name, command),
  };
  registerGame(new Proxy({}, { get: (_, method) => listeners[method] ?? (() => {}) }) as Gen2ModHost);
  for (const variables of Object.values(declared.variables)) variables.sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
  return declared;
}
