import { ModError, type ModErrorCode } from '../data/errors.js';
import { suggest } from '../data/names.js';
import { isWithin } from '../state/codec.js';
import { type Author, GAME_ID } from './claims.js';
import type { Registry } from './registry.js';

const NAME = /^[A-Za-z][\w.-]{0,63}$/;

/** One mod's dealings with the registry, and the checks that all its registrations share. */
export class Registrar {
  constructor(
    readonly registry: Registry,
    readonly author: Author,
  ) {}

  get mod(): string {
    return this.author.id;
  }

  refuse(code: ModErrorCode, problem: string): never {
    throw new ModError(code, this.mod, problem);
  }

  claim(subject: string): void {
    this.registry.claims.claim(subject, this.author);
  }

  /** For what is registered whole, where a second of the same name would replace the first without a word. */
  claimOnce(subject: string): void {
    if (this.mod !== GAME_ID && this.registry.claims.ownerOf(subject) === this.mod)
      this.refuse('duplicate_claim', `it registers ${subject} twice. Remove or rename one of them.`);
    this.claim(subject);
  }

  checkName(what: string, name: unknown): asserts name is string {
    if (typeof name === 'string' && NAME.test(name) && !(name in Object.prototype)) return;
    const rule = 'a letter followed by up to 63 letters, digits, dots, dashes or underscores';
    this.refuse('invalid_declaration', `${JSON.stringify(name)} cannot name ${what}. Use ${rule}.`);
  }

  checkOneOf(what: string, value: unknown, known: readonly string[], code: ModErrorCode = 'invalid_declaration'): void {
    if (known.includes(value as string)) return;
    const advice = suggest(String(value), known) || ` Use one of: ${known.join(', ')}.`;
    this.refuse(code, `there is no ${what} "${String(value)}".${advice}`);
  }

  /** Catches a misspelt option, which would otherwise do nothing without a word. */
  checkOptions(owner: string, options: unknown, known: readonly string[]): void {
    if (typeof options !== 'object' || options === null)
      this.refuse('invalid_declaration', `${owner} needs an object.`);
    for (const key of Object.keys(options)) this.checkOneOf(`option of ${owner} called`, key, known);
  }

  checkFunction(what: string, value: unknown): void {
    if (typeof value !== 'function') this.refuse('invalid_declaration', `${what} must be a function.`);
  }

  checkFlag(what: string, value: unknown): void {
    if (typeof value !== 'boolean') this.refuse('invalid_declaration', `${what} must be true or false.`);
  }

  checkList<T>(what: string, value: readonly T[]): readonly T[] {
    return Array.isArray(value) ? value : this.refuse('invalid_declaration', `${what} must be a list.`);
  }

  checkInteger(what: string, value: unknown, min: number, max: number): void {
    if (isWithin(value, min, max)) return;
    this.refuse('invalid_declaration', `${what} must be a whole number from ${min} to ${max}, not ${String(value)}.`);
  }
}
