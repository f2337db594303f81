import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { ModStore } from 'gen2vm/node';
import { scratch } from '../support/cli.js';

/** The files of a mod that is data alone. */
export function modFiles(id, fields = {}, data = {}) {
  const manifest = { id, name: `The ${id} mod`, version: '1.0.0', api_version: 1, entry: 'data.json', ...fields };
  return { 'mod.json': JSON.stringify(manifest), 'data.json': JSON.stringify(data) };
}

export function under(prefix, files) {
  return Object.fromEntries(Object.entries(files).map(([path, data]) => [prefix + path, data]));
}

/** A folder with a mod of each id, whose manifest has the given fields. */
export function folderOfMods(mods) {
  const files = Object.entries(mods).map(([id, fields]) => under(`${id}/`, modFiles(id, fields)));
  return scratch(Object.assign({}, ...files));
}

export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([path, data]) => [path, typeof data === 'string' ? strToU8(data) : data]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

export function saved(zip) {
  return join(scratch({ 'mod.zip': zip }), 'mod.zip');
}

export const zipFile = (files) => saved(zipOf(files));

/** By default its folder does not exist yet. */
export function storeIn(folder = join(scratch(), 'mods')) {
  const warnings = [];
  return Object.assign(new ModStore({ folder, onWarning: (warning) => warnings.push(warning) }), { warnings });
}

/** A store that has installed a mod of these files. */
export async function storeWith(files) {
  const store = storeIn();
  await store.install(zipFile(files));
  return store;
}

/** The text of every file in a folder but the store's receipts, by relative path. */
export function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== '.gen2vm-receipt')
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

/** An environment in which the platform's data folder lies inside `home`. */
export function envWithHome(home) {
  return { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
}
