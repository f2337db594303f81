import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';

function nibble(turn: Gen2Turn, self: Battler): void {
  if (self.hp === self.maxHp) return;
  turn.heal(self, self.fraction(16), self.item!.name);
  self.pokemon.itemSeen = true;
}

export function leftovers(host: Gen2ModHost): void {
  host.registerHeldEffect('leftovers', { endOfTurn: nibble });
}
