import { existsSync, statSync } from 'node:fs';
import { Gen2Error } from '../../data/errors.js';
import { checkWritable } from '../../node/files.js';
import { loadReplay } from '../../node/replays.js';

/** `--save` replaces only a replay, so that a slip of the arguments cannot cost a team file. */
export function checkSavePath(path: string | undefined): void {
  if (path === undefined || checkWritable(path) === undefined) return;
  if (!existsSync(path) || statSync(path).size === 0) return;
  try {
    loadReplay(path);
  } catch (cause) {
    const problem = `--save would overwrite ${path}, which does not open as a replay. Delete it or give another name.`;
    throw new Gen2Error('invalid_options', problem, { cause });
  }
}
