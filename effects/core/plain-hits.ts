import type { Gen2ModHost, Scoring } from 'gen2vm';
import { PLAIN_HIT } from '../recipes.js';
import { estimateDamage } from '../story/ai/estimate.js';
import { DISMISS, isAimPoor, isFaster, maybe } from '../story/ai/signs.js';

/** Bytes that no move uses, and that the cartridge points at the plain hit. */
const UNUSED_BYTES = [0x25, 0x2b, 0x4e, 0x6e, 0x82, 0x83];

const scorePriority: Scoring = (turn, move) => {
  if (isFaster(turn)) return 0;
  if (turn.target.hiding !== '') return DISMISS;
  return estimateDamage(turn, move) > turn.target.hp ? 3 : 0;
};

export function plainHits(host: Gen2ModHost): void {
  host.registerMoveEffect(0x00, PLAIN_HIT, { name: 'normalHit' });
  host.registerMoveEffect(0x11, PLAIN_HIT, { name: 'alwaysHit', traits: ['alwaysHits'] });
  host.registerMoveEffect(0x2d, PLAIN_HIT, { name: 'jumpKick', traits: ['crashes'] });
  host.registerMoveEffect(0x67, PLAIN_HIT, { name: 'priorityHit', priority: 1 });
  for (const byte of UNUSED_BYTES) host.registerMoveEffect(byte, PLAIN_HIT);
  host.registerScoring('alwaysHit', (turn) => (isAimPoor(turn) ? maybe(turn, 206, 2) : 0));
  host.registerScoring('priorityHit', scorePriority);
}
