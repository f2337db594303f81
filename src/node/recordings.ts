import { Gen2Error } from '../data/errors.js';
import type { Rules } from '../mods/rules.js';
import { parseRecording } from '../testing/recordings/parse.js';
import type { Difference } from '../testing/recordings/types.js';
import { verifyRecording } from '../testing/recordings/verify.js';
import { errorAtLine, readFileLines } from './file-lines.js';

export interface Verdict {
  readonly file: string;
  readonly line: number;
  readonly id: string;
  /** Absent when the battle matches. */
  readonly difference?: Difference;
}

/** Replays each battle of a `.jsonl` or `.jsonl.gz` file as it is read. A file with none is refused. */
export async function* verifyFile(rules: Rules, file: string): AsyncGenerator<Verdict> {
  let line = 1;
  let isEmpty = true;
  try {
    for await (const lines of readFileLines(file)) {
      for (const text of lines) {
        if (text.trim() !== '') {
          const recording = parseRecording(text);
          isEmpty = false;
          yield { file, line, id: recording.id, difference: verifyRecording(rules, recording) };
        }
        line++;
      }
    }
  } catch (error) {
    throw errorAtLine(file, line, error);
  }
  if (isEmpty) throw new Gen2Error('invalid_recording', `${file} holds no recordings.`);
}
