import { MAX_MOVES, MAX_PARTY } from '../data/member.js';
import * as is from './field-types.js';

export const SIDES = [0, 1] as const;
export const STATS = ['attack', 'defense', 'speed', 'spAttack', 'spDefense'] as const;
export const STAGES = [...STATS, 'accuracy', 'evasion'] as const;
export const STATUSES = ['', 'slp', 'psn', 'brn', 'frz', 'par'] as const;
export const WEATHERS = ['', 'rain', 'sun', 'sand'] as const;

export type Stat = (typeof STATS)[number];
export type Stage = (typeof STAGES)[number];
export type Status = (typeof STATUSES)[number];
export type Weather = (typeof WEATHERS)[number];
export type SideIndex = (typeof SIDES)[number];
export type Result = 'p1' | 'p2' | 'tie';
export type EndReason = 'knockout' | 'turnLimit';

export const MAX_STAGE = 6;
export const MAX_STAT = 999;
export const MAX_DAMAGE = 0xffff;
export const MAX_TURN_LIMIT = 1_000_000_000;
const BYTE = 0xff;
const WORD = is.integer(-(2 ** 31), 2 ** 31 - 1);

export const POKEMON_FIELDS = {
  hp: is.manual(is.integer(0, MAX_DAMAGE)),
  status: is.oneOf<Status>(STATUSES),
  sleepTurns: is.countdown(),
  item: is.item(),
  pp: is.manual(is.bytes()),
  /** The foe has seen it on the field. */
  seen: is.unwatched(is.flag()),
  /** The foe has seen its item act. */
  itemSeen: is.unwatched(is.flag()),
  /** One bit for each of its moves that the foe knows of, though its PP may be full. */
  movesSeen: is.integer(0, 2 ** MAX_MOVES - 1),
};

/** The Pokémon's own as it enters, and replaced by Transform. See `form.ts`. */
const FORM_FIELDS = {
  species: is.species(),
  types: is.listOf(is.type(), 2),
  dvs: is.dvs(),
  moves: is.listOf(is.move(), MAX_MOVES),
  /** Before stages and status. */
  rawStats: is.recordOf(is.integer(1, MAX_STAT), STATS),
  /** As the game last worked them out, which is not always what the stages and status now call for. */
  stats: is.recordOf(is.integer(1, MAX_STAT), STATS),
};

/** Cleared by any switch. */
export const SWITCH_FIELDS = {
  selectedSlot: is.integer(0, MAX_MOVES - 1),
  /** What Encore repeats. */
  lastMove: is.move(),
  /** What the foe's Counter, Disable or Mirror Move sees. The foe's switch clears it too. */
  lastSeenMove: is.move(),
};

/** Cleared by any switch, Baton Pass included. */
export const UNPASSED_FIELDS = {
  attract: is.flag(),
  disableTurns: is.countdown(),
  disabledSlot: is.counter(MAX_MOVES - 1),
  encoreTurns: is.countdown(),
  transform: is.flag(),
  wrapTurns: is.countdown(),
};

/** Cleared by a switch, but carried by Baton Pass. */
export const PASSED_FIELDS = {
  stages: is.recordOf(is.counter(MAX_STAGE, -MAX_STAGE), STAGES),
  bideTurns: is.countdown(),
  bideDamage: is.counter(MAX_DAMAGE),
  charging: is.flag(),
  confusion: is.flag(),
  curse: is.flag(),
  defenseCurl: is.flag(),
  destinyBond: is.flag(),
  endure: is.flag(),
  flinch: is.flag(),
  focusEnergy: is.flag(),
  foresight: is.flag(),
  furyCutterHits: is.counter(BYTE),
  hiding: is.oneOf(['', 'flying', 'underground']),
  /** Between the hits of one move. A missed Beat Up can leave it set. */
  inLoop: is.flag(),
  leechSeed: is.flag(),
  /** On the Pokémon that was aimed at. */
  lockOn: is.flag(),
  /** On the trapper. */
  meanLook: is.flag(),
  minimized: is.flag(),
  mist: is.flag(),
  nightmare: is.flag(),
  perishTurns: is.counter(BYTE),
  protect: is.flag(),
  protectStreak: is.counter(BYTE),
  rage: is.flag(),
  rageHits: is.counter(BYTE),
  rampageTurns: is.countdown(),
  recharge: is.flag(),
  rolloutHits: is.counter(BYTE),
  /** The substitute's HP. */
  substitute: is.counter(MAX_DAMAGE),
  /** Poison and burn damage grows each turn. */
  toxic: is.flag(),
};

/** No switch clears these. */
export const SLOT_FIELDS = {
  slot: is.manual(is.integer(0, MAX_PARTY - 1)),
  pp: is.manual(is.bytes()),
  selectedMove: is.move(),
  /** The selected move was called by another, so it costs no PP. */
  calledMove: is.unwatched(is.flag()),
  /** The foe began Bide this turn, which erases the selected move's effect until the move starts. */
  effectErased: is.flag(),
  confusionTurns: is.countdown(),
  toxicTurns: is.integer(0, BYTE),
  justFrozen: is.flag(),
  wrapMove: is.move(),
};

export const ACTIVE_FIELDS = { ...FORM_FIELDS, ...SWITCH_FIELDS, ...UNPASSED_FIELDS, ...PASSED_FIELDS, ...SLOT_FIELDS };

/** The conditions that the list of legal choices depends on. */
export const RESTRAINTS: readonly string[] = [
  'bideTurns',
  'charging',
  'disableTurns',
  'encoreTurns',
  'meanLook',
  'rampageTurns',
  'recharge',
  'rolloutHits',
  'wrapTurns',
] satisfies (keyof typeof ACTIVE_FIELDS)[];

export const SIDE_FIELDS = {
  lightScreen: is.counter(BYTE),
  reflect: is.counter(BYTE),
  safeguard: is.counter(BYTE),
  spikes: is.flag(),
  futureTurns: is.counter(BYTE),
  futureDamage: is.integer(0, MAX_DAMAGE),
  futureMove: is.move(),
  /** What the side chose for this turn. */
  choice: is.integer(0, 0xf),
  /** One bit for each choice that is open to it now. */
  legal: is.manual(is.integer(0, 0xfff)),
};

export const FIELD_FIELDS = {
  weather: is.oneOf<Weather>(WEATHERS),
  weatherTurns: is.integer(0, BYTE),
  /** The last damage worked out this turn, which Counter returns. */
  damage: is.integer(0, MAX_DAMAGE),
  /** Stays set if the move that rolled it ends early. */
  critical: is.unwatched(is.flag()),

  turn: is.integer(0, MAX_TURN_LIMIT),
  turnLimit: is.integer(1, MAX_TURN_LIMIT),
  result: is.unwatched(is.oneOf<Result | undefined>([undefined, 'p1', 'p2', 'tie'])),
  endReason: is.unwatched(is.oneOf<EndReason | undefined>([undefined, 'knockout', 'turnLimit'])),
  /** The side that acts first this turn. */
  firstSide: is.integer(0, 1),
  /** Why the turn has stopped for a switch choice, if it has. */
  pause: is.unwatched(is.oneOf(['', 'replacement', 'batonPass', 'uTurn'])),
  /** After a replacement, the next stage between turns. After a move's switch, how many of its commands remain. */
  resumeAt: is.integer(0, 0xffff),
  /** The side whose move has paused. */
  pausedSide: is.integer(0, 1),
  generator: is.listOf(WORD, 4),
};

export const DECLARATIONS = { pokemon: POKEMON_FIELDS, active: ACTIVE_FIELDS, side: SIDE_FIELDS, field: FIELD_FIELDS };
