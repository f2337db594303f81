import { Gen2Error } from '../data/errors.js';
import { isRecord } from '../data/json.js';
import { nameOf, suggest, toId } from '../data/names.js';
import { isWithin } from '../state/codec.js';
import type { ChanceRoll, PickRoll, RangeRoll, Roll, RollSource } from '../state/rolls.js';
import { candidatesOf, defaultOf } from './default-rolls.js';

/** By a roll's name, or by side and name as in `p2.accuracy`. One value decides every draw; a list, successive ones. */
export type ForcedRolls = Readonly<Record<string, unknown>>;

const MAX_LISTED = 12;

export const keyOf = ({ side, name }: Roll): string => `p${side + 1}.${name}`;

function show(value: unknown): string {
  return JSON.stringify(nameOf(value) ?? value) ?? String(value);
}

function isNamedBy(value: unknown, forced: unknown): boolean {
  const name = nameOf(value);
  if (name !== undefined && typeof forced === 'string') return toId(name) === toId(forced);
  return typeof forced === 'object' && show(value) === show(forced);
}

function possibilities(roll: Roll): string {
  if (roll.kind === 'range') return `a whole number from ${roll.low} to ${roll.high}`;
  if (roll.kind === 'chance') return roll.times === 0 ? 'false' : roll.times >= roll.outOf ? 'true' : 'true or false';
  const values = candidatesOf(roll);
  const more = values.length > MAX_LISTED ? ` and ${values.length - MAX_LISTED} more` : '';
  return `one of ${values.slice(0, MAX_LISTED).map(show).join(', ')}${more}`;
}

/** The roll's own value for a forced one, in a list of one, or undefined if it could never come up. */
function outcomeOf(roll: Roll, forced: unknown): [unknown] | undefined {
  if (roll.kind === 'range') return isWithin(forced, roll.low, roll.high) ? [forced] : undefined;
  if (roll.kind === 'chance')
    return (forced === true && roll.times > 0) || (forced === false && roll.times < roll.outOf) ? [forced] : undefined;
  const values = candidatesOf(roll);
  if (values.includes(forced)) return [forced];
  const named = values.find((value) => isNamedBy(value, forced));
  return named === undefined ? undefined : [named];
}

export function forcedOutcome(key: string, roll: Roll, forced: unknown): [unknown] {
  const outcome = outcomeOf(roll, forced);
  if (outcome) return outcome;
  throw new Gen2Error('invalid_roll', `Roll "${key}" cannot be ${show(forced)} here: it is ${possibilities(roll)}.`);
}

export function checkForcedRolls(forced: ForcedRolls): ForcedRolls {
  if (isRecord(forced)) return forced;
  throw new Gen2Error('invalid_roll', 'Rolls are given as an object, such as { critical: true }.');
}

/** Decides one step's rolls: as they were forced, or by default. */
export class Forcing implements RollSource {
  /** Each roll so far, as `p1.damage 255`. */
  readonly log: string[] = [];
  private readonly forced: ReadonlyMap<string, unknown>;
  private readonly uses = new Map<string, number>();
  private readonly drawn = new Set<string>();

  constructor(
    forced: ForcedRolls,
    /** Where the test can force a roll, for the refusal. */
    private readonly place: string,
  ) {
    this.forced = new Map(Object.entries(checkForcedRolls(forced)));
  }

  chance(roll: ChanceRoll): boolean {
    return this.draw(roll) as boolean;
  }

  range(roll: RangeRoll): number {
    return this.draw(roll) as number;
  }

  pick<T>(roll: PickRoll<T>): T {
    return this.draw(roll) as T;
  }

  /** Refuses any forced value that the step had no use for: the test would not be testing what it says. */
  checkAllDrawn(): void {
    for (const [key, forced] of this.forced) {
      const uses = this.uses.get(key) ?? 0;
      const wanted = Array.isArray(forced) ? forced.length : 1;
      if (uses >= wanted) continue;
      const problem = uses === 0 ? 'was forced but never drawn' : `was given ${wanted} values but drew only ${uses}`;
      const hint = this.drawn.has(key) ? '' : suggest(key, this.drawn);
      throw new Gen2Error('unused_roll', `Roll "${key}" ${problem}.${hint}`);
    }
  }

  private draw(roll: Roll): unknown {
    const key = keyOf(roll);
    this.drawn.add(roll.name).add(key);
    const outcome = this.take(key, roll) ?? this.take(roll.name, roll) ?? defaultOf(roll);
    if (!outcome) {
      const advice = `Force "${roll.name}" in ${this.place}: ${possibilities(roll)}.`;
      throw new Gen2Error('unforced_roll', `Roll "${key}" has no default. ${advice}`);
    }
    this.log.push(`${key} ${show(outcome[0])}`);
    return outcome[0];
  }

  private take(key: string, roll: Roll): [unknown] | undefined {
    const given = this.forced.get(key);
    const uses = this.uses.get(key) ?? 0;
    if (!this.forced.has(key) || (Array.isArray(given) && uses >= given.length)) return undefined;
    this.uses.set(key, uses + 1);
    return forcedOutcome(key, roll, Array.isArray(given) ? given[uses] : given);
  }
}
