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
import { END, type Program, type Step } from '../vm/program.js';
import { type Compiled, warmUp } from './compile.js';
import type { Commands } from './link-commands.js';
import { formatByte } from './register-effects.js';
import type { Registry } from './registry.js';
import { bindCall, type Call, interpretCall, StrideCompiler } from './strides.js';

const FIRST_FREE_BYTE = 157;
const MAX_INTEGER = 0xffff;
const MAX_TEXT_LENGTH = 500;
const MAX_STEPS = 1000;
const MAX_LINKED_INSTRUCTIONS = 1000;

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

function checkTraits(effect: Effect, { traits }: Registry, refuse: Refuse): void {
  for (const trait of effect.traits) {
    if (traits.has(trait)) continue;
    const advice = suggest(String(trait), traits.keys()) || ' Register it with registerTrait.';
    refuse('invalid_declaration', `there is no trait "${String(trait)}".${advice}`);
  }
}

export function describeOperand({ name, type, min = -MAX_INTEGER, max = MAX_INTEGER }: Operand): string {
  if (typeof type !== 'string') return `${name} (one of ${type.join(', ')})`;
  if (type === name && type !== 'text') return name;
  if (type === 'text') return `${name} (text of up to ${MAX_TEXT_LENGTH} characters)`;
  return `${name} (${type === 'integer' ? `a whole number from ${min} to ${max}` : type})`;
}

/** An operand that takes a status or a weather takes any that is registered. */
export function withWords(operand: Operand, { statuses, weathers }: Registry): Operand {
  if (operand.type === 'weather') return { ...operand, type: [...weathers.keys()] };
  if (operand.type !== 'status') return operand;
  return { ...operand, type: statuses.flatMap(({ name, worse }) => (worse ? [name, worse.name] : [name])) };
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

  /** What an instruction's command is given. */
  operandsOf(instruction: Instruction): unknown[] {
    // Most instructions are a bare name, and every start links them all.
    if (typeof instruction === 'string' && !('operands' in this.registry.commands.get(instruction)!)) return [];
    const [name, ...values] = partsOf(instruction);
    const { operands = [] } = this.registry.commands.get(name) as CommandDefinition;
    const wanted = operands.map((operand) => withWords(operand, this.registry));
    if (values.length !== wanted.length || !wanted.every((operand, at) => fits(operand, values[at]))) {
      const described = wanted.map(describeOperand).join(', ') || 'no operands (declare them in its definition)';
      this.refuse('invalid_operands', `command "${name}" takes ${described}, not ${JSON.stringify(values)}.`);
    }
    return wanted.map((operand, at) => this.resolve(name, operand, values[at]!));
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
    // The command's own copy of a word, which V8 can compare by address.
    if (typeof type !== 'string') return type[type.indexOf(name)];
    if (type !== 'condition') return value;
    const { conditions } = this.registry;
    return (
      conditions.get(name) ??
      this.refuse('invalid_operands', `there is no condition "${name}".${suggest(name, conditions.keys())}`)
    );
  }
}

const doNothing: Command = () => {};

export interface LinkedLists extends Pick<Program, 'steps' | 'openings'> {
  /** Where each byte's list starts. */
  readonly entries: ReadonlyMap<number, number>;
}

export function linkLists(
  registry: Registry,
  commands: Commands,
  effects: readonly Effect[],
  compiled: Compiled,
): LinkedLists {
  const steps: (Step | undefined)[] = [undefined];
  const entries = new Map<number, number>();
  const openings = new Array<Command>(0x100).fill(doNothing);
  const compiler = new StrideCompiler();
  for (const effect of effects) {
    const refuse: Refuse = (code, problem) => {
      throw new ModError(code, effect.mod, `in effect ${formatByte(effect.byte)} (${effect.name}), ${problem}`);
    };
    checkTraits(effect, registry, refuse);
    const linker = new ListLinker(registry, refuse);
    const start = steps.length;
    entries.set(effect.byte, start);
    // A list ends by itself, so a closing `endMove` need not run.
    const flat = linker.flatten(effect.list.at(-1) === 'endMove' ? effect.list.slice(0, -1) : effect.list, start);
    const singles = flat.map((instruction): Call => {
      const [name] = partsOf(instruction);
      const run = commands.usedBy(effect.mod, name, commands.runOf(name));
      return { run, operands: linker.operandsOf(instruction), length: 1 };
    });
    const callAt = (at: number): Call => {
      const macro = commands.macroAt(flat, at);
      if (!macro) return singles[at]!;
      return { run: commands.usedBy(effect.mod, macro.name, macro.run), operands: [], length: macro.spells.length };
    };
    const callsFrom = (at: number): Call[] => {
      const call = at < flat.length && callAt(at);
      return call ? [call, ...callsFrom(at + call.length)] : [];
    };
    const linkStride = (step: Step, at: number): Command => {
      const install = (stride: Command): Command =>
        (step.stride = at === 0 ? (openings[effect.byte] = stride) : stride);
      return warmUp(compiled, interpretCall(callAt(at)), () => compiler.strideOf(callsFrom(at)), install);
    };
    flat.forEach((instruction, at) => {
      const step: Step = {
        stride: (turn) => linkStride(step, at)(turn),
        run: bindCall(singles[at]!),
        instruction,
        effect,
      };
      steps.push(step);
    });
    steps.push(undefined);
    openings[effect.byte] = steps[start]?.stride ?? doNothing;
  }
  return { steps, openings, entries };
}

/** Links instructions that stand in no list, for `turn.run`. The guard of the calling mod names it in a refusal. */
export function instructionLinker(registry: Registry, commands: Commands): (instruction: Instruction) => Command {
  const linked = new Map<string, Command>();
  const link = (instruction: Instruction): Command => {
    const linker = new ListLinker(registry, (_, problem) => {
      throw new Gen2Error('invalid_value', problem);
    });
    const parts = linker
      .flatten([instruction], END)
      .map((part) => bindCall({ run: commands.runOf(partsOf(part)[0]), operands: linker.operandsOf(part) }));
    if (parts.length === 1) return parts[0]!;
    return (turn) => {
      const { place } = turn;
      for (const run of parts) if (turn.place === place) run(turn);
    };
  };
  return (instruction) => {
    const key = typeof instruction === 'string' ? instruction : JSON.stringify(instruction);
    const known = linked.get(key);
    if (known) return known;
    const run = link(instruction);
    if (linked.size < MAX_LINKED_INSTRUCTIONS) linked.set(key, run);
    return run;
  };
}
