import type { Battle } from '../../battle/battle.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Side } from '../../state/side.js';

/** What a Pokémon is worth for being able to fight at all, beside 1 for full HP. */
const STANDING = 0.3;
const STATUS_COST = 0.25;

function worth(side: Side): number {
  let total = 0;
  for (let slot = 0; side.standing >> slot; slot++) {
    const { hp, status, profile } = side.slots[slot]!;
    if (hp > 0) total += STANDING + hp / profile.maxHp - (status === '' ? 0 : STATUS_COST);
  }
  return total;
}

/** How far `side` is ahead, counted in healthy Pokémon. */
export function evaluate({ field }: Battle, side: SideIndex): number {
  return worth(field.side(side)) - worth(field.side(1 - side));
}
