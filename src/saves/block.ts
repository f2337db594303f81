import { Gen2Error, messageOf } from '../data/errors.js';
import { isRecord } from '../data/json.js';
import { suggest } from '../data/names.js';

export function refusePosition(problem: string): never {
  throw new Gen2Error('invalid_position', problem);
}

/** One object of a described battle. A refusal names the path to what is wrong. */
export class Block {
  readonly values: Readonly<Record<string, unknown>>;

  constructor(
    readonly path: string,
    value: unknown,
    known: readonly string[],
  ) {
    if (!isRecord(value)) refusePosition(`${path} must be an object.`);
    const stray = Object.keys(value).find((key) => !known.includes(key));
    if (stray !== undefined) refusePosition(`${path} has no field "${stray.slice(0, 60)}".${suggest(stray, known)}`);
    this.values = value;
  }

  /** Hands `use` a value that must be there. */
  read(key: string, use: (value: never) => unknown): void {
    const value = this.required(key);
    try {
      use(value as never);
    } catch (error) {
      refusePosition(`${this.path}.${key}: ${messageOf(error).replace(/[.?]?$/, (stop) => stop || '.')}`);
    }
  }

  list(key: string, least: number, most = least): readonly unknown[] {
    const value = this.required(key);
    if (Array.isArray(value) && value.length >= least && value.length <= most) return value;
    return refusePosition(`${this.path}.${key} must be a list of ${least === most ? most : `${least} to ${most}`}.`);
  }

  readList(key: string, least: number, most: number, use: (list: readonly never[]) => unknown): void {
    this.list(key, least, most);
    this.read(key, use);
  }

  readRecord<Key extends string>(key: string, keys: readonly Key[], use: (key: Key, value: never) => unknown): void {
    const { values } = new Block(`${this.path}.${key}`, this.required(key), keys);
    this.read(key, () => keys.forEach((each) => use(each, values[each] as never)));
  }

  private required(key: string): unknown {
    const value = this.values[key];
    return value === undefined ? refusePosition(`${this.path}.${key} is missing.`) : value;
  }
}
