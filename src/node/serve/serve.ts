import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Gen2Error } from '../../data/errors.js';
import { MEGABYTE } from '../files.js';
import type { ServerOptions } from './catalogue.js';
import { readLines } from './lines.js';
import { formatRefusal, formatReply, readRequestLine } from './request-line.js';
import { check, decodeRequest, describeError, REQUEST } from './requests.js';
import { Session } from './session.js';

export const MAX_LINE_SIZE = 32 * MEGABYTE;

function decodeLine(line: Buffer | null): string {
  if (line === null) throw new Gen2Error('too_large', `A line can hold ${MAX_LINE_SIZE / MEGABYTE} MB.`);
  return decodeRequest(line);
}

/** Nothing for a blank line. */
function replyTo(session: Session, line: Buffer | null, maxBattles: number): string | undefined {
  let id = 'null';
  try {
    const text = decodeLine(line);
    if (text === '') return undefined;
    const { head, battles } = readRequestLine(text, maxBattles, (json) => (id = json));
    return formatReply(id, session.answer({ ...check(REQUEST, head, 'A request'), battles }));
  } catch (error) {
    return formatRefusal(id, describeError(error));
  }
}

/** Answers each line of `input` with one line of `output`, until the input ends. It waits for a slow reader. */
export async function serve(input: Readable, output: Writable, options: ServerOptions): Promise<void> {
  const session = new Session(options);
  async function* replies(): AsyncGenerator<string> {
    for await (const line of readLines(input, MAX_LINE_SIZE)) {
      const reply = replyTo(session, line, options.maxBattles);
      if (reply) yield reply;
    }
  }
  await pipeline(replies, output);
}
