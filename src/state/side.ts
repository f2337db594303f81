import { MAX_MOVES, MAX_PARTY } from '../data/member.js';
import { Battler } from './battler.js';
import { blockOf } from './cells.js';
import type { SIDE_FIELDS, SideIndex } from './declarations.js';
import type { Field } from './field.js';
import { type Layout, PLACES } from './layout.js';
import { Pokemon } from './pokemon.js';
import type { Roster } from './roster.js';
import { viewOf } from './view.js';
import type { WakeTable } from './waking.js';

const LEGAL = PLACES.side.legal.offset;
const CHOICE = PLACES.side.choice.offset;
const FIRST_SIDE = PLACES.field.firstSide.offset;
const NO_MEMBERS: readonly (Pokemon | undefined)[] = [...new Array<undefined>(MAX_PARTY)];
const NOBODY: readonly Pokemon[] = [];

export class Side extends viewOf<typeof SIDE_FIELDS>(PLACES.side) {
  readonly index: SideIndex;
  readonly active: Battler;
  readonly field: Field;
  /** @internal */ roster: Roster;
  /** @internal One bit for each party member with HP left. A cache of the array. */ standing: number;
  /** @internal Those of them that are not on the field. */ benched: number;
  /** One bit for each choice that is open to it now. A cache of the array. */ legal = 0;
  /** @internal The hook points that a switch leaves awake, since something of the side's or the field's woke them. */
  lasting: number;
  /** Made as they are needed, since most clones never look at most of the party. */
  private readonly members: (Pokemon | undefined)[];
  private listed: readonly Pokemon[] = NOBODY;

  /** @internal */
  constructor(field: Field, cells: Int32Array, layout: Layout, index: SideIndex, roster: Roster) {
    const base = layout.sideBase(index);
    super(cells, base, blockOf(cells, base, layout.blockSize.side), layout);
    this.field = field;
    this.index = index;
    this.roster = roster;
    this.standing = (1 << roster.profiles.length) - 1;
    this.benched = this.standing & ~1;
    this.lasting = layout.alwaysAwake;
    const lead = new Pokemon(cells, layout, this, 0);
    // Not a literal: once many battles have been kept, V8 would put it, and so each new battle, in the old heap.
    this.members = NO_MEMBERS.slice();
    this.members[0] = lead;
    this.active = new Battler(this, layout.activeBase(index), lead, layout);
  }

  /** @internal The party member in a slot from 0 to 5, filled or not. */
  member(slot: number): Pokemon {
    return this.members[slot] ?? this.makeMember(slot);
  }

  private makeMember(slot: number): Pokemon {
    return (this.members[slot] = new Pokemon(this.cells, this.layout, this, slot));
  }

  get foe(): Side {
    return this.field.side(1 - this.index);
  }

  get party(): readonly Pokemon[] {
    if (this.listed.length !== this.partySize) this.listed = this.roster.profiles.map((_, slot) => this.member(slot));
    return this.listed;
  }

  get partySize(): number {
    return this.roster.profiles.length;
  }

  /** It chose to switch this turn. */
  get isSwitching(): boolean {
    return this.choice >= MAX_MOVES && this.choice < MAX_MOVES + MAX_PARTY;
  }

  /** One bit for each party member that could switch in. */
  get bench(): number {
    return this.benched;
  }

  /** @internal */
  offer(legal: number): void {
    this.legal = this.block[LEGAL] = legal;
  }

  /** @internal */
  choose(choice: number): void {
    this.block[CHOICE] = choice;
  }

  /** @internal */
  goFirst(): void {
    this.cells[FIRST_SIDE] = this.index;
  }

  /** @internal Rebuilds the caches from the array. */
  follow(): void {
    this.legal = this.block[LEGAL]!;
    this.active.follow();
    this.standing = 0;
    for (const { slot, hp } of this.party) this.noteHp(slot, hp);
  }

  /** @internal Takes the caches of the same side in a battle whose array has been copied. */
  copyCaches(other: Side): void {
    this.roster = other.roster;
    this.legal = other.legal;
    this.standing = other.standing;
    this.benched = other.benched;
    this.lasting = other.lasting;
    this.active.copyCaches(other.active);
  }

  /** @internal */
  noteHp(slot: number, hp: number): void {
    const { active } = this;
    if (slot === active.pokemon.slot) active.currentHp = hp;
    this.standing = hp > 0 ? this.standing | (1 << slot) : this.standing & ~(1 << slot);
    this.benched = this.standing & ~(1 << active.pokemon.slot);
  }

  /** @internal */
  get wakes(): WakeTable {
    return this.layout.wakes.side;
  }

  /** @internal */
  wake(points: number): void {
    this.lasting |= points;
    this.active.wake(points);
  }
}
