import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Gen2Error, refuseOption } from '../../data/errors.js';
import type { Manifest } from '../../mods/host.js';
import { MOD_ID } from '../../mods/load-order.js';
import { Catalogue, type InstalledMod } from './catalogue.js';
import { FollowedFeeds } from './followed-feeds.js';
import type { ObtainedMod } from './obtain.js';
import { type ModSelection, selectFolders } from './select.js';
import { isVacant, shelve, type Spared } from './shelf.js';
import { StoredList } from './stored-list.js';

const FEED_SECONDS = 20;
const ARCHIVE_SECONDS = 300;

export interface StoreOptions {
  /** The default is `gen2vm/mods` in the platform's data folder. */
  readonly folder?: string;
  /** How long one download may take. The default is 20 for a feed and 300 for a mod. */
  readonly timeoutSeconds?: number;
  /** Told of what was passed over, such as a feed that is down. The default is `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

export interface InstallOptions {
  /** Whether an installed mod of the same id gives way. By default it does not, and the new one is refused. */
  readonly replace?: boolean | ((installed: InstalledMod, incoming: Manifest) => boolean | Promise<boolean>);
  /** For an id: the one feed to look in, followed or not. */
  readonly from?: string;
}

export interface Installation extends InstalledMod, Spared {
  /** The path or address of the zip. */
  readonly source: string;
  readonly replaced: boolean;
}

export interface Removal extends InstalledMod, Spared {}

/** A folder of installed mods. Nothing here runs a mod's code, and the folder is made only when it is written to. */
export class ModStore {
  readonly folder: string;
  readonly feeds: FollowedFeeds;
  private readonly disabled: StoredList;
  private readonly seconds: number;
  private readonly warn: (message: string) => void;

  constructor({ folder, timeoutSeconds, onWarning = console.warn }: StoreOptions = {}) {
    if (folder === '') refuseOption('The folder of installed mods cannot be an empty path.');
    this.folder = resolve(folder ?? join(envPaths('gen2vm', { suffix: '' }).data, 'mods'));
    this.feeds = new FollowedFeeds(this.folder, timeoutSeconds ?? FEED_SECONDS, onWarning);
    this.disabled = new StoredList(this.folder, 'disabled');
    this.seconds = timeoutSeconds ?? ARCHIVE_SECONDS;
    this.warn = onWarning;
  }

  /** Every mod that is there, refused ones too, by id. */
  list(): InstalledMod[] {
    this.warnOfDamage();
    const catalogue = this.catalogue();
    return catalogue.entries.map((entry) => catalogue.describe(entry));
  }

  /** Takes the id of a mod that a feed lists, or the path of a zip. All is checked before anything is written. */
  async install(zipOrId: string, { replace = false, from }: InstallOptions = {}): Promise<Installation> {
    const { source, manifest, files, leftOut } = await this.obtain(zipOrId, from);
    const { id } = manifest;
    const catalogue = this.catalogue();
    const old = catalogue.find(id);
    const place = catalogue.entries.find(({ name }) => name.toLowerCase() === id)?.folder ?? join(this.folder, id);
    if (!old && !isVacant(place))
      throw new Gen2Error('file', `Cannot install ${source}: ${place} is in the way, and is not this mod. Rename it.`);
    if (old && !(typeof replace === 'function' ? await replace(catalogue.describe(old), manifest) : replace))
      throw new Gen2Error('already_installed', `Mod "${id}" is already installed, and was not replaced.`);

    if (!old) this.storeEnabled(id, true);
    const spared = shelve(this.folder, old?.name ?? id, files);
    if (leftOut.length > 0) this.warn(`Left out, being outside the mod's folder: ${abridge(leftOut)}.`);
    return { ...this.describe(id), ...spared, source, replaced: old !== undefined };
  }

  /** Deletes what the store installed of a mod, and forgets its id. Returns the mod as it was. */
  remove(id: string): Removal {
    const catalogue = this.catalogue();
    const entry = catalogue.get(id);
    const removed = catalogue.describe(entry);
    const spared = shelve(this.folder, entry.name, new Map());
    this.storeEnabled(id, true);
    return { ...removed, ...spared };
  }

  enable(id: string): InstalledMod {
    return this.setEnabled(id, true);
  }

  /** Leaves a mod out of `installed`. It still loads when it is named, or when a selected mod needs it. */
  disable(id: string): InstalledMod {
    return this.setEnabled(id, false);
  }

  /** The folders to give to `loadRules`, as `--mod` and `--installed` choose them. */
  select(selection: ModSelection): string[] {
    const catalogue = this.catalogue();
    if (selection.installed) {
      this.warnOfDamage();
      if (catalogue.entries.length === 0) this.warn(`No mods are installed in ${this.folder}.`);
    }
    return selectFolders(selection, catalogue);
  }

  private warnOfDamage(): void {
    if (!this.disabled.read()) this.warn(`${this.disabled.path} is damaged, so all mods count as enabled.`);
  }

  private catalogue(): Catalogue {
    return new Catalogue(this.folder, this.disabled.read() ?? new Set());
  }

  private describe(id: string): InstalledMod {
    const catalogue = this.catalogue();
    return catalogue.describe(catalogue.get(id));
  }

  private setEnabled(id: string, enabled: boolean): InstalledMod {
    const mod = this.describe(id);
    this.storeEnabled(id, enabled);
    return { ...mod, enabled };
  }

  private storeEnabled(id: string, enabled: boolean): void {
    const ids = this.disabled.read() ?? new Set();
    if (!enabled) this.disabled.write(ids.add(id));
    else if (ids.delete(id)) this.disabled.write(ids);
  }

  private async obtain(zipOrId: string, from?: string): Promise<ObtainedMod> {
    // Imported late, since every run that selects a mod by its id opens a store.
    const { downloadMod, readModFile } = await import('./obtain.js');
    if (MOD_ID.test(zipOrId)) return downloadMod(await this.feeds.find(zipOrId, from), this.seconds);
    if (from === undefined) return readModFile(zipOrId);
    refuseOption(`A feed lists mods by id, and "${zipOrId}" is not one.`);
  }
}

export function abridge(paths: readonly string[]): string {
  return paths.slice(0, 3).join(', ') + (paths.length > 3 ? ` and ${paths.length - 3} more` : '');
}
