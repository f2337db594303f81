import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { printable, printableJson } from '../data/text.js';

export const EXIT_FINDING = 1;
export const EXIT_BAD_INPUT = 2;

const STDOUT = 1;

/** Node's own stream for a file takes a short write for a whole one, so a disk that fills would cut the result silently. */
function wholeWriter(file: number): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(file, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  });
}

/** The real stdout, which is for results alone. */
export const stdout = (fstatSync(STDOUT).isFile() ? wholeWriter(STDOUT) : process.stdout) as NodeJS.WriteStream;

/** From now on, whatever a mod, a bot or a thread prints goes to stderr. */
export function reserveStdout(): void {
  Object.defineProperty(process, 'stdout', { get: () => process.stderr });
}

/** The command's result, on stdout. */
export function print(text: string): void {
  stdout.write(`${printable(text)}\n`);
}

export function printJson(data: unknown): void {
  stdout.write(`${printableJson(JSON.stringify(data, null, 2))}\n`);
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
