// A tiny game with pokecrystal's labels, and routines and a party format of its own.
import { join } from 'node:path';
import { scratch } from '../support/cli.js';
import { assemble } from './assemble.js';

export const [NORMAL, GHOST, FIRE, FAIRY] = [0, 1, 2, 3];
export const [POUND, SING, EMBER, OWN_MOVE] = [1, 2, 3, 4];
export const [BULBASAUR, IVYSAUR] = [1, 2];

const text = (name) =>
  `db ${[...name]
    .map((it) => (it === ' ' ? 0x7f : it.charCodeAt(0) + 0x3f))
    .concat(0x50)
    .join()}`;
const names = (list) => list.map((name) => `${text(name)}; ds ${15 - name.length}`).join(';');
const lookUp = (table, first) =>
  `ld a,[wNamedObjectIndex]; sub ${first}; ld hl,${table}; ld bc,16; ld de,wStringBuffer1; jp CopyRow`;

const OPENING = 'CheckObedience UsedMoveText DoTurn';
const STRIKE = 'Critical DamageStats DamageCalc Stab DamageVariation CheckHit';
const LANDING = 'MoveAnim FailureText ApplyDamage CriticalText SuperEffectiveText';
export const hit = (extra = '') => `${OPENING} ${STRIKE} ${LANDING} ${extra} CheckFaint BuildOpponentRage HeldFlinch`;

export const member = (species, level, { item = 0, moves = [POUND], dvs = 0x9a77, statExp = 0, happiness = 70 } = {}) =>
  `db ${[species, item, ...[...moves, 0, 0, 0].slice(0, 4), 0, 0, 0, 0, 0, statExp, ...Array(9).fill(0), dvs >> 8, dvs & 0xff, 0, 0, 0, 0, happiness, 0, 0, 0, level]}`;

/** An entry is a name, the address of a byte to count the bits of, and a party for each count. */
export const trainer = (name, parties, by = 'wNothing') => ({ name, parties, by });

const TOY = {
  types: ['NORMAL', 'GHOST', 'FIRE'],
  chart: [NORMAL, GHOST, 0],
  firstSpecial: FIRE,
  lists: { NormalHit: hit(), DoSleep: `${OPENING} CheckHit CheckSafeguard SleepTarget` },
  /** Its effect, power, type, accuracy, PP and chance. */
  moves: { POUND: [0, 40, NORMAL, 255, 35, 0], SING: [1, 0, NORMAL, 140, 15, 0], EMBER: [0, 40, FIRE, 255, 25, 0] },
  species: {
    BULBASAUR: {
      stats: [45, 49, 49, 45, 65, 65],
      types: [NORMAL, NORMAL],
      evolutions: [1, 16, IVYSAUR],
      learnset: [1, POUND],
    },
    IVYSAUR: { stats: [60, 62, 63, 60, 80, 80], types: [NORMAL, GHOST], evolutions: [], learnset: [1, POUND] },
  },
  /** Its held effect and strength. */
  items: { 'MASTER BALL': [0, 0], LEFTOVERS: [3, 10] },
  groups: {
    FalknerGroup: [trainer('FALKNER', [[member(BULBASAUR, 7)]])],
    WhitneyGroup: [trainer('WHITNEY', [[member(IVYSAUR, 18)]])],
  },
  /** Items, money, AI and habits. */
  attributes: [0, 0, 25, 0x13, 0, 0x44, 0],
  saveGap: 0,
  extra: '',
};

const recordLabels = (name) =>
  `${name}: ds 1; ${name}Item: ds 1; ${name}Moves: ds 6; ${name}Exp: ds 3; ${name}StatExp: ds 10; ${name}DVs: ds 2; ${name}PP: ds 4
   ${name}Happiness: ds 4; ${name}Level: ds 1; ${name}Status: ds 2; ${name}HP: ds 2; ${name}MaxHP: ds 12`;
const copyLabels = (prefix, gap) =>
  `${prefix}Options: ds 8; ${prefix}CheckValue1: ds 1; ${prefix}GameData: ${prefix}PlayerData: ds ${40 + gap}; ${prefix}PokemonData: ds 430
   ${prefix}GameDataEnd: ${prefix}Checksum: ds 2; ${prefix}CheckValue2:`;

export function toyGame(change = () => {}) {
  const toy = structuredClone(TOY);
  change(toy);
  const commands = [...new Set(Object.values(toy.lists).join(' ').match(/\w+/g))];
  const species = Object.values(toy.species);
  const groups = Object.entries(toy.groups);
  const entry = ({ name, parties, by }, end) =>
    `${names([name])}; dw ${end}, ${by}; ${parties.map((party) => `db ${party.length}; ${party.join(';')}; ds ${32 * (6 - party.length)}`).join(';')}`;
  let entries = 0;
  return assemble(`
    section 0,0x200
    Skip: and a; ret z; add hl,bc; dec a; jr Skip
    CopyRow: call Skip
    Copy: ld a,[hl+]; ld [de],a; inc de; dec c; jr nz,Copy; ret
    Follow: ld a,[hl+]; ld h,[hl]; ld l,a; ret
    GetTypeName: ${lookUp('TypeTexts', 0)}
    GetMoveName: ${lookUp('MoveTexts', 1)}
    GetPokemonName: ${lookUp('SpeciesTexts', 1)}
    GetItemName: ld a,[wNamedObjectIndex]; cp ${Object.keys(toy.items).length + 1}; jr c,.item; ld a,0x50; ld [wStringBuffer1],a; ret
    .item: ${lookUp('ItemTexts', 1)}
    GetTrainerClassName: ld hl,Title; ld bc,16; ld de,wStringBuffer1; jp Copy
    GetBaseData: ld a,[wCurSpecies]; dec a; ld hl,BaseData; ld bc,16; ld de,wCurBaseData; jp CopyRow
    GetMoveData: ld hl,Moves; ld bc,7; jp CopyRow
    GetItemHeldEffect: ld a,b; dec a; ld hl,ItemAttributes; ld bc,2; call Skip; ld b,[hl]; inc hl; ld c,[hl]; ret
    GetTrainerDVs: ld bc,0x9a77; ret
    PlayerAttackDamage: ld a,[wPlayerMoveStruct+3]; cp ${toy.firstSpecial}; ld hl,wPlayerAttack+1; jr c,.take; ld hl,wPlayerSpAtk+1
    .take: ld b,[hl]; ret
    FillMoves: ld a,[wCurPartySpecies]; dec a; ld hl,EvosAttacksPointers; ld bc,2; call Skip; call Follow
    .evolution: ld a,[hl+]; and a; jr nz,.evolution
    .move: ld a,[hl+]; and a; ret z; ld a,[hl+]; ld [de],a; inc de; jr .move
    FindTrainer: push bc; ld a,c; dec a; ld hl,TrainerGroups; ld bc,2; call Skip; call Follow; pop bc; ld a,2; ld [0x2000],a
    .next: dec b; ret z; ld de,16; add hl,de; call Follow; jr .next
    GetTrainerName: call FindTrainer; ld c,16; ld de,wStringBuffer1; jp Copy
    ReadTrainerParty: ld a,[wOtherTrainerID]; ld b,a; ld a,[wOtherTrainerClass]; ld c,a; call FindTrainer
      ld de,18; add hl,de; ld e,[hl]; inc hl; ld d,[hl]; inc hl; ld a,[de]; ld bc,193
    .bit: srl a; jr nc,.clear; add hl,bc
    .clear: and a; jr nz,.bit
      ld a,[hl+]; ld [wOTPartyCount],a; ld b,a; ld de,wOTPartyMon1
    .member: ld c,32; call Copy; ld a,e; add 16; ld e,a; ld a,d; adc 0; ld d,a; dec b; jr nz,.member; ret
    wNothing: db 0
    ${commands.map((name) => `BattleCommand_${name}: ret`).join(';')}
    BattleCommandPointers: dw ${commands.map((name) => `BattleCommand_${name}`)}
    MoveEffectsPointers: dw ${Object.keys(toy.lists)}
    MoveEffects: ${Object.entries(toy.lists)
      .map(([label, list]) => `${label}: db ${list.match(/\w+/g).map((name) => commands.indexOf(name) + 1)},255`)
      .join(';')}
    Title: ${names(['LEADER'])}
    TypeNames: dw ${toy.types.map(() => 'TypeTexts')}
    TypeTexts: ${names(toy.types)}
    MoveTexts: ${names(Object.keys(toy.moves))}
    SpeciesTexts: ${names(Object.keys(toy.species))}
    ItemTexts: ${names(Object.keys(toy.items))}
    Moves: ${Object.values(toy.moves)
      .map((move, index) => `db ${index + 1},${move}`)
      .join(';')}
    BaseData: ${species.map(({ stats, types }) => `db ${stats},${types},45,64,0,0,31,3,1,0`).join(';')}
    EvosAttacksPointers: dw ${species.map((_, index) => `Evos${index}`)}
    ${species.map(({ evolutions, learnset }, index) => `Evos${index}: db ${[...evolutions, 0, ...learnset, 0]}`).join(';')}
    ItemAttributes: db ${Object.values(toy.items)}
    TypeMatchups: db ${toy.chart},255
    TypeBoostItems: db 58,${FIRE},255
    TMHMMoves: db ${EMBER},0
    CriticalHitMoves: db ${EMBER},255
    TrainerClassAttributes: ${groups.map(() => `db ${toy.attributes}`).join(';')}
    TrainerGroups: dw ${groups.map(([label]) => label)}
    ${toy.extra}
    section 2,0x4000
    ${groups.map(([label, list]) => `${label}: ${list.map((it) => `${entry(it, `.end${++entries}`)}; .end${entries}:`).join(';')}`).join(';')}
    section 0,0xb200; ${copyLabels('sBackup', toy.saveGap)}
    section 1,0xa000; ${copyLabels('s', toy.saveGap)}
    section 0,0xc000
    wNamedObjectIndex: ds 1; wCurSpecies: ds 1; wCurPartySpecies: ds 1; wCurPartyLevel: ds 1; wStringBuffer1: ds 20
    wCurBaseData: wBaseHP: ds 6; wBaseType1: ds 2; wBaseCatchRate: ds 1; wBaseExp: ds 1; wBaseItem1: ds 2; wBaseGender: ds 1
    wBaseGrowthRate: ds 1; wBaseTMHM: ds 2; wCurBaseDataEnd: wPlayerMoveStruct: ds 7
    wBattleMonAttack: ds 2; wBattleMonSpclAtk: ds 2; wPlayerAttack: ds 2; wPlayerSpAtk: ds 2
    wOtherTrainerClass: ds 1; wOtherTrainerID: ds 1; wHardMode: ds 1; wOTPartyCount: ds 1
    ${recordLabels('wOTPartyMon1')}; wOTPartyMon2: ds 240; wOTPartyMonNicknames: ds 66
    wPlayerData: wPlayerID: ds ${2 + toy.saveGap}; wJohtoBadges: ds 2; wNumItems: ds 1; wItems: ds 35
    wPokemonData: wPartyCount: ds 8; ${recordLabels('wPartyMon1')}; wPartyMon2: ds 372; wPartyMonNicknamesEnd:
    section 0,0xff80; hROMBank:
  `);
}

/** A folder with the game and its symbols, and where its mod is to go. */
export function toyFiles(change) {
  const { rom, sym } = toyGame(change);
  const folder = scratch({ 'toy.gbc': rom, 'toy.sym': sym });
  return { rom, sym, folder, game: join(folder, 'toy.gbc'), out: join(folder, 'toy') };
}
