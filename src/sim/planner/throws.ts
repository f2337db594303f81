import type { Battle } from '../../battle/battle.js';
import { drawnRolls } from '../../odds/drawn-rolls.js';

/** A playout in which the foe is this unlikely to be free still has nothing more to tell. */
const AS_GOOD_AS_CAUGHT = 0.005;

/** Makes every ball in a playout fail and adds up its odds, which says as much as a hundred playouts with real throws. */
export class Throws {
  /** The chance that the foe is still free. */
  free = 1;
  private counted = 1;

  constructor(private readonly battle: Battle) {
    const { dice } = battle.field;
    dice.source = drawnRolls(dice, (roll, isSure) => {
      if (roll.name !== 'catch' || roll.kind !== 'chance' || isSure) return undefined;
      this.free *= 1 - roll.times / roll.outOf;
      return [false];
    });
  }

  restart(): void {
    this.free = this.counted = 1;
  }

  /** The chance that the step just played was the one that caught it. */
  takeChance(): number {
    if (this.battle.endReason === 'caught' || this.free < AS_GOOD_AS_CAUGHT) this.free = 0;
    const chance = this.counted - this.free;
    this.counted = this.free;
    return chance;
  }
}
