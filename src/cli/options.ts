import { Command, InvalidArgumentError } from 'commander';

export interface JsonOption {
  readonly json?: boolean;
}

/** A command with what every command has. */
export function newCommand(name: string, description: string): Command {
  return new Command(name).description(description).option('--json', 'print data as JSON').exitOverride();
}

/** A parser for an option that takes a whole number. Digits may be grouped, as in 10,000 or 10_000. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** A parser for an option that may be given many times. */
export function repeated(value: string, values: readonly string[] = []): string[] {
  return [...values, value];
}

/** What `--bot` takes, for the help. */
export const BOT_CHOICES = 'random, greedy, search, search:PLAYOUTS, or a .ts or .js file';

/** For a run that was given no seed. Commands print it, so that the run can be repeated. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}
