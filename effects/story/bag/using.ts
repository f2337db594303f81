import type { Battler, Gen2ModHost, Gen2Turn, ItemUse } from 'gen2vm';
import { changeHappiness } from '../happiness.js';
import { isPlayers } from '../sides.js';

function followItem(_: Gen2Turn, self: Battler, { item, pokemon }: ItemUse): void {
  const { happiness } = item.use!;
  if (!isPlayers(self)) self.lastSeenMove = undefined;
  else if (happiness) changeHappiness(pokemon, happiness);
}

/** An item, or a try at running, ends what only choosing the same move again keeps going. */
function loseMomentum(_: Gen2Turn, self: Battler): void {
  // Quirk: under Encore the player is taken to have chosen that move as well.
  if (isPlayers(self) && self.encoreTurns > 0) return;
  self.rage = false;
  self.bideTurns = self.furyCutterHits = self.protectStreak = self.rageHits = 0;
}

/** What follows from any item. */
export function usingItems(host: Gen2ModHost): void {
  host.on('usedItem', followItem, { name: 'bag' });
  host.on('skipMove', loseMomentum, { name: 'bag' });
}
