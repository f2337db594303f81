import { Gen2Error, inContext } from '../data/errors.js';
import { formatReplay, MAX_REPLAY_LENGTH, parseReplay } from '../render/replay/file.js';
import type { Replay } from '../render/replay/types.js';
import { MEGABYTE, readText, writeFileWhole } from './files.js';

export function loadReplay(path: string): Replay {
  const text = readText(path, MAX_REPLAY_LENGTH);
  return inContext(path, () => parseReplay(text));
}

/** It refuses a replay that `loadReplay` would find too large. */
export function saveReplay(path: string, replay: Replay): void {
  const bytes = Buffer.from(formatReplay(replay));
  if (bytes.length > MAX_REPLAY_LENGTH) {
    throw new Gen2Error('too_large', `Cannot write ${path}: the replay is over ${MAX_REPLAY_LENGTH / MEGABYTE} MB.`);
  }
  writeFileWhole(path, bytes);
}
