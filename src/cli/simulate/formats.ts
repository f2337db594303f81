import { printable, printableJson } from '../../data/text.js';
import type { Simulation } from '../../index.js';
import { print, stdout } from '../output.js';
import { formatTable } from './table.js';

export interface Format {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: boolean;
}

/** Pieces are gathered to this length, since each write is a call to the system. */
const WRITE_LENGTH = 1 << 16;

/** A large round robin has hundreds of megabytes of figures, so they are never held as one text. */
async function printPieces(pieces: Iterable<string>, makeSafe: (text: string) => string): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_LENGTH) continue;
    const failure = await new Promise((resolve) => stdout.write(makeSafe(text), resolve));
    // The stream reports its own failure.
    if (failure) return;
    text = '';
  }
  stdout.write(`${makeSafe(text)}\n`);
}

export async function printRun(run: Simulation, { json, csv, html }: Format): Promise<void> {
  if (json) await printPieces((await import('@discoveryjs/json-ext')).stringifyChunked(run, null, 2), printableJson);
  else if (csv) await printPieces((await import('./csv.js')).csvPieces(run), printable);
  else if (html) print((await import('./page/page.js')).formatPage(run));
  else print(formatTable(run));
}
