import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Gen2Error, ModError } from '../../data/errors.js';
import { createRules, type Rules } from '../../index.js';
import { fileError } from '../files.js';
import { type LoadedMod, loadMod } from './load.js';

export interface SkippedMod {
  readonly folder: string;
  /** Undefined when its manifest gives none that can be used. */
  readonly id: string | undefined;
  readonly error: Gen2Error;
}

export interface WorkingMods {
  /** The rules with all the mods that work. */
  readonly rules: Rules;
  readonly mods: readonly LoadedMod[];
  readonly skipped: readonly SkippedMod[];
}

function refusalOf(error: unknown): Gen2Error {
  if (error instanceof Gen2Error) return error;
  throw error;
}

function tryRules(mods: readonly LoadedMod[]): Rules | Gen2Error {
  try {
    return createRules({ mods });
  } catch (error) {
    return refusalOf(error);
  }
}

/** Why a mod cannot join those that work, given the others that could not. */
function explainFailure(
  mod: LoadedMod,
  working: readonly LoadedMod[],
  failed: readonly LoadedMod[],
  lost: ReadonlySet<string | undefined>,
): Gen2Error {
  const needed = new Set([mod]);
  for (const { dependencies = {} } of needed)
    for (const other of failed) if (Object.hasOwn(dependencies, other.id) && lost.has(other.id)) needed.add(other);
  const error = tryRules([...working, ...needed]) as Gen2Error;
  const missing = Object.keys(mod.dependencies ?? {}).find((id) => lost.has(id));
  if (missing === undefined || error.code === 'cyclic_dependency') return error;
  return new ModError('missing_dependency', mod.id, `it needs mod "${missing}", which was skipped.`);
}

/** Adds mods one at a time, so that a mod that fails never holds a name or a byte against one that works. */
function keepWorking(loaded: readonly LoadedMod[], unloaded: readonly SkippedMod[]): WorkingMods {
  let rules = createRules();
  const mods: LoadedMod[] = [];
  const waiting = new Set(loaded);
  // A mod may be waiting for a later one, so go round until none joins.
  for (let before = -1; before < mods.length;) {
    before = mods.length;
    for (const mod of waiting) {
      const joined = tryRules([...mods, mod]);
      if (joined instanceof Gen2Error) continue;
      rules = joined;
      mods.push(mod);
      waiting.delete(mod);
    }
  }
  const failed = [...waiting];
  const lost = new Set([...unloaded, ...failed].map(({ id }) => id));
  for (const { id } of mods) lost.delete(id);
  const skipped = failed.map((mod) => ({
    folder: mod.folder,
    id: mod.id,
    error: explainFailure(mod, mods, failed, lost),
  }));
  return { rules, mods, skipped: [...unloaded, ...skipped] };
}

/** Loads the mods that work, and lists the rest with the reason. Of two that conflict, the earlier is kept. */
export async function loadWorkingMods(folders: readonly string[]): Promise<WorkingMods> {
  const mods: LoadedMod[] = [];
  const skipped: SkippedMod[] = [];
  for (const folder of folders) {
    try {
      mods.push(await loadMod(folder));
    } catch (error) {
      skipped.push({ folder, id: error instanceof ModError ? error.mod : undefined, error: refusalOf(error) });
    }
  }
  const rules = tryRules(mods);
  return rules instanceof Gen2Error ? keepWorking(mods, skipped) : { rules, mods, skipped };
}

function subfolders(parent: string): string[] {
  try {
    const names = readdirSync(parent).filter((name) => !/^(\.|node_modules$|__MACOSX$)/.test(name));
    const paths = names.sort().map((name) => join(parent, name));
    // A link that leads nowhere is kept, to be listed as a mod that failed.
    return paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true);
  } catch (error) {
    throw fileError('read', parent, error);
  }
}

/** Loads each folder inside `parent` as a mod. One that fails is skipped and listed, with all that depend on it. */
export async function loadModFolder(parent: string): Promise<WorkingMods> {
  return loadWorkingMods(subfolders(parent));
}
