// What the engine itself keeps. `npm run generate` writes `generated.ts` from this and from what the game declares.

import { NEUTRAL } from '../data/dex.js';
import { MAX_MOVES } from '../data/member.js';
import { MAX_DAMAGE, MAX_TURN_LIMIT, type PerScope } from './declarations.js';
import type { Declaration } from './variables.js';

const flag = (name: string, doc?: string): Declaration => ({ name, doc, holds: 'flag' });
const count = (name: string, max: number, doc?: string): Declaration => ({ name, doc, holds: 'count', max });
const move = (name: string, doc?: string): Declaration => ({ name, doc, holds: 'move' });
const untilSwitch = (declaration: Declaration): Declaration => ({ ...declaration, lifetime: 'switch' });

/** Each gets a checked accessor, and a place in snapshots and saves. */
export const ENGINE_VARIABLES: PerScope<readonly Declaration[]> = {
  pokemon: [
    flag('seen', 'The foe has seen it on the field.'),
    flag('itemSeen', 'The foe has seen its item act.'),
    flag('abilitySeen', 'The foe has seen its ability act.'),
    count('movesSeen', 2 ** MAX_MOVES - 1, 'One bit for each move that the foe knows of, though its PP may be full.'),
  ],
  active: [
    untilSwitch(count('selectedSlot', MAX_MOVES - 1, 'The slot that pays for the selected move.')),
    untilSwitch(move('lastMove', 'The last move that it used.')),
    untilSwitch(move('lastSeenMove', "The last that its present foe saw it use. The foe's switch clears it too.")),
    move('selectedMove'),
    flag('calledMove', 'The selected move was called by another, so it costs no PP.'),
  ],
  side: [count('choice', 0xf, 'What the side chose for this turn.')],
  field: [
    count('weatherTurns', 0xff),
    count('damage', MAX_DAMAGE, 'The last damage worked out this turn.'),
    flag('critical', 'Stays set if the move that rolled it ends early.'),
    count('turn', MAX_TURN_LIMIT),
    { ...count('turnLimit', MAX_TURN_LIMIT), min: 1 },
    { name: 'result', holds: [undefined, 'p1', 'p2', 'tie'] },
    { name: 'endReason', holds: [undefined, 'knockout', 'turnLimit', 'caught', 'fled'] },
    count('firstSide', 1, 'The side that acts first this turn.'),
    {
      name: 'pause',
      holds: ['', 'replacement', 'batonPass', 'uTurn', 'shift', 'cornered'],
      doc: 'Why the turn waits for a switch.',
    },
    count('resumeAt', 0xffff, "After a replacement, the next stage between turns; after a move's, the commands left."),
    flag('playerLeads', "In a story battle, the player's place in the turn comes first, whoever counts as first."),
    count('pausedSide', 1, 'The side whose move has paused.'),
  ],
};

/** A TypeScript type, and the source of the first value. One with no first value is given to the constructor. */
export type Cell = readonly [type: string, first?: string];

const NUMBER: Cell = ['number', '0'];

/** Storage that is copied and compared with the rest, but whose accessors are written by hand. */
export const ENGINE_CELLS: PerScope<Readonly<Record<string, Cell>>> = {
  pokemon: {
    _hp: NUMBER,
    ppBytes: NUMBER,
    _item: ['Item | undefined', 'undefined'],
    _profile: ['Profile'],
    ailment: ['StatusRule'],
  },
  active: {
    attack: NUMBER,
    defense: NUMBER,
    speed: NUMBER,
    spAttack: NUMBER,
    spDefense: NUMBER,
    stageNibbles: NUMBER,
    ppBytes: NUMBER,
    form: ['Profile'],
  },
  side: { legal: NUMBER, _bench: NUMBER, spent: ['string', "''"] },
  field: { _weather: ['string', "''"] },
};

export interface WorkingValue {
  readonly type: 'number' | 'boolean' | 'Move' | 'Type';
  /** The source of its value as a move starts. `move` is that move. */
  readonly first: string;
  readonly doc?: string;
}

const figure = (first: string | number, doc?: string): WorkingValue => ({ type: 'number', first: `${first}`, doc });
const fact = (doc?: string): WorkingValue => ({ type: 'boolean', first: 'false', doc });

/** One move's scratch values. They start afresh with each move, so they are no part of the battle's state. */
export const WORKING_VALUES: Readonly<Record<string, WorkingValue>> = {
  move: { type: 'Move', first: 'move' },
  type: { type: 'Type', first: 'move.type' },
  power: figure('move.power'),
  accuracy: figure('move.accuracyByte', 'Out of 256, with 255 for a sure hit.'),
  attack: figure(1, 'With `defense` and `level`, what `damageStats` gives the formula.'),
  defense: figure(1),
  level: figure(1),
  effectiveness: figure(NEUTRAL, 'The type multiplier in tenths.'),
  missed: fact(),
  effectFailed: fact("The side effect's roll failed."),
  blocked: fact('A `targeted` hook has blocked it, which is a miss too.'),
  lockedOn: fact('`checkHit` spent a sure aim.'),
  brokeSubstitute: fact(),
  hits: figure(0, 'Hits landed so far.'),
  hitsLeft: figure(0, 'Those that a multi-hit move has yet to try.'),
  origin: figure(0, '@internal One of `Origin`.'),
  place: figure('move.entry', "@internal The next step's place in the program."),
  jumps: figure(0, '@internal'),
};
