import { createInterface } from 'node:readline';
import { Gen2Error } from '../../data/errors.js';
import { printable } from '../../data/text.js';

/** Asks on the terminal. Anything but a yes is a no, the end of input included. */
export async function confirm(situation: string, question: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new Gen2Error('needs_confirmation', `${situation} There is no terminal to ask on: add --yes to go ahead.`);
  process.stderr.write(printable(`${situation} ${question} [y/N] `));
  const lines = createInterface({ input: process.stdin });
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
