import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { NEUTRAL } from '../../src/values.js';
import { reportFailure } from '../core/checks.js';
import { PASSES } from '../cues.js';
import { END_OF_TURN } from '../order.js';
import { aimedStatusMove } from '../recipes.js';
import { believed } from '../story/ai/matchups.js';
import { among, DISMISS, isFaster, maybe } from '../story/ai/signs.js';

function callForEncore(turn: Gen2Turn): void {
  const { target } = turn;
  const last = target.lastMove;
  const slot = last && !last.traits.evadesEncore ? target.slotOf(last) : -1;
  if (turn.missed || slot < 0 || target.pp(slot) === 0 || target.encoreTurns > 0) return reportFailure(turn);
  target.encoreTurns = turn.secretTurns('encoreTurns', 3, 6);
  // Quirk: if the target has had its turn, the slot that it last chose goes on paying the PP.
  if (turn.userMovesFirst) {
    target.selectedSlot = slot;
    target.selectedMove = last;
  }
  turn.started(target, 'encore');
}

function countDown(turn: Gen2Turn, self: Battler): void {
  if (--self.encoreTurns > 0 && self.pp(self.selectedSlot) > 0) return;
  self.encoreTurns = 0;
  turn.ended(self, 'encore');
}

const PORTRAYALS: Portrayals = {
  encore: {
    lifetime: { keeps: 'move', viewerDropsOn: PASSES },
    start: { text: '{who} must repeat its last move.' },
    end: { text: '{who} may choose its moves again.' },
  },
};

// prettier-ignore
const isHarmlessRepeated = among(
  'Swords Dance', 'Whirlwind', 'Leer', 'Roar', 'Disable', 'Mist', 'Leech Seed', 'Growth', 'Poison Powder',
  'String Shot', 'Meditate', 'Agility', 'Teleport', 'Screech', 'Haze', 'Focus Energy', 'Dream Eater', 'Poison Gas',
  'Splash', 'Sharpen', 'Conversion', 'Super Fang', 'Substitute', 'Triple Kick', 'Spider Web', 'Mind Reader',
  'Flame Wheel', 'Aeroblast', 'Cotton Spore', 'Powder Snow',
);

const scoreEncore: Scoring = (turn) => {
  const { lastMove, lastSeenMove } = turn.target;
  if (!isFaster(turn)) return -3;
  if (!lastMove) return DISMISS;
  const tenths = lastMove.power > 0 ? believed(turn, lastMove.type, turn.user, lastMove) : NEUTRAL;
  if (tenths > 0 && tenths < NEUTRAL) return 0;
  return tenths === 0 || isHarmlessRepeated(lastSeenMove) ? maybe(turn, 186, 2) : -3;
};

export function encore(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'encoreTurns',
    scope: 'active',
    shownAs: 'encore',
    holds: 'secretTurns',
    longest: 6,
    hooks: { forceMove: ({ dex }, self) => self.lastMove ?? dex.struggle, endOfTurn: countDown },
    order: { endOfTurn: END_OF_TURN.encore },
  });

  host.registerEffectCommand('encore', {
    doc: 'Makes the target repeat its last move for three to six turns.',
    run: callForEncore,
  });
  host.registerMoveEffect(0x5a, aimedStatusMove('encore'), { name: 'encore' });
  host.portray(PORTRAYALS);
  host.registerScoring('encore', scoreEncore);
}
