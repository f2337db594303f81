import { isWithin } from '../state/codec.js';
import type {
  Command,
  CommandDefinition,
  CommandWrapper,
  EffectOptions,
  Instruction,
  MacroDefinition,
} from '../vm/commands.js';
import { GAME_ID } from './claims.js';
import { guardCommand } from './guard.js';
import type { Registrar } from './registrar.js';
import type { RegisteredEffect } from './registry.js';

export const MAX_LIST_LENGTH = 200;
export const MAX_PRIORITY = 7;
const OPERAND_TYPES = ['integer', 'text', 'boolean', 'label', 'condition', 'status', 'weather'];

export const formatByte = (byte: number): string => `0x${byte.toString(16).toUpperCase().padStart(2, '0')}`;

export function registerCommand(
  registrar: Registrar,
  name: string,
  command: Command | CommandDefinition | MacroDefinition,
): void {
  const { registry, mod } = registrar;
  registrar.checkName('a command', name);
  if (name === 'label' || registry.commands.get(name)?.mod === GAME_ID) {
    registrar.refuse(
      'reserved_command',
      `"${name}" is a built-in command. Give yours another name, or use wrapCommand.`,
    );
  }
  registrar.claimOnce(`command "${name}"`);
  const definition = typeof command === 'function' ? { run: command } : command;
  if (Object.hasOwn(Object(definition), 'shortcut')) {
    const advice = 'Delete it: the list is compiled, and runs as fast.';
    registrar.refuse('invalid_declaration', `macro "${name}" has a shortcut, which is no longer taken. ${advice}`);
  }
  registrar.checkOptions(`command "${name}"`, definition, ['doc', 'operands', 'run', 'expandsTo']);

  if ('expandsTo' in definition) {
    const known = [...registry.commands.keys()].filter((other) => other !== name);
    const expandsTo = [...registrar.checkList(`expandsTo of "${name}"`, definition.expandsTo)];
    for (const part of expandsTo) registrar.checkOneOf('command', part, known, 'unknown_command');
    registry.commands.set(name, { ...definition, expandsTo, name, mod });
    return;
  }
  registrar.checkFunction(`command "${name}"`, definition.run);
  for (const { type } of definition.operands ?? []) {
    if (!Array.isArray(type)) registrar.checkOneOf('operand type', type, OPERAND_TYPES);
  }
  const run = mod === GAME_ID ? definition.run : guardCommand(mod, name, definition.run);
  registry.commands.set(name, { ...definition, run, name, mod });
}

/** The command is looked up when all mods are in. */
export function wrapCommand(registrar: Registrar, name: string, wrapper: CommandWrapper): void {
  registrar.checkName('a command', name);
  registrar.checkFunction(`the wrapper of command "${name}"`, wrapper);
  registrar.registry.wrappers.push({ mod: registrar.mod, name, wrapper });
}

function findReplaced(registrar: Registrar, key: number | string): RegisteredEffect | undefined {
  const { effects, effectNames } = registrar.registry;
  if (typeof key === 'string') return effects.get(key);
  if (!isWithin(key, 0, 0xff))
    registrar.refuse('invalid_effect', `an effect byte is a whole number from 0 to 255, not ${key}.`);
  const name = effectNames.get(key);
  return name === undefined ? undefined : effects.get(name);
}

export function registerEffect(
  registrar: Registrar,
  key: number | string,
  list: readonly Instruction[],
  options: EffectOptions,
): void {
  const { registry, mod } = registrar;
  const replaced = findReplaced(registrar, key);
  const byte = typeof key === 'string' ? replaced?.byte : key;
  const title = byte === undefined ? `effect "${key}"` : `effect byte ${formatByte(byte)}`;
  if (replaced && registry.reservedEffects.includes(byte!)) {
    const advice = 'A move may use it, but a new list needs a free byte (157 to 255) or a name.';
    registrar.refuse('reserved_effect', `${title} (${replaced.name}) is reserved. ${advice}`);
  }
  if (!Array.isArray(list) || list.length === 0 || list.length > MAX_LIST_LENGTH) {
    const problem =
      Array.isArray(list) && list.length === 0 ? 'is empty' : `must be an array of at most ${MAX_LIST_LENGTH}`;
    registrar.refuse(
      'invalid_effect',
      `the list of ${title} ${problem}. Give it commands, such as ["usedMoveText", "doTurn"].`,
    );
  }
  registrar.checkOptions(title, options, ['name', 'traits', 'priority']);
  const { traits = replaced?.traits ?? [], priority = replaced?.priority ?? 0 } = options;
  registrar.checkList(`the traits of ${title}`, traits);
  registrar.checkInteger(`the priority of ${title}`, priority, -MAX_PRIORITY, MAX_PRIORITY);

  if (byte !== undefined) registrar.claimOnce(title);
  const name = replaced?.name ?? (typeof key === 'string' ? key : (options.name ?? `effect${formatByte(key)}`));
  registrar.checkName('an effect', name);
  registrar.claimOnce(`effect "${name}"`);
  if (options.name !== undefined && options.name !== name) {
    registrar.refuse('invalid_effect', `${title} is called "${name}", and cannot be renamed.`);
  }
  if (!replaced && registry.effects.has(name))
    registrar.refuse('duplicate_claim', `another effect is already called "${name}".`);
  // Copies, so that the mod cannot change the rules once they are built.
  const copied = list.map((instruction: Instruction) =>
    Array.isArray(instruction) ? Object.freeze([...instruction]) : instruction,
  );
  if (byte !== undefined) registry.effectNames.set(byte, name);
  registry.effects.set(name, {
    byte,
    name,
    mod,
    priority,
    traits: Object.freeze([...traits]),
    list: Object.freeze(copied as Instruction[]),
  });
}
