import { Gen2Error } from '../../../data/errors.js';
import { type Bus, Cpu, REGISTERS } from './cpu.js';
import { addressOf, BANK_SIZE, bankOf, type Place, placeOf, ROM_END } from './places.js';

/** The longest of the retail game's routines that an import calls takes under a twentieth of this. */
const MAX_CALL_STEPS = 1_000_000;
/** For all calls together. A hack with 1,200 parties takes about a third of it. */
const MAX_STEPS = 150_000_000;

const BANK_SELECT = 0x2000;
export const SAVE_START = 0xa000;
export const WORK_START = 0xc000;
const BANKED_WORK = 0xd000;
const WORK_BANK_SIZE = 0x1000;
const WORK_BANK_SELECT = 0xff70;
/** No game uses these addresses, which on the console mirror its RAM, so the stack and the way back go there. */
const UNUSED_START = 0xe000;
const STACK = 0xfd00;
const RETURN = 0xfdff;

export type Registers = Partial<Record<keyof typeof REGISTERS, number>>;

/** A routine that did not return. */
export class Crash extends Gen2Error<'crash'> {
  constructor(problem: string) {
    super('crash', problem);
  }
}

/** Hears of the data that a routine reads and writes. */
export interface Watcher {
  readRom?(place: Place): void;
  /** A read of RAM that neither the caller nor the routine has written. */
  readUnset?(address: number): void;
  write?(address: number): void;
}

/** A cartridge and its RAM, with no picture or sound, that runs one routine at a time. */
export class Machine implements Bus {
  private readonly cpu = new Cpu(this);
  /** The address space, and after it the banks of work RAM from the second on. */
  private readonly ram = new Uint8Array(0x10000 + 6 * WORK_BANK_SIZE);
  private readonly isSet = new Uint8Array(this.ram.length);
  private bank = 1;
  private watcher: Watcher | undefined;
  private steps = 0;

  constructor(private readonly rom: Uint8Array) {}

  clear(): void {
    this.ram.fill(0);
    this.isSet.fill(0);
  }

  fetch(address: number): number {
    if (address >= ROM_END) return this.ram[this.cell(address)]!;
    return this.rom[address < BANK_SIZE ? address : (this.bank - 1) * BANK_SIZE + address] ?? 0xff;
  }

  read(address: number): number {
    if (this.watcher) {
      if (address < ROM_END) this.watcher.readRom?.(placeOf(address < BANK_SIZE ? 0 : this.bank, address));
      else if (!this.isSet[this.cell(address)]) this.watcher.readUnset?.(address);
    }
    return this.fetch(address);
  }

  write(address: number, value: number): void {
    if (address >= ROM_END) {
      const cell = this.cell(address);
      this.ram[cell] = value;
      this.isSet[cell] = 1;
      this.watcher?.write?.(address);
    } else if (address >= BANK_SELECT && address < BANK_SIZE) this.bank = value || 1;
  }

  /** Calls a routine with its bank in view, and returns the registers that it leaves. */
  call(routine: Place, given: Registers, watcher?: Watcher): Required<Registers> {
    const { cpu } = this;
    cpu.registers.fill(0);
    for (const [name, value] of Object.entries(given)) cpu.registers[REGISTERS[name as keyof Registers]] = value;
    this.bank = bankOf(routine) || 1;
    cpu.sp = STACK;
    cpu.push(RETURN);
    cpu.pc = addressOf(routine);
    this.watcher = watcher;
    try {
      this.run();
    } finally {
      this.watcher = undefined;
    }
    const left = Object.entries(REGISTERS).map(([name, index]) => [name, cpu.registers[index]]);
    return Object.fromEntries(left) as Required<Registers>;
  }

  private run(): void {
    const { cpu } = this;
    let steps = 0;
    while (cpu.pc !== RETURN && steps < MAX_CALL_STEPS && cpu.step()) steps++;
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new Gen2Error('too_large', 'its routines take too long to read it.');
    if (cpu.pc !== RETURN) throw new Crash(steps < MAX_CALL_STEPS ? 'crashes' : 'does not return');
  }

  private cell(address: number): number {
    if (address < BANKED_WORK || address >= UNUSED_START) return address;
    const bank = this.ram[WORK_BANK_SELECT]! & 7;
    return bank < 2 ? address : 0x10000 + (bank - 2) * WORK_BANK_SIZE + address - BANKED_WORK;
  }
}
