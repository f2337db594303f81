import { isUtf8 } from 'node:buffer';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Gen2Error } from '../../data/errors.js';
import { MEGABYTE } from '../files.js';
import { parseJson } from '../../data/written-json.js';
import { readLines } from './lines.js';
import { check, REQUEST } from './requests.js';
import { describeError, Session, type SessionOptions } from './session.js';

export const MAX_LINE_SIZE = 32 * MEGABYTE;

function parseLine(line: Buffer | null): unknown {
  if (line === null) throw new Gen2Error('too_large', `A line can hold ${MAX_LINE_SIZE / MEGABYTE} MB.`);
  if (!isUtf8(line)) throw new Gen2Error('invalid_json', 'This request is not UTF-8 text.');
  const text = line.toString();
  return text.trim() === '' ? undefined : parseJson(text, 'This request');
}

function idOf(request: unknown): string | number | null {
  const { id } = (request ?? {}) as { id?: unknown };
  return typeof id === 'string' || typeof id === 'number' ? id : null;
}

/** Nothing for a blank line. */
function replyTo(session: Session, line: Buffer | null): object | undefined {
  let request: unknown;
  try {
    request = parseLine(line);
    if (request === undefined) return undefined;
    return { id: idOf(request), battles: session.answer(check(REQUEST, request, 'A request')) };
  } catch (error) {
    return { id: idOf(request), error: describeError(error) };
  }
}

/** Answers each line of `input` with one line of `output`, until the input ends. It waits for a slow reader. */
export async function serve(input: Readable, output: Writable, options: SessionOptions): Promise<void> {
  const session = new Session(options);
  async function* replies(): AsyncGenerator<string> {
    for await (const line of readLines(input, MAX_LINE_SIZE)) {
      const reply = replyTo(session, line);
      if (reply) yield `${JSON.stringify(reply)}\n`;
    }
  }
  await pipeline(replies, output);
}
