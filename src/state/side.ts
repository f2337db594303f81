import type { Dex, Item } from '../data/dex.js';
import { MAX_MOVES, MAX_PARTY } from '../data/member.js';
import { Battler } from './battler.js';
import { checkInteger } from './codec.js';
import type { SideIndex } from './declarations.js';
import type { Field } from './field.js';
import { SideCells } from './generated.js';
import type { Layout } from './layout.js';
import { Pokemon } from './pokemon.js';
import type { Roster } from './roster.js';

const NOBODY: readonly Pokemon[] = [];

/** @internal A mod's variable, its holder's place in `holdersOf`, and what it stored. */
export type Overwritten = readonly [name: string, holder: number, stored: number];

export class Side extends SideCells {
  /** @internal What its `select` hooks overwrote, and on which turn. No rule reads it. */
  selection: { readonly turn: number; readonly values: readonly Overwritten[] } | undefined = undefined;
  /** @internal One bit for each benched member that has not been written since `watchBench`. A backup lacks these. */
  unsaved = 0;
  readonly index: SideIndex;
  /** @internal The party, and any left over from a larger one. */ readonly members: Pokemon[];
  readonly active: Battler;
  readonly field: Field;
  /** @internal */ readonly layout: Layout;
  /** @internal */ roster: Roster;
  private listed = NOBODY;

  /** @internal */
  constructor(field: Field, layout: Layout, index: SideIndex, roster: Roster) {
    super(layout.dues.side);
    const { profiles } = roster;
    const members = new Array<Pokemon>(profiles.length);
    for (let slot = 0; slot < profiles.length; slot++) members[slot] = new Pokemon(this, slot, profiles[slot]!, layout);
    this.index = index;
    this.members = members;
    this.active = new Battler(this, members[0]!, layout);
    this.field = field;
    this.layout = layout;
    this.roster = roster;
  }

  /** @internal */
  get dex(): Dex {
    return this.layout.dex;
  }

  get foe(): Side {
    return this.active.foe.side;
  }

  get party(): readonly Pokemon[] {
    if (this.listed.length !== this.partySize) this.listed = Object.freeze(this.members.slice(0, this.partySize));
    return this.listed;
  }

  get partySize(): number {
    return this.roster.profiles.length;
  }

  /** The same as `party[slot]`, and quicker, since V8 is slow to read a frozen array. */
  member(slot: number): Pokemon {
    return this.members[checkInteger('A party slot', slot, 0, this.partySize - 1)]!;
  }

  /** It chose to switch this turn. */
  get isSwitching(): boolean {
    return this._choice >= MAX_MOVES && this._choice < MAX_MOVES + MAX_PARTY;
  }

  /** One bit for each party member that could switch in. */
  get bench(): number {
    return this._bench;
  }

  /** @internal One bit for each party member with HP left. */
  get standing(): number {
    const { pokemon } = this.active;
    return pokemon._hp > 0 ? this._bench | (1 << pokemon.slot) : this._bench;
  }

  /** How many of an item it has used from its bag. */
  itemsSpent({ number }: Item): number {
    let count = 0;
    for (let at = 0; at < this.spent.length; at++) if (this.spent.charCodeAt(at) === number) count++;
    return count;
  }

  /** @internal They are kept as sorted text, a character each, which is copied and compared as one value. */
  spendItems({ number }: Item, count: number): void {
    this.spent = [...this.spent, ...String.fromCharCode(number).repeat(count)].sort().join('');
  }

  /** @internal */
  noteHp({ slot, hp }: Pokemon): void {
    const isBenched = hp > 0 && slot !== this.active.pokemon.slot;
    this._bench = isBenched ? this._bench | (1 << slot) : this._bench & ~(1 << slot);
  }

  /** @internal Gives the party what its team says that it starts with. */
  begin(): void {
    const { partySize } = this;
    for (let slot = 0; slot < partySize; slot++) this.members[slot]!.begin();
    this._bench = (1 << partySize) - 1;
    this.due = this.layout.dues.always;
  }

  /** @internal */
  changed(): void {
    const { dues } = this.layout;
    this.due = this.dueOfVariables() | dues.always | this.field.due;
    this.active.changed();
  }

  // Copying.

  /** @internal */
  copyFrom(other: Side): void {
    if (this.roster !== other.roster) this.roster = other.roster;
    for (let slot = other.partySize - 1; slot >= 0; slot--) this.copyMember(other.members[slot]!);
    this.copyAllButParty(other);
  }

  /** @internal */
  copyAllButParty(other: Side): void {
    this.copyCells(other);
    if (this.selection !== other.selection) this.selection = other.selection;
    this.active.copyCells(other.active);
    this.active.pokemon = this.members[other.active.pokemon.slot]!;
  }

  /** @internal */
  copyMember(other: Pokemon): void {
    if (this.members.length <= other.slot) this.makeRoomFor(other);
    this.members[other.slot]!.copyCells(other);
  }

  private makeRoomFor({ slot, profile }: Pokemon): void {
    const { members } = this;
    while (members.length <= slot) members.push(new Pokemon(this, members.length, profile, this.layout));
  }

  /** @internal The turn writes the active member without a word, so that one always counts as written. */
  watchBench(): void {
    this.unsaved = ~(1 << this.active.pokemon.slot);
  }

  /** @internal */
  backUpMember(pokemon: Pokemon): void {
    this.unsaved &= ~(1 << pokemon.slot);
    this.field.backup?.side(this.index).copyMember(pokemon);
  }
}
