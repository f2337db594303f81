import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refuseOption } from '../../data/errors.js';
import { checkSettings, SETTINGS } from '../../testing/check/settings.js';
import type { CheckSettings } from '../../testing/check/types.js';
import { describeLoadFailure, loadCode } from '../mods/code.js';

const FILES = ['mod.check.ts', 'mod.check.js', 'mod.check.mjs'];

/** The exports of the check file in a mod's folder, if it has one. */
export async function loadSettings(folder: string): Promise<CheckSettings> {
  const path = FILES.map((name) => join(folder, name)).find((candidate) => existsSync(candidate));
  if (path === undefined) return {};
  const { exports } = await loadCode(path, folder).catch((error: unknown) => {
    return refuseOption(`${path} failed to load: ${describeLoadFailure(error)}`);
  });
  const settings = { ...exports } as CheckSettings;
  checkSettings(settings, SETTINGS, path);
  return settings;
}
