import type { Battle } from '../../battle/battle.js';
import { type Choice, PASS } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import type { Row } from '../../data/table.js';
import { isWithin } from '../../state/codec.js';
import { weightedIndex } from '../../state/dice.js';
import type { ChanceRoll, AiDecision, PickRoll, RangeRoll, Roll, RollSource } from '../../state/rolls.js';
import type { LogEntry, LoggedDecision } from './types.js';

/** These are recorded as the byte that was looked up in the move's table, not as the outcome. */
const TABLE_ROLLS = ['magnitude', 'present', 'idles'];
const ODDS_TOLERANCE = 1e-6;
const NO_ACTION = 'none';

function mismatch(problem: string): never {
  throw new Gen2Error('roll_mismatch', problem);
}

/** Feeds the engine one step's recorded rolls, and refuses any that it asks for out of turn or out of range. */
export class RecordedRolls implements RollSource {
  private readonly rolls: Exclude<LogEntry, string>[];

  constructor(
    private readonly battle: Battle,
    log: readonly LogEntry[],
    private readonly onDraw: (entry: LogEntry) => void,
  ) {
    this.rolls = log.filter((entry) => typeof entry !== 'string');
  }

  chance(roll: ChanceRoll): boolean {
    const threshold = this.rolls[0]?.[2];
    const value = this.drawWithin(roll, 0, roll.outOf - 1);
    if (threshold !== undefined && threshold !== roll.times)
      mismatch(
        `The cartridge's ${roll.name} roll works below ${JSON.stringify(threshold)}, and the engine's below ${roll.times}.`,
      );
    return value < roll.times;
  }

  /** The engine works its odds out alone, and is told only the outcome. A certain `none` is not recorded. */
  decide({ name, odds }: AiDecision): Choice {
    const { battle } = this;
    const entry = this.rolls[0]?.[0] === name ? (this.rolls.shift() as LoggedDecision) : undefined;
    const [, outcome, recorded] = entry ?? [name, NO_ACTION, { [NO_ACTION]: 1 }];
    const found = [...odds()].map(
      ([choice, share]) => [choice === PASS ? NO_ACTION : battle.formatChoice(choice), share] as const,
    );
    const agrees =
      found.length === Object.keys(recorded ?? {}).length &&
      found.every(([key, share]) => Math.abs(share - recorded[key]!) <= ODDS_TOLERANCE);
    if (!agrees) {
      const engines = JSON.stringify(Object.fromEntries(found.sort(([a], [b]) => (a < b ? -1 : 1))));
      mismatch(`The odds of ${name} differ: the cartridge has ${JSON.stringify(recorded)}, and the engine ${engines}.`);
    }
    if (entry) this.onDraw(entry);
    return outcome === NO_ACTION ? PASS : battle.parseChoice(outcome);
  }

  range(roll: RangeRoll): number {
    return this.drawWithin(roll, roll.low, roll.high);
  }

  pick<T>(roll: PickRoll<T>): T {
    const { name, values, weights } = roll;
    if (weights && TABLE_ROLLS.includes(name)) return values[weightedIndex(weights, this.drawWithin(roll, 0, 255))]!;
    const number = this.draw(roll);
    const picked = values.find((value) => value === number || (value as Row).number === number);
    return picked ?? mismatch(`The cartridge's ${name} roll of ${number} is not among the engine's candidates.`);
  }

  private draw({ name }: Roll): number {
    const roll = this.rolls.shift();
    if (roll?.[0] !== name)
      mismatch(`The engine rolled ${name} where the cartridge rolled ${roll?.[0] ?? 'nothing more'}.`);
    this.onDraw(roll);
    return roll[1] as number;
  }

  private drawWithin(roll: Roll, low: number, high: number): number {
    const value = this.draw(roll);
    if (isWithin(value, low, high)) return value;
    return mismatch(`The cartridge's ${roll.name} roll of ${value} is outside the engine's ${low} to ${high}.`);
  }
}
