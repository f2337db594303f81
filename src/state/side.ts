import type { Dex, Item } from '../data/dex.js';
import { MAX_MOVES, MAX_PARTY } from '../data/member.js';
import { Battler } from './battler.js';
import { checkInteger } from './codec.js';
import type { SideIndex } from './declarations.js';
import type { Field } from './field.js';
import { pokemonCells, SideCells } from './generated.js';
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
    this.index = index;
    this.field = field;
    this.layout = layout;
    this.roster = roster;
    // V8 can rely on the shape of `side` in those that hold one only if it is complete before they are made.
    this.members = new Array<Pokemon>(roster.profiles.length);
    this.active = undefined as never;
    for (let slot = 0; slot < this.members.length; slot++)
      this.members[slot] = new Pokemon(this, slot, roster.profiles[slot]!, layout);
    this.active = new Battler(this, this.members[0]!, layout);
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
    this.due = this.dueOfVariables() | this.layout.dues.always | this.field.due;
    this.active.changed();
  }

  /** @internal */
  copyFrom(other: Side): void {
    const { members } = this;
    if (this.roster !== other.roster) this.adopt(other.roster);
    for (let slot = other.partySize - 1; slot >= 0; slot--) members[slot]!.copyCells(other.members[slot]!);
    this.copyAllButParty(other);
  }

  /** @internal */
  copyAllButParty(other: Side): void {
    this.copyCells(other);
    if (this.selection !== other.selection) this.selection = other.selection;
    this.active.copyCells(other.active);
    this.active.pokemon = this.members[other.active.pokemon.slot]!;
  }

  private adopt(roster: Roster): void {
    const { members, layout } = this;
    this.roster = roster;
    for (let slot = members.length; slot < roster.profiles.length; slot++)
      members.push(new Pokemon(this, slot, roster.profiles[slot]!, layout));
  }

  /** @internal The turn writes the active member without a word, so that one always counts as written. */
  watchBench(): void {
    this.unsaved = ~(1 << this.active.pokemon.slot);
  }

  /** @internal */
  backUpMember(pokemon: Pokemon): void {
    if ((this.unsaved & (1 << pokemon.slot)) === 0) return;
    this.unsaved &= ~(1 << pokemon.slot);
    const earlier = this.field.benchBackup;
    if (earlier !== undefined) this.field.benchBackup = { pokemon, cells: pokemonCells(pokemon), earlier };
  }
}
