import type { Readable, Writable } from 'node:stream';
import { parseJson, parsePlainJson } from '../../../data/written-json.js';
import type { ServerOptions } from '../catalogue.js';
import { decodeRequest, describeError } from '../requests.js';
import { type Frame, readFrames, writeFrame } from './frames.js';
import { BinarySession, type Reply } from './session.js';

function replyTo(session: BinarySession, { json, data }: Frame): Reply {
  try {
    const text = decodeRequest(json);
    return session.answer(parsePlainJson(text) ?? parseJson(text, 'This request'), data);
  } catch (error) {
    return [{ error: describeError(error) }];
  }
}

/** Answers each frame of `input` with one on `output`, until the input ends. Replies share a buffer, so each waits. */
export async function serveBinary(input: Readable, output: Writable, options: ServerOptions): Promise<void> {
  const session = new BinarySession(options);
  for await (const frame of readFrames(input)) await writeFrame(output, ...replyTo(session, frame));
}
