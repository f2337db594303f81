import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { ModStore, packMod } from 'gen2vm/node';
import { type BenchOptions, race, type Row, type Section } from '../measure.js';

const SPECIES = readFileSync('content/species.json');
const FILE_SIZE = 8192;

function writeMod(folder: string, id: string, extraFiles = 0): string {
  const manifest = { id, name: id, version: '1.0.0', api_version: 1, entry: 'data.json' };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'mod.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'data.json'), '{}');
  for (let file = 0; file < extraFiles; file++)
    writeFileSync(join(folder, `${file}.txt`), SPECIES.subarray(file, file + FILE_SIZE));
  return folder;
}

const once = (run: () => unknown) => async (): Promise<number> => {
  await run();
  return 1;
};

const gen2vm = (...args: string[]): unknown => execFileSync(process.execPath, ['dist/cli/main.js', ...args]);

function bareZip(folder: string, file: string): void {
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  writeFileSync(file, zipSync(Object.fromEntries(files)));
}

function bareUnzip(file: string, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, data] of Object.entries(unzipSync(readFileSync(file)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

async function archiveRows(scratch: string, files: number, options: BenchOptions): Promise<Row[]> {
  const source = writeMod(join(scratch, 'source'), 'packed', files - 2);
  const zip = join(scratch, 'packed.zip');
  const store = new ModStore({ folder: join(scratch, 'store') });
  return [
    await race(
      { measure: `Pack ${files} files, against bare fflate`, unit: 'mods/s' },
      options,
      once(() => packMod(source, zip)),
      once(() => bareZip(source, join(scratch, 'bare.zip'))),
    ),
    await race(
      { measure: `Install ${files} files, against bare fflate`, unit: 'mods/s' },
      options,
      once(() => store.install(zip, { replace: true })),
      once(() => bareUnzip(zip, join(scratch, 'bare'))),
    ),
  ];
}

async function storeRows(folder: string, mods: number, options: BenchOptions): Promise<Row[]> {
  for (let mod = 0; mod < mods; mod++) writeMod(join(folder, `mod-${mod}`), `mod-${mod}`);
  const store = new ModStore({ folder });
  const team = ['team', 'examples/teams/balance.txt', '--mods-dir', folder, '--mod'];
  return [
    await race({ measure: `store.list() of ${mods}`, unit: 'mods/s' }, options, () => store.list().length),
    await race(
      { measure: `gen2vm mods list of ${mods}`, unit: 'runs/s' },
      options,
      once(() => gen2vm('mods', 'list', '--mods-dir', folder)),
    ),
    await race(
      { measure: `--mod ID among ${mods}, against --mod PATH`, unit: 'runs/s' },
      options,
      once(() => gen2vm(...team, 'mod-0')),
      once(() => gen2vm(...team, join(folder, 'mod-0'))),
    ),
  ];
}

export const section: Section = {
  title: 'Sharing mods',
  async run(options) {
    const scratch = mkdtempSync(join(tmpdir(), 'gen2vm-'));
    try {
      const rows: Row[] = [];
      for (const size of [5, 500]) {
        rows.push(...(await archiveRows(join(scratch, `archive-${size}`), size, options)));
        rows.push(...(await storeRows(join(scratch, `store-${size}`), size, options)));
      }
      return rows;
    } finally {
      rmSync(scratch, { recursive: true });
    }
  },
};
