import { Gen2Error } from '../../data/errors.js';
import type { Row } from '../../data/table.js';
import { isWithin } from '../../state/codec.js';
import { weightedIndex } from '../../state/dice.js';
import type { ChanceRoll, PickRoll, RangeRoll, Roll, RollSource } from '../../state/rolls.js';
import type { LogEntry } from './types.js';

/** These are recorded as the byte that was looked up in the move's table, not as the outcome. */
const TABLE_ROLLS = ['magnitude', 'present'];

function mismatch(problem: string): never {
  throw new Gen2Error('roll_mismatch', problem);
}

/** Feeds the engine one step's recorded rolls, and refuses any that it asks for out of turn or out of range. */
export class RecordedRolls implements RollSource {
  private readonly rolls: Exclude<LogEntry, string>[];

  constructor(
    log: readonly LogEntry[],
    private readonly onDraw: (entry: LogEntry) => void,
  ) {
    this.rolls = log.filter((entry) => typeof entry !== 'string');
  }

  chance(roll: ChanceRoll): boolean {
    return this.drawWithin(roll, 0, roll.outOf - 1) < roll.times;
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
    return roll[1];
  }

  private drawWithin(roll: Roll, low: number, high: number): number {
    const value = this.draw(roll);
    if (isWithin(value, low, high)) return value;
    return mismatch(`The cartridge's ${roll.name} roll of ${value} is outside the engine's ${low} to ${high}.`);
  }
}
