import { ModError } from '../data/errors.js';
import { suggest } from '../data/names.js';
import type { Command, Instruction } from '../vm/commands.js';
import { GAME_ID } from './claims.js';
import { guardCommand, guardUse } from './guard.js';
import type { Registry } from './registry.js';

/** One of the game's macros, as the function that was generated from its parts. */
export interface BuiltMacro {
  readonly name: string;
  readonly spells: readonly string[];
  readonly run: Command;
}

/** What each command's name runs in one rule set, once the mods have wrapped what they wrap. */
export class Commands {
  private readonly wrapped = new Map<string, Command>();
  private readonly guarded = new Map<string, Command>();
  /** The longest first. */
  private readonly macros: readonly BuiltMacro[];

  constructor(
    private readonly registry: Registry,
    builtMacros: Readonly<Record<string, Command>>,
  ) {
    for (const { mod, name, wrapper } of registry.wrappers) {
      this.checkWrappable(mod, name);
      const inner = this.runOf(name);
      const run: Command = (turn, ...operands: unknown[]) => wrapper(turn, () => inner(turn, ...operands), ...operands);
      this.wrapped.set(name, guardCommand(mod, name, run));
    }
    this.macros = Object.entries(builtMacros)
      .map(([name, run]) => ({ name, run, spells: this.spell(name) }))
      .filter(({ spells }) => !spells.some((part) => this.wrapped.has(part)))
      .sort((a, b) => b.spells.length - a.spells.length);
  }

  runOf(name: string): Command {
    return this.wrapped.get(name) ?? (this.registry.commands.get(name) as { run: Command }).run;
  }

  /** The longest of the game's macros whose parts stand in the list from `at`. */
  macroAt(list: readonly Instruction[], at: number): BuiltMacro | undefined {
    return this.macros.find(({ spells }) => spells.every((name, ahead) => list[at + ahead] === name));
  }

  /** A command or macro as it runs in a list of `mod`'s. */
  usedBy(mod: string, name: string, run: Command): Command {
    if (mod === GAME_ID || this.registry.commands.get(name)!.mod !== GAME_ID) return run;
    const key = `${mod} ${name}`;
    if (!this.guarded.has(key)) this.guarded.set(key, guardUse(mod, name, run));
    return this.guarded.get(key)!;
  }

  private spell(name: string): readonly string[] {
    const command = this.registry.commands.get(name)!;
    return 'expandsTo' in command ? command.expandsTo.flatMap((part) => this.spell(part)) : [name];
  }

  private checkWrappable(mod: string, name: string): void {
    const { commands } = this.registry;
    const command = commands.get(name);
    if (!command)
      throw new ModError(
        'unknown_command',
        mod,
        `there is no command "${name}" to wrap.${suggest(name, commands.keys())}`,
      );
    if ('expandsTo' in command) {
      const problem = `"${name}" is a macro, which lists may also spell out. Wrap one of: ${this.spell(name).join(', ')}.`;
      throw new ModError('invalid_declaration', mod, problem);
    }
  }
}
