import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Gen2Error, messageOf } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import type { Manifest } from '../../mods/host.js';
import { loadOrder } from '../../mods/load-order.js';
import { readManifest, runsCode } from '../mods/manifest.js';
import { SHIPPED_MODS } from '../mods/shipped.js';
import { shelvedFolders } from './shelf.js';

export interface InstalledMod {
  /** The folder's name if the manifest is refused, and then there is no name or version. */
  readonly id: string;
  readonly name?: string;
  readonly version?: string;
  readonly description?: string;
  /** A mod with code has all the privileges of whoever loads it. */
  readonly runsCode?: boolean;
  readonly folder: string;
  readonly enabled: boolean;
  /** The installed mods that name it as a dependency. */
  readonly neededBy: readonly string[];
  /** Why it would not load, as far as manifests tell. */
  readonly problem?: string;
}

/** A folder, and what its manifest says. */
export interface Entry {
  /** The manifest's id, or the folder's name if the manifest is refused. */
  readonly id: string;
  /** The folder's name, which differs from the id only for a mod that was copied in by hand. */
  readonly name: string;
  readonly folder: string;
  readonly manifest?: Manifest;
  readonly problem?: string;
}

export function entryOf(name: string, folder: string): Entry {
  try {
    const manifest = readManifest(folder);
    const entry = join(folder, manifest.entry);
    const problem = existsSync(entry) ? undefined : `Its entry, ${entry}, does not exist.`;
    return { id: manifest.id, name, folder, manifest, problem };
  } catch (error) {
    return { id: name, name, folder, problem: messageOf(error) };
  }
}

/** What a store holds at one moment, from manifests alone. */
export class Catalogue {
  /** By id. */
  readonly entries: readonly Entry[];
  private readonly byId = new Map<string, Entry[]>();

  constructor(
    readonly folder: string,
    readonly disabled: ReadonlySet<string>,
  ) {
    this.entries = [...shelvedFolders(folder)]
      .map(([name, path]) => entryOf(name, path))
      .sort((a, b) => a.id.localeCompare(b.id, 'en'));
    for (const entry of this.entries) this.byId.set(entry.id, [...this.allWith(entry.id), entry]);
  }

  private allWith(id: string): readonly Entry[] {
    return this.byId.get(id) ?? [];
  }

  find(id: string): Entry | undefined {
    const entries = this.allWith(id);
    if (entries.length <= 1) return entries[0];
    const folders = entries.map(({ folder }) => folder).join(' and ');
    throw new Gen2Error('ambiguous_mod', `Mod "${id}" is installed in both ${folders}. Delete one of them.`);
  }

  get(id: string): Entry {
    const entry = this.find(id);
    if (entry) return entry;
    throw new Gen2Error(
      'unknown_mod',
      `No mod "${id}" is installed in ${this.folder}.${suggest(id, this.byId.keys())}`,
    );
  }

  /** The mods and all that they need, installed or else shipped, apart from the ids that come from elsewhere. */
  withDependencies(mods: readonly Entry[], provided: readonly string[] = []): Entry[] {
    const all = [...mods];
    const seen = new Set([...provided, ...mods.map(({ id }) => id)]);
    for (const { manifest } of all) {
      for (const id of Object.keys(manifest?.dependencies ?? {}).filter((id) => !seen.has(id))) {
        const shipped = SHIPPED_MODS[id];
        const dependency = this.find(id) ?? (shipped && entryOf(id, shipped));
        if (dependency) all.push(dependency);
        seen.add(id);
      }
    }
    return all;
  }

  describe(entry: Entry): InstalledMod {
    const { id, folder, manifest } = entry;
    const { name, version, description } = manifest ?? {};
    const dependents = this.entries.filter((other) => Object.hasOwn(other.manifest?.dependencies ?? {}, id));
    return {
      id,
      name,
      version,
      description,
      runsCode: manifest && runsCode(manifest),
      folder,
      enabled: !this.disabled.has(id),
      neededBy: dependents.map((other) => other.id),
      problem: this.problemOf(entry),
    };
  }

  private problemOf(entry: Entry): string | undefined {
    if (entry.problem) return entry.problem;
    try {
      const all = this.withDependencies([this.get(entry.id)]);
      const broken = all.find(({ problem }) => problem);
      if (broken) return `It needs mod "${broken.id}", which is refused.`;
      loadOrder(all.map(({ manifest }) => manifest!));
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }
}
