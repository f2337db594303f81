// What the engine itself keeps. `npm run generate` writes `generated.ts` from this and from what the game declares.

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
    flag('playerLeads', "While a story turn is paused, the player's place comes first, whoever counts as first."),
    count('pausedSide', 1, 'The side whose move has paused.'),
  ],
};
