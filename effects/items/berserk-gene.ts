import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { shiftStage } from '../core/stages.js';
import { clearFlags, markActor } from '../story/leftover-flags.js';

function goBerserk(turn: Gen2Turn, self: Battler): void {
  turn.useItem(self, 'consumed');
  clearFlags(turn);
  shiftStage(turn, self, 'attack', 2);
  if (self.confusion) return;
  self.confusion = true;
  // Quirk: no duration is set, so the confusion runs on whatever the side's counter last held.
  if (!turn.quirks.berserkGeneConfusion) self.confusionTurns = turn.secretTurns('confusionTurns', 2, 5);
  turn.started(self, 'confusion');
  markActor(turn, self.foe);
}

export function berserkGene(host: Gen2ModHost): void {
  host.registerHeldEffect('berserk', { startOfTurn: goBerserk });
}
