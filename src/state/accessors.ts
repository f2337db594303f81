// V8 always inlines a function of up to 27 bytes of bytecode, and rations the rest. So each accessor here is kept
// that small: one expression, with what it needs as parameters, and any check as a small function of its own.

import type { Item, Move } from '../data/dex.js';
import { checkCountdown, checkFlag, checkInteger, checkOneOf, refuseValue } from './codec.js';
import type { Placed } from './layout.js';
import { MAX_TURNS } from './secret.js';
import type { View } from './view.js';

type Getter = (this: View) => unknown;
type Setter = (this: View, value: never) => void;

const getInteger = (offset: number): Getter =>
  function () {
    return this.block[offset];
  };

const getFlag = (offset: number): Getter =>
  function () {
    return this.block[offset] !== 0;
  };

const getCountdown = (offset: number, mask: number): Getter =>
  function () {
    return this.block[offset]! & mask;
  };

const getOneOf = (offset: number, values: readonly unknown[]): Getter =>
  function () {
    return values[this.block[offset]!];
  };

const getMove = (offset: number): Getter =>
  function (): Move | undefined {
    return this.layout.moves[this.block[offset]!];
  };

const getItem = (offset: number): Getter =>
  function (): Item | undefined {
    return this.layout.items[this.block[offset]!];
  };

const setChecked = <T>(offset: number, check: (value: T) => number): Setter =>
  function (value: T) {
    this.block[offset] = check(value);
  };

const setWatched = <T>(field: Placed, check: (value: T) => number): Setter =>
  function (value: T) {
    this.store(field, check(value));
  };

const setMove = (offset: number, check: typeof checkMove): Setter =>
  function (move: Move | undefined) {
    this.block[offset] = check(this, move);
  };

const setCountdown = (field: Placed): Setter =>
  function (turns: number) {
    this.store(field, checkCountdown(field.name, turns, this.block[field.offset]!));
  };

function checkMove({ layout }: View, move: Move | undefined): number {
  if (move === undefined) return 0;
  return move !== null && layout.moves[move.number] === move
    ? move.number
    : refuseValue('A move', move, 'one from turn.dex');
}

/** Passes at once what fits the largest run of low bits that the range holds. */
const integerCheck =
  (mask: number, checkFully: (value: number) => number) =>
  (value: number): number =>
    (value & mask) === value ? value : checkFully(value);

const flagCheck =
  (checkFully: (value: boolean) => number) =>
  (value: boolean): number =>
    value === false ? 0 : value === true ? 1 : checkFully(value);

function getterOf(field: Placed): Getter {
  const { offset, type } = field;
  if (type.kind === 'integer') return getInteger(offset);
  if (type.kind === 'flag') return getFlag(offset);
  if (type.kind === 'countdown') return getCountdown(offset, MAX_TURNS);
  if (type.kind === 'oneOf') return getOneOf(offset, [...type.values]);
  if (type.kind === 'row' && type.table === 'move') return getMove(offset);
  if (type.kind === 'row' && type.table === 'item') return getItem(offset);
  return function () {
    return this.read(field);
  };
}

/** A quick check for the types that rules write often. The others go through `encode`. */
function checkOf({ name, type }: Placed): ((value: never) => number) | undefined {
  if (type.kind === 'flag') return flagCheck((value) => checkFlag(name, value));
  if (type.kind === 'oneOf') return (value) => checkOneOf(name, value, type.values);
  if (type.kind !== 'integer' || type.min > 0) return undefined;
  const mask = 2 ** Math.floor(Math.log2(type.max + 1)) - 1;
  return integerCheck(mask, (value) => checkInteger(name, value, type.min, type.max));
}

function setterOf(field: Placed): Setter {
  const { offset, type } = field;
  const check = checkOf(field);
  if (check) return type.watched ? setWatched(field, check) : setChecked(offset, check);
  if (type.kind === 'row' && type.table === 'move') return setMove(offset, checkMove);
  if (type.kind === 'countdown') return setCountdown(field);
  return function (value) {
    this.write(field, value);
  };
}

export function accessorOf(field: Placed): PropertyDescriptor {
  return { get: getterOf(field), set: setterOf(field) };
}
