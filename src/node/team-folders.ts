import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Gen2Error } from '../data/errors.js';
import { fileError } from './files.js';

const TEAM_FILE = /\.(txt|json|sav|srm|\w+_team)$/i;

/** A folder's files are sorted by code unit, not by locale, so that a seed means the same on every machine. */
export function teamFilesAt(source: string, onSkip: (sentence: string) => void): string[] {
  try {
    if (!statSync(source, { throwIfNoEntry: false })?.isDirectory()) return [source];
    const names = readdirSync(source).filter((name) => !name.startsWith('.'));
    const files = names.filter((name) => TEAM_FILE.test(name)).sort();
    if (files.length === 0)
      throw new Gen2Error('invalid_team', `${source} holds no .txt, .json, .sav or .gen2ou_team file.`);
    const skipped = names.filter((name) => !TEAM_FILE.test(name));
    if (skipped.length > 0)
      onSkip(`Skipped in ${source}, as not .txt, .json, .sav or .gen2ou_team: ${skipped.join(', ')}`);
    return files.map((name) => join(source, name));
  } catch (error) {
    throw fileError('read', source, error);
  }
}
