import type { Game } from './game/game.js';
import { addressOf, BANK_SIZE, bankOf, isInRom, type Place, placeOf, romPlace, ROM_END } from './game/places.js';
import { type Fingerprint, maskedHash, type Reference, RETAIL_ROUTINES, type RetailRoutines } from './retail.js';

/** Labels that pokecrystal has renamed, and that a fingerprint may not find. */
const FORMER_NAMES = {
  BattleCommand_CheckRollout: 'BattleCommand_CheckCurl',
  BattleCommand_Dummy_SkipToTrapTarget: 'BattleCommand_Unused3C',
  BattleCommand_Dummy_Swagger: 'BattleCommand_Unused5D',
  wNamedObjectIndex: 'wNamedObjectIndexBuffer',
};
/** Shorter routines are too much alike to be known by their bytes. */
const MIN_DISTINCT_LENGTH = 4;
/** `call` and `jp`, with and without a condition, and `ld hl`. */
const TAKES_ADDRESS = new Set([0xcd, 0xc4, 0xcc, 0xd4, 0xdc, 0xc3, 0xc2, 0xca, 0xd2, 0xda, 0x21]);
const LOAD_A = 0x3e;
const MAX_NEW_ROUTINES = 500;

function hasShape(game: Game, place: Place, { length, hash, references }: Fingerprint): boolean {
  return isInRom(place) && maskedHash(game.bytes(place, length), references) === hash;
}

/** The address of the label that a reference of the routine at this place leads to. */
function targetOf(game: Game, place: Place, { offset, kind, plus }: Reference): number {
  const [low = 0, high = 0] = game.bytes(place + offset, 2);
  const distance = (low << 24) >> 24;
  const value = { word: low | (high << 8), near: addressOf(place) + offset + 1 + distance, byte: 0xff00 | low }[kind];
  return (value - plus) & 0xffff;
}

/** A label that this game lacks has been renamed, and so says nothing against a match. */
function matches(game: Game, place: Place, fingerprint: Fingerprint | null | undefined): boolean {
  if (!fingerprint || !hasShape(game, place, fingerprint)) return false;
  const isAt = (label: string | undefined, address: number): boolean =>
    addressOf((label && game.symbols.find(label)) || address) === address;
  return (
    fingerprint.references.every((reference) => isAt(reference.label, targetOf(game, place, reference))) &&
    isAt(fingerprint.next, addressOf(place) + fingerprint.length)
  );
}

/** Whether a routine that an import calls, or one of the battle's, is Crystal's own. */
export function isRetail(game: Game, name: string, retail = RETAIL_ROUTINES): boolean {
  const place = game.symbols.find(name);
  return place !== undefined && matches(game, place, retail.battle.get(name) ?? retail.readers.get(name));
}

export function retailShare(game: Game, part: 'battle' | 'readers'): number {
  const names = [...RETAIL_ROUTINES[part].keys()];
  return names.filter((name) => isRetail(game, name)).length / names.length;
}

type Known = readonly (readonly [name: string, fingerprint: Fingerprint])[];

/** A routine with the retail one's bytes uses the same RAM and routines in the same places. */
function learnFromUses(game: Game, known: Known, retail: RetailRoutines): void {
  const { symbols } = game;
  for (const [name, fingerprint] of known) {
    const place = symbols.find(name);
    if (place === undefined || !hasShape(game, place, fingerprint)) continue;
    for (const reference of fingerprint.references) {
      const { label } = reference;
      if (label === undefined || symbols.find(label) !== undefined) continue;
      const address = targetOf(game, place, reference);
      const near = romPlace(bankOf(place), address);
      if (address >= ROM_END) symbols.alias(label, placeOf(bankOf(retail.labels.get(label) ?? 0), address));
      else if (symbols.namesAt(near).length > 0) symbols.alias(label, near);
    }
  }
}

function learnFromBytes(game: Game, known: Known, retail: RetailRoutines): void {
  const { symbols } = game;
  const byLength = new Map<number, Place[]>();
  for (const place of symbols.romPlaces()) {
    const length = symbols.extent(place);
    if (!byLength.get(length)?.push(place)) byLength.set(length, [place]);
  }
  for (const [name, fingerprint] of known) {
    if (symbols.find(name) !== undefined || fingerprint.length < MIN_DISTINCT_LENGTH) continue;
    const isIt = (place: Place): boolean =>
      !symbols.namesAt(place).some((it) => retail.labels.has(it)) && matches(game, place, fingerprint);
    const place = byLength.get(fingerprint.length)?.find(isIt);
    if (place !== undefined) symbols.alias(name, place);
  }
}

/** A hack has the labels of the day that it left pokecrystal, which has since renamed hundreds. */
export function learnRenames(game: Game, retail = RETAIL_ROUTINES): void {
  const { symbols } = game;
  for (const [name, former] of Object.entries(FORMER_NAMES)) {
    const place = symbols.find(former);
    if (place !== undefined && symbols.find(name) === undefined) symbols.alias(name, place);
  }
  const known = [...retail.battle, ...retail.gold, ...retail.readers].filter(
    (it): it is [string, Fingerprint] => !!it[1],
  );
  // Uses come first, since they tell apart routines that differ only in the RAM that they use.
  for (const learn of [learnFromUses, learnFromBytes, learnFromUses]) learn(game, known, retail);
}

/** The labelled places that a routine may call or read, or that a table may point to. */
function usedBy(game: Game, place: Place, isTable: boolean): Place[] {
  const bytes = game.bytes(place, game.symbols.extent(place));
  const used: Place[] = [];
  for (let at = 0; at + 1 < bytes.length; at++) {
    const address = bytes[at]! | (bytes[at + 1]! << 8);
    if (address < BANK_SIZE || address >= ROM_END || !(isTable || TAKES_ADDRESS.has(bytes[at - 1]!))) continue;
    // A call to another bank has its number just before or after.
    const banks = [at - 3, at + 2].flatMap((load) => (bytes[load] === LOAD_A ? [bytes[load + 1]!] : []));
    const found = [...banks, bankOf(place)].map((bank) => placeOf(bank, address));
    used.push(...found.filter((it) => game.symbols.namesAt(it).length > 0).slice(0, 1));
  }
  return used;
}

/** What the changed routines lead to that the retail game's battles have no use for, text aside. */
function newRoutines(game: Game, changed: readonly string[], retail: RetailRoutines): string[] {
  const { symbols } = game;
  const found = new Set<Place>();
  const add = (places: readonly Place[]): void => {
    for (const place of places) {
      const isKnown = symbols.namesAt(place).some((name) => retail.labels.has(name) || name.includes('Text'));
      if (!isKnown && found.size < MAX_NEW_ROUTINES) found.add(place);
    }
  };
  add(symbols.romPlaces().filter((place) => /^(BattleCommand|AI)_/.test(symbols.namesAt(place)[0]!)));
  for (const name of changed) add(usedBy(game, game.place(name), /(Table|Pointers|Handlers|Items)$/.test(name)));
  for (const place of found) add(usedBy(game, place, false).filter((used) => bankOf(used) === bankOf(place)));
  return [...found].map((place) => symbols.namesAt(place)[0]!);
}

/** Lists the battle's routines that are not the retail game's. */
export function compareRoutines(game: Game, retail = RETAIL_ROUTINES): void {
  const changed: string[] = [];
  const isLikeGold = (name: string): boolean => {
    const place = game.symbols.find(name);
    return place === undefined ? retail.gold.get(name) === null : matches(game, place, retail.gold.get(name));
  };
  const unlike = [...retail.battle.keys()].filter((name) => !isRetail(game, name, retail));
  const isGold = unlike.filter(isLikeGold).length > retail.gold.size / 2;
  if (isGold) game.omit('routine', "Gold and Silver's battle engine", "played as Crystal's");
  for (const name of unlike) {
    const place = game.symbols.find(name);
    if (isGold && isLikeGold(name)) continue;
    if (place !== undefined) changed.push(name);
    game.omit('routine', name, place === undefined ? 'removed' : 'changed');
  }
  for (const name of newRoutines(game, changed, retail)) game.omit('routine', name, 'new');
}
