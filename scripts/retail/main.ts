// Writes src/node/import/retail.json from checkouts of pret/pokecrystal and pret/pokegold that have been built:
//   npx tsx scripts/retail/main.ts POKECRYSTAL POKEGOLD
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOfList, readLists } from '../../src/node/import/lists/read.js';
import { Game } from '../../src/node/import/game/game.js';
import { addressOf, type Place } from '../../src/node/import/game/places.js';
import { Symbols } from '../../src/node/import/game/symbols.js';
import { KIND_MARKS, maskedHash, type Reference, type StoredFingerprint } from '../../src/node/import/retail.js';
import { BATTLE_SOURCES, NOT_BATTLE, OTHER_BATTLE_LABELS, READERS, TABLES } from './labels.js';
import { type Patch, readPatches } from './object-file.js';

interface Build {
  readonly folder: string;
  readonly game: Game;
  readonly patches: readonly Patch[];
}

function openBuild(folder: string, name: string, objects: readonly string[]): Build {
  const symbols = Symbols.parse(readFileSync(join(folder, `${name}.sym`), 'utf8'));
  const patches = objects.flatMap((file) => readPatches(readFileSync(join(folder, file)), symbols));
  return { folder, game: new Game(readFileSync(join(folder, `${name}.gbc`)), symbols), patches };
}

const crystal = openBuild(process.argv[2]!, 'pokecrystal', ['home.o', 'main.o']);
const gold = openBuild(process.argv[3]!, 'pokegold', ['home_gold.o', 'main_gold.o']);

const indices = new Map<string, number>();
const indexOf = (label: string): number => indices.get(label) ?? indices.set(label, indices.size).size - 1;

function labelsIn(path: string, pattern = /^\w+(?=:)/gm): string[] {
  if (!existsSync(path)) return [];
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => labelsIn(join(path, name), pattern));
  return readFileSync(path, 'utf8').match(pattern) ?? [];
}

function referenceOf({ game }: Build, name: string, length: number, { place, kind, label }: Patch): Reference {
  const start = game.place(name);
  const offset = place - start;
  const found = label === undefined || label.includes('Text') ? undefined : game.symbols.find(label);
  if (found === undefined || (kind === 'byte' && addressOf(found) < 0xff00)) return { offset, kind, plus: 0 };
  const [low, high] = game.bytes(place, 2) as unknown as [number, number];
  const value = { word: low | (high << 8), near: addressOf(place) + 1 + ((low << 24) >> 24), byte: 0xff00 | low }[kind];
  const isInside = found >= start && found < start + length;
  return { offset, kind, label: isInside ? name : label, plus: value - addressOf(isInside ? start : found) };
}

/** Whether the last instruction is `ret`, `jp hl`, `jp` or `jr`. */
const leaves = (code: Uint8Array): boolean =>
  code.at(-1) === 0xc9 || code.at(-1) === 0xe9 || code.at(-3) === 0xc3 || code.at(-2) === 0x18;

function fingerprint(build: Build, name: string): StoredFingerprint | null {
  const { game, patches } = build;
  const start = game.symbols.find(name);
  if (start === undefined) return null;
  let bytes = game.bytes(start, game.extent(name));
  // The last of a bank is followed by padding.
  if (game.symbols.namesAt(start + bytes.length).length === 0)
    bytes = bytes.subarray(0, bytes.findLastIndex(Boolean) + 1);
  const end = start + bytes.length;
  const references = patches
    .filter(({ place }) => place >= start && place < end)
    .sort((a, b) => a.place - b.place)
    .map((patch) => referenceOf(build, name, bytes.length, patch))
    .filter(({ kind, label }) => kind !== 'near' || label !== name);
  const stored = references.map(({ offset, kind, label, plus }) =>
    [offset, KIND_MARKS[kind], label && indexOf(label), plus > 0 ? `+${plus}` : plus || ''].join(''),
  );
  const found: StoredFingerprint = [bytes.length, maskedHash(bytes, references), stored.join(' ')];
  const [next] = game.symbols.namesAt(end);
  return next && !leaves(bytes) && !isTable(name) ? [found[0], found[1], found[2], indexOf(next)] : found;
}

const inSources = (sources: readonly string[], { folder } = crystal): string[] =>
  sources.flatMap((path) => labelsIn(join(folder, path)));
const tables = new Set(inSources(BATTLE_SOURCES.filter((path) => path.startsWith('data/'))));
const isTable = (name: string): boolean => tables.has(name) || /(Table|Pointers|Handlers|Items|Effects)$/.test(name);

const { game } = crystal;
const declared = [...inSources(BATTLE_SOURCES), ...OTHER_BATTLE_LABELS].filter((name) => game.symbols.find(name));
const unused = BATTLE_SOURCES.flatMap((path) => labelsIn(join(crystal.folder, path), /^\w+(?=:+ ; unreferenced)/gm));
const battleNames = new Map<Place, string>();
for (const name of declared)
  if (!NOT_BATTLE.test(name) && !READERS.includes(name) && !unused.includes(name))
    battleNames.set(game.place(name), name);

const battle = [...battleNames.values()].map((name) => [name, fingerprint(crystal, name)] as const);
const readers = READERS.map((name) => [name, fingerprint(crystal, name)] as const);
const goldsOwn = battle.flatMap(([name, crystals]) => {
  const golds = fingerprint(gold, name);
  return JSON.stringify(golds) === JSON.stringify(crystals) ? [] : [[name, golds] as const];
});
const nameAt = (place: Place, pattern = /./): string => game.symbols.namesAt(place).findLast((it) => pattern.test(it))!;
const groups = readFileSync(join(crystal.folder, 'data/trainers/party_pointers.asm'), 'utf8').match(/(?<=dw )\w+/g)!;
const lists = readFileSync(join(crystal.folder, 'data/moves/effects_pointers.asm'), 'utf8').match(/(?<=dw )\w+/g)!;
const effects = readLists(game).map((list, byte) => [lists[byte], hashOfList(list)]);

for (const name of [...declared, ...inSources(BATTLE_SOURCES, gold), ...READERS, ...TABLES, ...lists]) indexOf(name);
for (const name of TABLES) indexOf(nameAt(game.place(name) + game.extent(name)) ?? name);

const lines = (entries: readonly (readonly [string, unknown])[]): string =>
  `{\n${entries.map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`).join(',\n')}\n}`;
const parts = {
  labels: lines([...indices.keys()].map((label) => [label, game.symbols.find(label) ?? null])),
  battle: lines(battle),
  gold: lines(goldsOwn),
  readers: lines(readers),
  effects: JSON.stringify(effects),
  groups: JSON.stringify(groups),
};
const text = Object.entries(parts).map(([key, value]) => `"${key}":${value}`);
writeFileSync(new URL('../../src/node/import/retail.json', import.meta.url), `{\n${text.join(',\n')}\n}\n`);
