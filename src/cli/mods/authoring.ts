import { resolve } from 'node:path';
import { scaffoldMod } from '../../node/mods/scaffold.js';
import { type PackedMod, packMod } from '../../node/store/pack.js';
import { perform, subcommand } from './subcommand.js';
import { count } from '../layout.js';
import { block } from './block.js';

const create = perform(
  subcommand('new', 'Make a working mod to start from')
    .argument('<id>', 'lower-case letters, digits, "-" and "_"')
    .option('--out <dir>', 'the folder to make (default: ./ID, or DIR/ID with --mods-dir)'),
  (store, id, { out, modsDir }: { out?: string; modsDir?: string }) => {
    const folder = out ?? (modsDir === undefined ? `./${id}` : resolve(store.folder, id));
    return { id, folder, files: scaffoldMod(id, folder) };
  },
  ({ id, folder, files }) => `${block(`Made mod ${id}:`, files)}\nPlay with it by adding --mod ${folder} to a command.`,
);

function describePacked({ id, version, file, files, bytes, leftOut }: PackedMod): string {
  return block(
    `Packed ${id} ${version} into ${file}: ${count(files.length, 'file')}, ${count(bytes, 'byte')}.`,
    leftOut.map(({ path, reason }) => `Left out ${path} (${reason}).`),
  );
}

const pack = perform(
  subcommand('pack', 'Make a zip of a mod, to share')
    .argument('[folder]', "the mod's folder", '.')
    .option('--out <file>', 'the zip to write (default: ID-VERSION.zip)'),
  (_store, folder, { out }: { out?: string }) => packMod(folder, out),
  describePacked,
);

export const authoringCommands = [create, pack];
