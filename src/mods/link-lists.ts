import { Gen2Error, ModError, type ModErrorCode } from '../data/errors.js';
import { suggest } from '../data/names.js';
import { isWithin } from '../state/codec.js';
import {
  type Command,
  type CommandDefinition,
  type Effect,
  type Instruction,
  type Operand,
  type OperandValue,
  partsOf,
} from '../vm/commands.js';
import { END, type Step } from '../vm/program.js';
import { GAME_ID } from './claims.js';
import { guardCommand } from './guard.js';
import { formatByte } from './register-effects.js';
import type { Registry } from './registry.js';

const FIRST_FREE_BYTE = 157;
const MAX_INTEGER = 0xffff;
const MAX_TEXT_LENGTH = 500;
const MAX_STEPS = 1000;

/** Gives each effect that has only a name the lowest free byte, in order of name, whatever order they came in. */
export function assignBytes(registry: Registry): Effect[] {
  const effects = [...registry.effects.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const taken = new Set(effects.map(({ byte }) => byte));
  let free = FIRST_FREE_BYTE;
  const assigned = effects.map((effect) => {
    if (effect.byte !== undefined) return Object.freeze(effect as Effect);
    while (taken.has(free)) free++;
    if (free > 0xff)
      throw new ModError(
        'invalid_effect',
        effect.mod,
        `no byte is left for effect "${effect.name}": the mods add more than 99.`,
      );
    return Object.freeze({ ...effect, byte: free++ });
  });
  return assigned.sort((a, b) => a.byte - b.byte);
}

type Refuse = (code: ModErrorCode, problem: string) => never;

export function describeOperand({ name, type, min = -MAX_INTEGER, max = MAX_INTEGER }: Operand): string {
  if (typeof type !== 'string') return `${name} (one of ${type.join(', ')})`;
  if (type === name && type !== 'text') return name;
  if (type === 'text') return `${name} (text of up to ${MAX_TEXT_LENGTH} characters)`;
  return `${name} (${type === 'integer' ? `a whole number from ${min} to ${max}` : type})`;
}

function fits({ type, min = -MAX_INTEGER, max = MAX_INTEGER }: Operand, value: unknown): boolean {
  if (typeof type !== 'string') return type.includes(value as string);
  if (type === 'integer') return isWithin(value, min, max);
  return type === 'boolean' ? typeof value === 'boolean' : typeof value === 'string' && value.length <= MAX_TEXT_LENGTH;
}

/** Turns instructions into steps: macros expanded, operands checked, labels and conditions resolved. */
class ListLinker {
  private readonly labels = new Map<string, number>();

  constructor(
    private readonly registry: Registry,
    private readonly refuse: Refuse,
  ) {}

  /** The list without labels or macros. Each label is noted as a place, counted from `start`. */
  flatten(list: readonly Instruction[], start: number): Instruction[] {
    const flat: Instruction[] = [];
    let expansions = 0;
    const add = (instruction: Instruction): void => {
      if (++expansions > MAX_STEPS) this.refuse('invalid_effect', `its macros expand to over ${MAX_STEPS} commands.`);
      if (typeof instruction !== 'string' && !Array.isArray(instruction)) {
        this.refuse(
          'invalid_effect',
          `${JSON.stringify(instruction)} is neither a command's name nor [name, ...operands].`,
        );
      }
      const [name, ...operands] = partsOf(instruction);
      if (name === 'label') return this.addLabel(operands, start + flat.length);
      const command = this.registry.commands.get(name);
      if (!command) {
        const advice =
          suggest(String(name), this.registry.commands.keys()) || ' Register it with registerEffectCommand.';
        this.refuse('unknown_command', `there is no command "${name}".${advice}`);
      }
      if (!('expandsTo' in command)) return void flat.push(instruction);
      if (operands.length > 0) this.refuse('invalid_operands', `command "${name}" takes no operands.`);
      command.expandsTo.forEach(add);
    };
    for (const instruction of list) add(instruction);
    return flat;
  }

  bind(instruction: Instruction): Pick<Step, 'run' | 'first' | 'second'> {
    const [name, ...values] = partsOf(instruction);
    const { run, operands = [] } = this.registry.commands.get(name) as CommandDefinition;
    if (values.length === 0 && operands.length === 0) return { run, first: undefined, second: undefined };
    if (values.length !== operands.length || !operands.every((operand, at) => fits(operand, values[at]))) {
      const wanted = operands.map(describeOperand).join(', ') || 'no operands (declare them in its definition)';
      this.refuse('invalid_operands', `command "${name}" takes ${wanted}, not ${JSON.stringify(values)}.`);
    }
    const resolved = operands.map((operand, at) => this.resolve(name, operand, values[at]!));
    if (resolved.length <= 2) return { run, first: resolved[0], second: resolved[1] };
    return { run: (turn) => run(turn, ...resolved), first: undefined, second: undefined };
  }

  private addLabel(operands: readonly OperandValue[], place: number): void {
    const [label] = operands;
    if (typeof label !== 'string' || operands.length > 1)
      this.refuse('invalid_operands', 'a label is ["label", name].');
    if (this.labels.has(label)) this.refuse('invalid_effect', `label "${label}" stands twice.`);
    this.labels.set(label, place);
  }

  private resolve(command: string, { type }: Operand, value: OperandValue): unknown {
    const name = String(value);
    if (type === 'label') {
      return (
        this.labels.get(name) ??
        this.refuse('invalid_effect', `command "${command}" has no target. Add ["label", "${name}"] to the list.`)
      );
    }
    if (type !== 'condition') return value;
    const { conditions } = this.registry;
    return (
      conditions.get(name) ??
      this.refuse('invalid_operands', `there is no condition "${name}".${suggest(name, conditions.keys())}`)
    );
  }
}

export interface LinkedLists {
  readonly steps: readonly (Step | undefined)[];
  /** Where each byte's list starts. */
  readonly entries: ReadonlyMap<number, number>;
}

interface Shortcut {
  readonly name: string;
  readonly mod: string;
  readonly spells: readonly string[];
  readonly shortcut: Command;
}

/** The longest first. */
function shortcutsOf({ commands }: Registry): Shortcut[] {
  const spell = (name: string): readonly string[] => {
    const command = commands.get(name)!;
    return 'expandsTo' in command ? command.expandsTo.flatMap(spell) : [name];
  };
  return [...commands.values()]
    .flatMap((macro) =>
      'shortcut' in macro && macro.shortcut ? [{ ...macro, shortcut: macro.shortcut, spells: spell(macro.name) }] : [],
    )
    .filter(({ spells }) => spells.length > 0)
    .sort((a, b) => b.spells.length - a.spells.length);
}

export function linkLists(registry: Registry, effects: readonly Effect[]): LinkedLists {
  const steps: (Step | undefined)[] = [undefined];
  const entries = new Map<number, number>();
  const shortcuts = shortcutsOf(registry);
  for (const effect of effects) {
    const linker = new ListLinker(registry, (code, problem) => {
      throw new ModError(code, effect.mod, `in effect ${formatByte(effect.byte)} (${effect.name}), ${problem}`);
    });
    entries.set(effect.byte, steps.length);
    // A list ends by itself, so a closing `endMove` need not run.
    const list = effect.list.at(-1) === 'endMove' ? effect.list.slice(0, -1) : effect.list;
    const flat = linker.flatten(list, steps.length);
    // A built-in command can be misused, and that is the doing of the mod whose list it stands in.
    const guarded = (name: string, run: Command): Command =>
      effect.mod !== GAME_ID && registry.commands.get(name)!.mod === GAME_ID
        ? guardCommand(effect.mod, name, run)
        : run;
    flat.forEach((instruction, at) => {
      const { run: bound, first, second } = linker.bind(instruction);
      const run = guarded(partsOf(instruction)[0], bound);
      const macro = shortcuts.find(
        ({ mod, spells }) =>
          spells[0] === instruction &&
          (mod === GAME_ID || mod === effect.mod) &&
          spells.every((name, ahead) => flat[at + ahead] === name),
      );
      const stride = macro ? guarded(macro.name, macro.shortcut) : run;
      steps.push({
        run,
        first,
        second,
        instruction,
        effect,
        stride,
        afterStride: steps.length + (macro?.spells.length ?? 1),
      });
    });
    steps.push(undefined);
  }
  return { steps, entries };
}

/** Links an instruction that stands in no list, for `turn.run`. The guard of the calling mod names it in a refusal. */
export function linkInstruction(registry: Registry, instruction: Instruction): Command {
  const linker = new ListLinker(registry, (_, problem) => {
    throw new Gen2Error('invalid_value', problem);
  });
  const parts = linker.flatten([instruction], END).map((part) => linker.bind(part));
  return (turn) => {
    const { place } = turn;
    for (const { run, first, second } of parts) if (turn.place === place) run(turn, first, second);
  };
}
