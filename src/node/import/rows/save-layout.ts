import { toId } from '../../../data/names.js';
import type { SaveCopy, SaveNumbers } from '../../../data/save-layout.js';
import { BOXED_SIZE, PARTY_SIZE, RECORD_OFFSETS } from '../../../teams/save/pokemon.js';
import type { Game } from '../game/game.js';
import { SAVE_START } from '../game/machine.js';
import { addressOf, bankOf } from '../game/places.js';
import type { Importing } from './changes.js';
import type { Ids } from './ids.js';

const SAVE_BANK_SIZE = 0x2000;
const MAX_BOXES = 32;
const NAME_SIZE = 11;
const LAST_EGG = 0xfe;
/** The labels of a party record's fields, by the names that the save's reader has for them. */
const RECORD_LABELS = {
  item: 'Item',
  moves: 'Moves',
  exp: 'Exp',
  statExp: 'StatExp',
  dvs: 'DVs',
  pp: 'PP',
  happiness: 'Happiness',
  level: 'Level',
  status: 'Status',
  hp: 'HP',
  stats: 'MaxHP',
};
const COPY_LABELS = ['Options', 'CheckValue1', 'CheckValue2', 'Checksum'];
/** Gold scatters its second copy. Each part is as long as it is in the first. */
const GOLD_PARTS = ['PlayerData1', 'PlayerData2', 'PlayerData3', 'CurMapData', 'PokemonData'];
const NEEDED = [
  ...COPY_LABELS.flatMap((label) => [`s${label}`, `sBackup${label}`]),
  ...['sGameData', 'sGameDataEnd', 'sPlayerData', 'sPokemonData', 'sBackupPokemonData'],
  ...['wPlayerData', 'wPokemonData', 'wPlayerID', 'wPartyCount', 'wPartyMon1', 'wPartyMon2'],
];

const offsetOf = (game: Game, label: string): number =>
  bankOf(game.place(label)) * SAVE_BANK_SIZE + addressOf(game.place(label)) - SAVE_START;

function hasRetailRecords({ symbols }: Game): boolean {
  const start = symbols.find('wPartyMon1')!;
  const isInPlace = ([field, label]: [string, string]): boolean =>
    symbols.find(`wPartyMon1${label}`) === start + RECORD_OFFSETS[field as keyof typeof RECORD_LABELS];
  return symbols.find('wPartyMon2') === start + PARTY_SIZE && Object.entries(RECORD_LABELS).every(isInPlace);
}

function copiesOf(game: Game, isGold: boolean): SaveCopy[] {
  const at = (label: string): number => offsetOf(game, label);
  const copy = (prefix: string, blocks: SaveCopy['blocks']): SaveCopy => ({
    options: at(`${prefix}Options`),
    checkValues: [at(`${prefix}CheckValue1`), at(`${prefix}CheckValue2`)],
    checksum: at(`${prefix}Checksum`),
    blocks,
  });
  const parts = isGold ? GOLD_PARTS : ['GameData'];
  const ends = [...parts.slice(1), 'GameDataEnd'].map((part) => at(`s${part}`));
  return [
    copy('s', [[at('sGameData'), at('sGameDataEnd') - at('sGameData')]]),
    copy(
      'sBackup',
      parts.map((part, index) => [at(`sBackup${part}`), ends[index]! - at(`s${part}`)]),
    ),
  ];
}

/** Hacks add pockets. Each has a count, `wNumBerries`, just before its list, `wBerries`. */
function pocketsOf({ symbols }: Game, start: number, length: number): number[] {
  const isPocket = (offset: number): boolean =>
    symbols
      .namesAt(start + offset)
      .some((label) => /^wNum(?!Key|PC)/.test(label) && symbols.find(label.replace('Num', '')) === start + offset + 1);
  return Array.from({ length }, (_, offset) => offset).filter(isPocket);
}

function boxesOf(game: Game): { boxes: number[]; boxSize?: number } {
  const labels = Array.from({ length: MAX_BOXES }, (_, box) => `sBox${box + 1}`);
  const boxes = labels.filter((label) => game.symbols.find(label) !== undefined).map((label) => offsetOf(game, label));
  const [box, first, names] = ['', 'Mon1', 'MonNicknames'].map((part) => game.symbols.find(`sBox1${part}`) ?? NaN);
  const boxSize = first! - box! - 2;
  if (names === first! + boxSize * (BOXED_SIZE + NAME_SIZE)) return { boxes, boxSize };
  game.omit('data', "a save's boxes", "they are in a format of the hack's own, so only its party is read");
  return { boxes: [] };
}

/** Those of the hack's numbers that are not their row's. */
const renumbered = (ids: Ids): SaveNumbers =>
  Object.fromEntries(ids.all.filter(({ id, row }) => row?.number !== id).map(({ id, name }) => [id, name]));

export function importSaveLayout({ game, names, changes }: Importing): void {
  const isGold = game.symbols.find('sBackupPlayerData1') !== undefined;
  const parts = isGold ? GOLD_PARTS.flatMap((part) => [`s${part}`, `sBackup${part}`]) : ['sBackupGameData'];
  if (!game.has('the layout of a save', ...NEEDED, ...parts)) return;
  if (!hasRetailRecords(game))
    return game.omit('data', 'the layout of a save', "its Pokémon are in a format of the hack's own");
  const within = (block: string, label: string): number =>
    offsetOf(game, `s${block}`) - offsetOf(game, 'sGameData') + game.address(label) - game.address(`w${block}`);
  const playerData = within('PlayerData', 'wPlayerData');
  const pockets = pocketsOf(game, game.place('wPlayerData'), within('PokemonData', 'wPokemonData') - playerData);
  const unused = [LAST_EGG, LAST_EGG - 1].filter((id) => !names.species.has(id));
  changes.derive('saveLayout', 'Imported game', isGold ? 'Gold' : 'Crystal', {
    copies: copiesOf(game, isGold),
    playerId: within('PlayerData', 'wPlayerID'),
    badges: within('PlayerData', 'wJohtoBadges'),
    pockets: pockets.map((offset) => playerData + offset),
    party: within('PokemonData', 'wPartyCount'),
    ...boxesOf(game),
    egg: unused.find((id) => toId(game.name('GetPokemonName', id)) === 'egg'),
    species: renumbered(names.species),
    moves: renumbered(names.move),
    items: renumbered(names.item),
  });
}
