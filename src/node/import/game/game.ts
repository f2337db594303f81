import { Gen2Error } from '../../../data/errors.js';
import { MAX_OMISSION_NAME, MAX_OMISSION_REASON, type Omission } from '../../../data/omissions.js';
import { excerpt } from '../../../data/text.js';
import { decodeName } from '../../../teams/save/names.js';
import { Crash, Machine, type Registers, type Watcher } from './machine.js';
import { addressOf, bankOf, offsetOf, type Place, romPlace } from './places.js';
import type { Symbols } from './symbols.js';

const LIST_END = 0xff;
const MAX_NAME_LENGTH = 20;
/** Most of the time that it takes to make a party goes on these, whose results the engine works out for itself. */
const SKIPPED = ['CalcMonStatC', 'CalcExpAtLevel'];
const RETURN = 0xc9;

/** The reason goes after the file's name. */
export function refuseGame(reason: string): never {
  throw new Gen2Error('invalid_game', reason);
}

/** What a routine is given: registers, and bytes of RAM by label or address. All other RAM is zero. */
export interface Call extends Registers {
  readonly ram?: Readonly<Record<string, number | readonly number[]>>;
  readonly cells?: ReadonlyMap<number, number>;
  readonly watcher?: Watcher;
}

/** A built game, read by its labels and through its own routines. */
export class Game {
  /** What has been found so far that a mod cannot hold. */
  readonly omissions: Omission[] = [];
  readonly #machine: Machine;

  constructor(
    readonly rom: Uint8Array,
    readonly symbols: Symbols,
  ) {
    const program = Uint8Array.from(rom);
    for (const place of SKIPPED.map((label) => symbols.find(label))) if (place) program[offsetOf(place)] = RETURN;
    this.#machine = new Machine(program);
  }

  omit(kind: Omission['kind'], name: string, reason: string): void {
    this.omissions.push({
      kind,
      name: excerpt(name, MAX_OMISSION_NAME - 1),
      reason: excerpt(reason, MAX_OMISSION_REASON - 1),
    });
  }

  /** Whether it has these labels. If not, `part` is listed as one that stays as in the retail game. */
  has(part: string, ...labels: string[]): boolean {
    const missing = labels.find((label) => this.symbols.find(label) === undefined);
    if (missing) this.omit('data', part, `left as in the retail game, since there is no label ${missing}`);
    return !missing;
  }

  place(label: string): Place {
    return (
      this.symbols.find(label) ?? refuseGame(`it has no label ${label}, so its engine is not Crystal's or Gold's.`)
    );
  }

  address(label: string): number {
    return addressOf(this.place(label));
  }

  /** The bytes from a label to the next. */
  extent(label: string): number {
    return this.symbols.extent(this.place(label));
  }

  /** How many rows a table has. The last table of a bank is followed by padding. */
  count(label: string, width: number): number {
    const bytes = this.bytes(this.place(label), this.extent(label));
    const isLast = this.symbols.namesAt(this.place(label) + bytes.length).length === 0;
    return isLast ? Math.ceil((bytes.findLastIndex(Boolean) + 1) / width) : Math.floor(bytes.length / width);
  }

  bytes(place: Place, length: number): Uint8Array {
    return this.rom.subarray(offsetOf(place), offsetOf(place) + length);
  }

  /** The rows of a table that ends with a mark. */
  rows(label: string, width: number, end = LIST_END): number[][] {
    const bytes = this.bytes(this.place(label), 0x100 * width);
    const rows: number[][] = [];
    for (let at = 0; at + width <= bytes.length && bytes[at] !== end; at += width)
      rows.push([...bytes.subarray(at, at + width)]);
    return rows;
  }

  list(label: string, end = LIST_END): number[] {
    return this.rows(label, 1, end).flat();
  }

  /** Where an entry of a table of pointers leads. One of three bytes starts with its bank. */
  pointer(label: string, index: number, width = 2, bank = bankOf(this.place(label))): Place {
    const entry = this.bytes(this.place(label) + index * width, width);
    return romPlace(width === 3 ? entry[0]! : bank, entry[width - 2]! | (entry[width - 1]! << 8));
  }

  call(label: string, { ram = {}, cells, watcher, ...registers }: Call = {}): Required<Registers> {
    const machine = this.#machine;
    const routine = this.place(label);
    machine.clear();
    for (const [name, bytes] of Object.entries({ ...ram, hROMBank: bankOf(routine) || 1 }))
      [bytes].flat().forEach((byte, index) => machine.write(this.address(name) + index, byte));
    for (const [address, byte] of cells ?? []) machine.write(address, byte);
    try {
      return machine.call(routine, registers, watcher);
    } catch (error) {
      throw error instanceof Crash ? new Crash(`its routine ${label} ${error.message}.`) : error;
    }
  }

  /** What the last call left in RAM. */
  ram(label: string, length: number, offset = 0): number[] {
    const start = this.address(label) + offset;
    return Array.from({ length }, (_, index) => this.#machine.fetch((start + index) & 0xffff));
  }

  byte(label: string, offset = 0): number {
    return this.ram(label, 1, offset)[0]!;
  }

  text(label: string, offset = 0): string {
    return decodeName(Uint8Array.from(this.ram(label, MAX_NAME_LENGTH, offset)));
  }

  /** Calls one of the routines that look up a name by its number. */
  name(routine: string, id: number): string {
    this.call(routine, { ram: { wNamedObjectIndex: id } });
    return this.text('wStringBuffer1');
  }
}
