export interface Bus {
  /** Reads a byte of the program itself. */
  fetch(address: number): number;
  read(address: number): number;
  write(address: number, value: number): void;
}

/** Places in `Cpu.registers`, as opcodes number them. In an opcode, 6 stands for the byte at HL. */
export const REGISTERS = { b: 0, c: 1, d: 2, e: 3, h: 4, l: 5, a: 7 } as const;
const { c: C, h: H, l: L, a: A } = REGISTERS;
const AT_HL = 6;
const HL = 2;
const HIGH_PAGE = 0xff00;

const signed = (byte: number): number => (byte << 24) >> 24;

/** The Game Boy's processor, with no clock and no interrupts. Opcodes are decoded by their three octal digits. */
export class Cpu {
  readonly registers = new Uint8Array(8);
  pc = 0;
  sp = 0;
  zero = false;
  subtracted = false;
  halfCarry = false;
  carry = false;

  constructor(private readonly bus: Bus) {}

  /** Runs one instruction. It returns false for one that does not exist, or that waits for an interrupt. */
  step(): boolean {
    const opcode = this.byte();
    const y = (opcode >> 3) & 7;
    const z = opcode & 7;
    if (opcode === 0x76 || opcode === 0x10) return false;
    if (opcode >= 0xc0) return this.control(opcode, y, z);
    if (opcode >= 0x80) this.arithmetic(y, this.get(z));
    else if (opcode >= 0x40) this.set(y, this.get(z));
    else this.assorted(y, z);
    return true;
  }

  push(word: number): void {
    this.sp = (this.sp - 2) & 0xffff;
    this.writeWord(this.sp, word);
  }

  private pop(): number {
    const word = this.bus.read(this.sp) | (this.bus.read((this.sp + 1) & 0xffff) << 8);
    this.sp = (this.sp + 2) & 0xffff;
    return word;
  }

  private writeWord(address: number, word: number): void {
    this.bus.write(address, word & 0xff);
    this.bus.write((address + 1) & 0xffff, word >> 8);
  }

  private byte(): number {
    const byte = this.bus.fetch(this.pc);
    this.pc = (this.pc + 1) & 0xffff;
    return byte;
  }

  private word(): number {
    return this.byte() | (this.byte() << 8);
  }

  private get(register: number): number {
    return register === AT_HL ? this.bus.read(this.pair(HL)) : this.registers[register]!;
  }

  private set(register: number, value: number): void {
    if (register === AT_HL) this.bus.write(this.pair(HL), value & 0xff);
    else this.registers[register] = value;
  }

  /** BC, DE, HL or SP. */
  private pair(pair: number): number {
    return pair === 3 ? this.sp : (this.registers[2 * pair]! << 8) | this.registers[2 * pair + 1]!;
  }

  private setPair(pair: number, word: number): void {
    if (pair === 3) this.sp = word & 0xffff;
    else {
      this.registers[2 * pair] = word >> 8;
      this.registers[2 * pair + 1] = word;
    }
  }

  private flags(zero: boolean, subtracted: boolean, halfCarry: boolean, carry: boolean): void {
    this.zero = zero;
    this.subtracted = subtracted;
    this.halfCarry = halfCarry;
    this.carry = carry;
  }

  /** NZ, Z, NC or C. */
  private holds(condition: number): boolean {
    return (condition & 2 ? this.carry : this.zero) === ((condition & 1) === 1);
  }

  /** ADD, ADC, SUB, SBC, AND, XOR, OR or CP. */
  private arithmetic(operation: number, value: number): void {
    const a = this.registers[A]!;
    let result: number;
    if (operation >= 4 && operation <= 6) {
      result = operation === 4 ? a & value : operation === 5 ? a ^ value : a | value;
      this.flags(result === 0, false, operation === 4, false);
    } else {
      const operand = value + Number(this.carry && (operation === 1 || operation === 3));
      result = operation < 2 ? a + operand : a - operand;
      this.flags((result & 0xff) === 0, operation >= 2, ((a ^ value ^ result) & 0x10) !== 0, result >> 8 !== 0);
    }
    if (operation !== 7) this.registers[A] = result;
  }

  /** RLC, RRC, RL, RR, SLA, SRA, SWAP or SRL. */
  private shift(operation: number, value: number): number {
    const isLeft = (operation & 1) === 0;
    const out = isLeft ? value >> 7 : value & 1;
    const fill = operation < 2 ? out : operation < 4 ? Number(this.carry) : operation === 5 ? value >> 7 : 0;
    const moved =
      operation === 6 ? (value << 4) | (value >> 4) : isLeft ? (value << 1) | fill : (value >> 1) | (fill << 7);
    this.flags((moved & 0xff) === 0, false, false, out === 1 && operation !== 6);
    return moved & 0xff;
  }

  /** Opcodes 0x00 to 0x3F. */
  private assorted(y: number, z: number): void {
    const pair = y >> 1;
    const isOdd = (y & 1) === 1;
    if (z === 0) {
      if (y === 1) this.writeWord(this.word(), this.sp);
      if (y < 3) return;
      const distance = signed(this.byte());
      if (y === 3 || this.holds(y)) this.pc = (this.pc + distance) & 0xffff;
    } else if (z === 1 && isOdd) {
      const [hl, value] = [this.pair(HL), this.pair(pair)];
      this.flags(this.zero, false, (hl & 0xfff) + (value & 0xfff) > 0xfff, hl + value > 0xffff);
      this.setPair(HL, hl + value);
    } else if (z === 1) this.setPair(pair, this.word());
    else if (z === 2) {
      const address = this.pair(Math.min(pair, HL));
      this.transfer(isOdd, address);
      if (pair >= HL) this.setPair(HL, address + (pair === HL ? 1 : -1));
    } else if (z === 3) this.setPair(pair, this.pair(pair) + (isOdd ? -1 : 1));
    else if (z === 4 || z === 5) {
      const value = (this.get(y) + (z === 4 ? 1 : -1)) & 0xff;
      this.flags(value === 0, z === 5, (value & 0xf) === (z === 4 ? 0 : 0xf), this.carry);
      this.set(y, value);
    } else if (z === 6) this.set(y, this.byte());
    else this.accumulator(y);
  }

  /** Four rotations, DAA, CPL, SCF or CCF. */
  private accumulator(operation: number): void {
    const a = this.registers[A]!;
    if (operation < 4) {
      this.registers[A] = this.shift(operation, a);
      this.zero = false;
    } else if (operation === 4) {
      const carry = this.carry || (!this.subtracted && a > 0x99);
      const change = (carry ? 0x60 : 0) + (this.halfCarry || (!this.subtracted && (a & 0xf) > 9) ? 6 : 0);
      this.registers[A] = this.subtracted ? a - change : a + change;
      this.flags(this.registers[A] === 0, this.subtracted, false, carry);
    } else if (operation === 5) {
      this.registers[A] = ~a;
      this.flags(this.zero, true, true, this.carry);
    } else this.flags(this.zero, false, false, operation === 6 || !this.carry);
  }

  private transfer(intoA: boolean, address: number): void {
    if (intoA) this.registers[A] = this.bus.read(address);
    else this.bus.write(address, this.registers[A]!);
  }

  private branch(target: number, isCall: boolean, isTaken = true): void {
    if (isTaken && isCall) this.push(this.pc);
    if (isTaken) this.pc = target;
  }

  /** Opcodes 0xC0 to 0xFF. */
  private control(opcode: number, y: number, z: number): boolean {
    if (z === 6) this.arithmetic(y, this.byte());
    else if (z === 7) this.branch(y * 8, true);
    else if (y < 4 && (z === 2 || z === 4)) this.branch(this.word(), z === 4, this.holds(y));
    else if (y < 4 && z === 0) this.pc = this.holds(y) ? this.pop() : this.pc;
    else if (opcode === 0xc3 || opcode === 0xcd) this.branch(this.word(), opcode === 0xcd);
    else if (opcode === 0xc9 || opcode === 0xd9) this.pc = this.pop();
    else if (opcode === 0xcb) this.bits(this.byte());
    else if (opcode === 0xf1) {
      const word = this.pop();
      this.registers[A] = word >> 8;
      this.flags((word & 0x80) > 0, (word & 0x40) > 0, (word & 0x20) > 0, (word & 0x10) > 0);
    } else if (opcode === 0xf5) {
      const flags = (+this.zero << 7) | (+this.subtracted << 6) | (+this.halfCarry << 5) | (+this.carry << 4);
      this.push((this.registers[A]! << 8) | flags);
    } else if (z === 1 && (y & 1) === 0) this.setPair(y >> 1, this.pop());
    else if (z === 5 && (y & 1) === 0) this.push(this.pair(y >> 1));
    else if (opcode === 0xe0 || opcode === 0xf0) this.transfer(y > 5, HIGH_PAGE + this.byte());
    else if (opcode === 0xe2 || opcode === 0xf2) this.transfer(y > 5, HIGH_PAGE + this.registers[C]!);
    else if (opcode === 0xea || opcode === 0xfa) this.transfer(y > 5, this.word());
    else if (opcode === 0xe8 || opcode === 0xf8) {
      const byte = this.byte();
      this.flags(false, false, (this.sp & 0xf) + (byte & 0xf) > 0xf, (this.sp & 0xff) + byte > 0xff);
      this.setPair(opcode === 0xe8 ? 3 : HL, this.sp + signed(byte));
    } else if (opcode === 0xe9) this.pc = (this.registers[H]! << 8) | this.registers[L]!;
    else if (opcode === 0xf9) this.sp = this.pair(HL);
    else return opcode === 0xf3 || opcode === 0xfb;
    return true;
  }

  /** The opcodes after 0xCB: shifts, BIT, RES and SET. */
  private bits(opcode: number): void {
    const y = (opcode >> 3) & 7;
    const value = this.get(opcode & 7);
    if (opcode < 0x40) this.set(opcode & 7, this.shift(y, value));
    else if (opcode < 0x80) this.flags((value & (1 << y)) === 0, false, true, this.carry);
    else this.set(opcode & 7, opcode < 0xc0 ? value & ~(1 << y) : value | (1 << y));
  }
}
