import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { HEALS_FROM_ITEM } from '../cues.js';

function nibble(turn: Gen2Turn, self: Battler): void {
  if (self.hp === self.maxHp) return;
  turn.heal(self, self.fraction(16), self.item!.name);
  self.pokemon.itemSeen = true;
}

const PORTRAYALS: Portrayals = {
  Leftovers: { heal: { showdown: HEALS_FROM_ITEM, step: 'upkeep' } },
};

export function leftovers(host: Gen2ModHost): void {
  host.registerHeldEffect('leftovers', { endOfTurn: nibble });
  host.portray(PORTRAYALS);
}
