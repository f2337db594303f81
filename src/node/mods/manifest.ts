import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import validVersion from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import * as z from 'zod/mini';
import { Gen2Error, ModError } from '../../data/errors.js';
import { GAME_ID } from '../../mods/claims.js';
import type { Manifest } from '../../mods/host.js';
import { MOD_ID } from '../../mods/load-order.js';
import { describeField, object, parseWith } from '../../mods/schema.js';
import { MEGABYTE, readText } from '../files.js';
import { parseJson } from '../../data/written-json.js';

/** The version of the mod API that this engine has. */
export const API_VERSION = 1;
export const MANIFEST_FILE = 'mod.json';
const MAX_ID_LENGTH = 64;

/** A colon is a Windows drive, or the start of a URL. */
const staysInside = (entry: string): boolean => !/^(\/|\.\.\/)|:/.test(posix.normalize(entry));

export function manifestSchema(): z.ZodMiniType {
  const idRule = `Use up to ${MAX_ID_LENGTH} lower-case letters, digits, "-" and "_", starting with a letter or digit.`;
  const id = z.string(idRule).check(
    z.regex(MOD_ID, idRule),
    z.maxLength(MAX_ID_LENGTH, idRule),
    z.refine((text) => text !== GAME_ID, `"${GAME_ID}" is the game's own id.`),
  );
  const versionRule = 'Give three numbers in quotes, such as "1.0.0".';
  const rangeRule = 'Give a range of versions, such as "^1.0.0" or "*".';
  const entryRule = 'Name a .ts, .js or .mjs file, or a .json file for a mod that is data alone.';
  const dependenciesRule = 'Give a range of versions for each id, such as { "other-mod": "^1.0.0" }.';
  return object({
    $schema: z.optional(z.string()),
    api_version: z.literal(API_VERSION, `This gen2vm runs mods whose api_version is the number ${API_VERSION}.`),
    id,
    name: z.string('Give the name that people see, in up to 100 characters.').check(z.minLength(1), z.maxLength(100)),
    version: z.string(versionRule).check(z.refine((text) => /^\d\S+$/.test(text) && !!validVersion(text), versionRule)),
    entry: z.string(entryRule).check(
      z.regex(/\.(ts|js|mjs|json)$/, entryRule),
      z.overwrite((entry: string) => entry.replaceAll('\\', '/')),
      z.refine(staysInside, "Give a relative path that stays inside the mod's folder."),
    ),
    description: z.optional(z.string().check(z.maxLength(2000))),
    dependencies: z.optional(
      z.record(id, z.string(rangeRule).check(z.refine((text) => !!validRange(text), rangeRule)), dependenciesRule),
    ),
  });
}

let schema: z.ZodMiniType | undefined;

/** Checks the text of a `mod.json`. `source` is what a refusal calls it. */
export function parseManifest(text: string, source: string): Manifest {
  const json = parseJson(text, source);
  const id = (json as Partial<Manifest> | null)?.id;
  const manifest = parseWith((schema ??= manifestSchema()), json, (path, problem) => {
    const message = describeField(source, path, problem);
    return typeof id === 'string' && path[0] !== 'id' && id.length <= MAX_ID_LENGTH
      ? new ModError('invalid_manifest', id, message)
      : new Gen2Error('invalid_manifest', message);
  }) as Manifest;
  Object.freeze(manifest.dependencies);
  return Object.freeze(manifest);
}

/** Reads a mod's `mod.json`, and runs none of its code. */
export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path)) {
    const problem = existsSync(folder) ? `a mod is a folder that holds ${MANIFEST_FILE}` : 'there is no such folder';
    throw new Gen2Error('invalid_manifest', `${folder} is not a mod: ${problem}.`);
  }
  return parseManifest(readText(path, MEGABYTE), path);
}

/** A mod with code has all the privileges of whoever loads it. One whose entry is JSON runs none. */
export function runsCode({ entry }: Manifest): boolean {
  return !entry.endsWith('.json');
}
