import type { Badge, Battler, Gen2ModHost, Gen2Turn, Move, Portrayals } from 'gen2vm';
import { MAX_MOVES } from '../../src/values.js';
import { isAsleep, MOVE_SLOTS } from '../core/checks.js';
import { hitSelf } from '../status/confusion.js';
import { isContinuing } from './sides.js';

/** The highest level that obeys, for the best badge held. */
const LIMITS: readonly (readonly [Badge, number])[] = [
  ['Rising', 101],
  ['Storm', 70],
  ['Fog', 50],
  ['Hive', 30],
];
const LIMIT_WITHOUT_BADGES = 10;
const WHIMS = ['nap', 'selfHit', 'nothing'] as const;

function setLimit({ story }: Gen2Turn, { side }: Battler): void {
  const { badges, tradedSlots } = story!;
  if (tradedSlots === 0) return;
  side.obedienceLimit = LIMITS.find(([badge]) => badges.includes(badge))?.[1] ?? LIMIT_WITHOUT_BADGES;
}

function isOtherMove(slot: number, { user }: Gen2Turn): boolean {
  // Quirk: the bound is the height of the last menu shown, which under Encore is the battle menu's two rows.
  return slot - 1 !== user.selectedSlot && user.pp(slot - 1) > 0 && (user.encoreTurns === 0 || slot <= 2);
}

function useOtherMove(turn: Gen2Turn, self: Battler): boolean {
  const slot = self.disableTurns > 0 ? undefined : turn.pickFitting('disobedientMove', MOVE_SLOTS, isOtherMove);
  if (slot === undefined) return turn.cant('disobeys');
  turn.activated(self, 'disobeys');
  self.selectedSlot = slot - 1;
  self.selectedMove = self.move(slot - 1);
  return true;
}

function nap(turn: Gen2Turn, self: Battler): void {
  const turns = turn.secretTurns('napTurns', 1, 7);
  // Quirk: it takes the place of any other status.
  if (turn.setStatus(self, 'slp')) self.pokemon.sleepTurns = turns;
}

function idle(turn: Gen2Turn, self: Battler, excess: number): false {
  const whim = turn.pick('idles', WHIMS, [excess, excess, 256 - 2 * excess]);
  turn.cant('disobeys');
  if (whim === 'nap') nap(turn, self);
  else if (whim === 'selfHit') hitSelf(turn, self);
  return false;
}

function obey(turn: Gen2Turn, self: Battler, move: Move): boolean {
  const { level, side } = self;
  const limit = side.obedienceLimit;
  if (level <= limit || (turn.story!.tradedSlots & (1 << self.pokemon.slot)) === 0) return true;
  if (self.calledMove || isContinuing(self) || turn.range('obeys', 0, level + limit - 1) < limit) return true;
  if (move.traits.worksAsleep && isAsleep(self)) return turn.cant('disobeys');
  side.foe.disobeyedSlot = self.selectedSlot + 1;
  const triesAnother = turn.range('disobeys', 0, level + limit - 1) < limit;
  return triesAnother ? useOtherMove(turn, self) : idle(turn, self, level - limit);
}

/** Whatever it did in place of its orders is not remembered as its last move, and ends an Encore. */
function returnToOrders(turn: Gen2Turn, { side, foe: rebel }: Battler): void {
  rebel.selectedSlot = side.disobeyedSlot - 1;
  side.disobeyedSlot = 0;
  rebel.lastMove = rebel.lastSeenMove = undefined;
  if (rebel.encoreTurns > 0) turn.ended(rebel, 'encore');
  rebel.encoreTurns = 0;
}

const PORTRAYALS: Portrayals = {
  disobeys: {
    cant: { text: '{who} ignores its orders.', showdown: 'cant|{who}|disobedience' },
    activate: { text: '{who} has other ideas.', showdown: '-activate|{who}|Disobedience', step: 'prelude' },
  },
};

/** A traded Pokémon above the level that the player's badges allow may ignore its orders. */
export function obedience(host: Gen2ModHost): void {
  host.declareField({
    name: 'obedienceLimit',
    scope: 'side',
    doc: 'The highest level at which a traded Pokémon obeys.',
    hooks: { commanded: obey },
  });
  host.declareField({
    name: 'disobeyedSlot',
    scope: 'side',
    doc: 'While its foe disobeys, the slot that was chosen, from 1.',
    max: MAX_MOVES,
    hooks: { afterFoeAction: returnToOrders },
  });
  host.portray(PORTRAYALS);
  host.on('opening', setLimit, { name: 'obedience' });
}
