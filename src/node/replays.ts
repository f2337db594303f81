import { Gen2Error, inContext } from '../data/errors.js';
import type { Recorder } from '../index.js';
import { MAX_REPLAY_LENGTH, parseReplay, piecesOf } from '../render/replay/file.js';
import type { Replay } from '../render/replay/types.js';
import { MEGABYTE, readText, writeFileWhole } from './files.js';

/** In steps. Few battles last so long, and those that do are far below the limit by then. */
const FIRST_WEIGHING = 1000;

export function loadReplay(path: string): Replay {
  const text = readText(path, MAX_REPLAY_LENGTH);
  return inContext(path, () => parseReplay(text));
}

/** The bytes that its file would take, counted without building it. It refuses one that `loadReplay` would. */
function weigh(path: string, replay: Replay): number {
  let size = 0;
  for (const piece of piecesOf(replay)) {
    if ((size += Buffer.byteLength(piece)) <= MAX_REPLAY_LENGTH) continue;
    const problem = `the replay is over ${MAX_REPLAY_LENGTH / MEGABYTE} MB. A lower turn limit makes a shorter one.`;
    throw new Gen2Error('too_large', `Cannot write ${path}: ${problem}`);
  }
  return size;
}

export function saveReplay(path: string, replay: Replay): void {
  const bytes = Buffer.alloc(weigh(path, replay));
  let at = 0;
  for (const piece of piecesOf(replay)) at += bytes.write(piece, at);
  writeFileWhole(path, bytes);
}

/** A recorder's `step` for a battle that is to be saved at `path`: it stops one that has outgrown a file. */
export function stepWhileSavable({ step, replay }: Recorder, path: string | undefined): Recorder['step'] {
  if (path === undefined) return step;
  let steps = 0;
  let due = FIRST_WEIGHING;
  return (p1, p2) => {
    step(p1, p2);
    if (++steps < due) return;
    // Next, a little after it would pass the limit at this rate, and in any case before it has grown fourfold.
    due = steps * Math.min(4, (1.1 * MAX_REPLAY_LENGTH) / weigh(path, replay()));
  };
}
