import { printable, printableJson } from '../data/text.js';

export const EXIT_FINDING = 1;
export const EXIT_BAD_INPUT = 2;

/** The command's result, on stdout. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(data: unknown): void {
  process.stdout.write(`${printableJson(JSON.stringify(data, null, 2))}\n`);
}

/** Anything that is not the result, on stderr. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Prints the data with `--json`, and otherwise its description. */
export function report<T>({ json }: { readonly json?: boolean }, data: T, describe: (data: T) => string): void {
  if (json) printJson(data);
  else print(describe(data));
}
