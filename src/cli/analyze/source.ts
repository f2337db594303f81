// Finds the lines of a Showdown log in whatever it was saved as.

import { Gen2Error } from '../../data/errors.js';
import { isRecord } from '../../data/json.js';

export function refuseLog(problem: string, cause?: unknown): never {
  throw new Gen2Error('invalid_log', problem, { cause });
}

const LOG_SCRIPT = /<script[^<>]*\bclass=["']?(?:battle-log-data|log)\b[^<>]*>/i;

/** A page holds its log in a script element, with a backslash before each slash so that nothing can close it early. */
function logInPage(page: string): string {
  const tag = LOG_SCRIPT.exec(page);
  if (!tag) refuseLog("This page holds no battle log. Save it with the replay's Download button.");
  return page
    .slice(tag.index + tag[0].length)
    .split(/<\/script/i, 1)[0]!
    .replaceAll('\\/', '/');
}

function logInJson(text: string): string {
  let replay: unknown;
  try {
    replay = JSON.parse(text);
  } catch (error) {
    refuseLog('It is not valid JSON, and may have been cut off. Download the replay again.', error);
  }
  const log = isRecord(replay) ? replay.log : undefined;
  if (Array.isArray(log)) return log.join('\n');
  return typeof log === 'string' ? log : refuseLog('It has no "log", so it is not the JSON of a Showdown replay.');
}

export function linesOf(text: string): string[] {
  const first = text.trimStart()[0];
  const log = first === '<' ? logInPage(text) : first === '{' ? logInJson(text) : text;
  return log.split(/\r\n?|\n/).map((line) => line.trim());
}
