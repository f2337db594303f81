import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring, Type } from 'gen2vm';
import { NEUTRAL } from '../../src/values.js';
import { MOVE_SLOTS, reportFailure } from '../core/checks.js';
import { matchupTenths } from '../core/type-effect.js';
import { aimedStatusMove, statusMove } from '../recipes.js';
import { maybe } from '../story/ai/signs.js';
import { markActor, NO_SUCH_TYPE } from '../story/leftover-flags.js';

/** Curse's type, which nothing can turn into or resist. */
const NO_TYPE = '???';

function become(turn: Gen2Turn, type: Type | undefined): void {
  if (!type) return reportFailure(turn);
  turn.user.setTypes(type);
  turn.events?.push({ type: 'typeChange', side: turn.user.side.index, types: Object.freeze([type.name]) });
}

function offersNewType(slot: number, { user }: Gen2Turn): boolean {
  const name = user.move(slot - 1)?.type.originalName;
  return name !== undefined && name !== NO_TYPE && !user.hasType(name);
}

function convertToOwnMove(turn: Gen2Turn): void {
  const slot = turn.pickFitting('conversion', MOVE_SLOTS, offersNewType);
  become(turn, slot === undefined ? undefined : turn.user.move(slot - 1)!.type);
}

function resistsLastMove(type: Type, { user, target }: Gen2Turn): boolean {
  return type.originalName !== NO_TYPE && matchupTenths(target.lastSeenMove!.type, type, user) < NEUTRAL;
}

function convertToResist(turn: Gen2Turn): void {
  const canConvert = !turn.missed && turn.target.lastSeenMove !== undefined;
  become(turn, canConvert ? turn.pickFitting('conversion2', turn.dex.type.all, resistsLastMove) : undefined);
}

const PORTRAYALS: Portrayals = {
  typeChange: {
    label: 'Type',
    lifetime: { keeps: 'detail', endsOn: [{ type: 'transform' }] },
    start: { text: "{who}'s type is now {detail}.", showdown: '-start|{who}|typechange|{detail}' },
    end: { showdown: '' },
  },
};

const scoreConversion2: Scoring = (turn) => {
  const { user, target, quirks } = turn;
  const last = target.lastMove;
  if (quirks.aiConversion2 && !last) {
    // Quirk: it weighs the player's last move only when there is none, and so looks up a type that does not exist.
    target.side.strayType = NO_SUCH_TYPE;
    markActor(turn, target);
    return 0;
  }
  const multiplier = last && !quirks.aiConversion2 ? turn.matchup(last.type, user) : 0;
  return multiplier < 1 ? maybe(turn, 231, -1) : multiplier > 1 ? maybe(turn, 128, 1) : 0;
};

export function conversion(host: Gen2ModHost): void {
  host.registerEffectCommand('conversion', {
    doc: 'Gives the user the type of one of its moves.',
    run: convertToOwnMove,
  });
  host.registerEffectCommand('conversion2', {
    doc: "Gives the user a type that resists the target's last move.",
    run: convertToResist,
  });
  host.registerMoveEffect(0x1e, statusMove('conversion'), { name: 'conversion' });
  host.registerMoveEffect(0x5d, aimedStatusMove('conversion2'), { name: 'conversion2' });
  host.portray(PORTRAYALS);
  host.registerScoring('conversion2', scoreConversion2);
}
