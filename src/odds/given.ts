import { Gen2Error } from '../data/errors.js';
import { suggest } from '../data/names.js';
import type { Roll } from '../state/rolls.js';
import { GAME_ROLLS } from './default-rolls.js';
import { checkForcedRolls, forcedOutcome, type ForcedRolls, keyOf } from './forced-rolls.js';

const SIDE = /^p[12]\./;

/** The rolls that the caller has settled, so that the search does not branch on them. */
export class Given {
  private readonly keys: readonly string[];
  private readonly hasSides: boolean;
  private readonly drawn: string[] = [];

  constructor(private readonly values: ForcedRolls) {
    this.keys = Object.keys(checkForcedRolls(values));
    this.hasSides = this.keys.some((key) => key[2] === '.');
  }

  /** The value given for a roll, in a list of one. A roll that can go only one way goes that way. */
  valueOf(roll: Roll, isSure: boolean): [unknown] | undefined {
    const { drawn } = this;
    const key = this.hasSides && this.has(keyOf(roll)) ? keyOf(roll) : roll.name;
    if (!this.has(key)) return undefined;
    if (!drawn.includes(key)) drawn.push(key);
    return isSure ? undefined : forcedOutcome(key, roll, this.values[key]);
  }

  private has(key: string): boolean {
    for (const given of this.keys) if (given === key) return true;
    return false;
  }

  /** A misspelt name would otherwise give the odds of something else without a word. */
  checkNames(): void {
    for (const key of this.keys) {
      if (this.drawn.includes(key) || GAME_ROLLS.includes(key) || GAME_ROLLS.includes(key.replace(SIDE, ''))) continue;
      const problem = `Roll "${key}" was given, but it was never drawn and is not one of the game's.`;
      throw new Gen2Error('unused_roll', problem + suggest(key.replace(SIDE, ''), GAME_ROLLS));
    }
  }
}
