import { Game, refuseGame } from './game/game.js';
import { BANK_SIZE } from './game/places.js';
import { Symbols } from './game/symbols.js';
import { RETAIL } from './retail.js';
import { learnRenames, retailShare } from './routines.js';

const HEADER = { start: 0x134, size: 0x148, checksum: 0x14d };
/** The first bytes of the picture that the console checks for. */
const LOGO = { start: 0x104, bytes: Buffer.from('ceed6666', 'hex') };
/** A randomizer changes a few routines in place. Any edit to the source moves most of a bank's. */
const MIN_RETAIL_SHARE = 0.9;

/** Labels that only another engine has, and what they tell of it. */
const OTHER_ENGINES: readonly (readonly [labels: readonly string[], reason: string])[] = [
  [['GetPokemonIndexFromID', 'GetMoveIndexFromID', 'GetItemIndexFromID'], 'has 16-bit ids'],
  [
    ['wPartyMon1ExtSpecies', 'wPartyMon1Personality', 'wPartyMon1EVs'],
    'has forms, natures or EVs, as Polished Crystal has',
  ],
];

function checkHeader(rom: Buffer): void {
  const sum = rom.subarray(HEADER.start, HEADER.checksum).reduce((total, byte) => total - byte - 1, 0);
  const hasLogo = LOGO.bytes.equals(rom.subarray(LOGO.start, LOGO.start + LOGO.bytes.length));
  if (!hasLogo || rom[HEADER.checksum] !== (sum & 0xff))
    refuseGame('it is not a Game Boy game. Give the built .gbc file, not a patch, a save or an archive.');
  const size = (2 * BANK_SIZE) << Math.min(rom[HEADER.size]!, 8);
  if (rom.length < size)
    refuseGame(`it is cut short: it has ${rom.length} of the ${size} bytes that its header states.`);
}

function withRetailLayout(rom: Buffer): Game {
  const labels = Object.entries(RETAIL.labels).filter((label): label is [string, number] => label[1] !== null);
  const game = new Game(rom, new Symbols(labels));
  if (retailShare(game, 'readers') === 1 && retailShare(game, 'battle') >= MIN_RETAIL_SHARE) return game;
  return refuseGame(
    'it is not laid out as English Crystal is, so it needs the .sym file that its build wrote. Put that beside it under the same name, or give it with --sym.',
  );
}

/** Symbols from another build would have routines start in the middle of others. */
function checkSymbolsFit(game: Game): void {
  const tables = { MoveEffectsPointers: 'MoveEffects', BattleCommandPointers: 'GetMoveData' };
  for (const [table, target] of Object.entries(tables)) {
    const count = Math.min(game.count(table, 2), RETAIL.effects.length);
    const places = Array.from({ length: count }, (_, index) => game.pointer(table, index, 2, game.place(target) >> 16));
    if (count === 0 || places.filter((place) => game.symbols.namesAt(place).length === 0).length > count / 50)
      refuseGame('its symbols are from another build. Use the .sym file that was written with this very game.');
  }
}

/** Checks that a file is a game that can be read, with the text of its symbol file if it has one. */
export function openGame(rom: Buffer, symbolText: string | undefined): Game {
  checkHeader(rom);
  if (symbolText === undefined) return withRetailLayout(rom);
  const game = new Game(rom, Symbols.parse(symbolText));
  if (game.symbols.size === 0)
    refuseGame('its symbol file has no labels. Use the .sym file that rgblink writes with -n.');
  for (const [labels, reason] of OTHER_ENGINES) {
    if (labels.some((label) => game.symbols.find(label) !== undefined))
      refuseGame(
        `it ${reason}, so its engine is not Crystal's or Gold's, and no mod made of its data would play as it does.`,
      );
  }
  checkSymbolsFit(game);
  learnRenames(game);
  return game;
}
