import { MAX_MOVES, MAX_PARTY } from '../data/member.js';
import { Battler } from './battler.js';
import { blocksOf } from './cells.js';
import type { SIDE_FIELDS, SideIndex } from './declarations.js';
import type { Field } from './field.js';
import { type Layout, PLACES, type WakeTable } from './layout.js';
import { Pokemon } from './pokemon.js';
import type { Roster } from './roster.js';
import { viewOf } from './view.js';

export class Side extends viewOf<typeof SIDE_FIELDS>(PLACES.side) {
  readonly index: SideIndex;
  readonly active: Battler;
  readonly field: Field;
  /** @internal */ roster: Roster;
  /** @internal All six, filled or not, so that any team can be copied in. */ readonly slots: readonly Pokemon[];
  /** @internal One bit for each party member with HP left. A cache of the array. */ standing: number;

  /** @internal */
  constructor(field: Field, cells: Int32Array, layout: Layout, index: SideIndex, roster: Roster) {
    const { blockSize } = layout;
    const blockAt = blocksOf(cells);
    const base = blockSize.field + index * layout.sideSize;
    super(cells, base, blockAt(base, blockSize.side), layout);
    this.field = field;
    this.index = index;
    this.roster = roster;
    this.standing = (1 << roster.profiles.length) - 1;

    const active = base + blockSize.side;
    const slots: Pokemon[] = [];
    for (let slot = 0; slot < MAX_PARTY; slot++) {
      const start = active + blockSize.active + slot * blockSize.pokemon;
      slots.push(new Pokemon(cells, start, blockAt(start, blockSize.pokemon), layout, this, slot));
    }
    this.slots = slots;
    this.active = new Battler(this, active, blockAt(active, blockSize.active), slots[0]!, roster.profiles[0]!, layout);
  }

  get foe(): Side {
    return this.field.side(1 - this.index);
  }

  get party(): readonly Pokemon[] {
    const { length } = this.roster.profiles;
    return length === MAX_PARTY ? this.slots : this.slots.slice(0, length);
  }

  /** It chose to switch this turn. */
  get isSwitching(): boolean {
    return this.choice >= MAX_MOVES && this.choice < MAX_MOVES + MAX_PARTY;
  }

  /** One bit for each party member that could switch in. */
  get bench(): number {
    return this.standing & ~(1 << this.active.pokemon.slot);
  }

  /** @internal */
  noteHp(slot: number, hp: number): void {
    if (slot === this.active.pokemon.slot) this.active.currentHp = hp;
    this.standing = hp > 0 ? this.standing | (1 << slot) : this.standing & ~(1 << slot);
  }

  /** @internal */
  get wakes(): WakeTable {
    return this.layout.wakes.side;
  }

  /** @internal */
  wake(points: number): void {
    this.active.wake(points);
  }
}
