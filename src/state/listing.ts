// A state as a flat list of numbers, words and rows, for those who compare states or keep thousands of them.

import type { Scope } from './declarations.js';
import type { Field } from './field.js';
import { Counts } from './generated.js';
import { Profile } from './profile.js';
import type { Holder } from './variables.js';

interface Listable extends Holder {
  listCells(into: unknown[], at: number): number;
  takeCells(from: readonly unknown[], at: number): number;
}

/** The owners of one scope's variables, p1's first. */
export function holdersOf(field: Field, scope: Scope): readonly Holder[] {
  const { p1, p2 } = field;
  if (scope === 'pokemon') return [...p1.party, ...p2.party];
  return scope === 'active' ? [p1.active, p2.active] : scope === 'side' ? [p1, p2] : [field];
}

function ownersOf(field: Field): Listable[] {
  const { p1, p2 } = field;
  return [...p1.party, ...p2.party, p1.active, p2.active, p1, p2, field];
}

/** Lists the state of one battle, or overwrites it. It is good for as long as the parties keep their sizes. */
export class StateLister {
  private readonly owners: readonly Listable[];
  private readonly firstPartySize: number;
  private readonly secondPartySize: number;
  private readonly scratch: unknown[] = [];

  constructor(readonly field: Field) {
    this.owners = ownersOf(field);
    this.firstPartySize = field.p1.partySize;
    this.secondPartySize = field.p2.partySize;
  }

  get isCurrent(): boolean {
    return this.field.p1.partySize === this.firstPartySize && this.field.p2.partySize === this.secondPartySize;
  }

  /** Copying a list is quicker than growing one. */
  listAnew(): unknown[] {
    return this.list(this.scratch).slice();
  }

  /** Equal states give equal lists, by `identityOf`. */
  list(into: unknown[]): unknown[] {
    this.listInto(into, true);
    return into;
  }

  /** Returns how many values it wrote. */
  listInto(into: unknown[], withMods: boolean): number {
    const { dice, p1, p2 } = this.field;
    into[0] = p1.active.pokemon.slot;
    into[1] = p2.active.pokemon.slot;
    into[2] = dice.a;
    into[3] = dice.b;
    into[4] = dice.c;
    into[5] = dice.d;
    let at = 6;
    for (const owner of this.owners) {
      at = owner.listCells(into, at);
      if (withMods && owner.mods.length !== 0) for (const value of owner.mods) into[at++] = value;
    }
    return at;
  }

  take(from: readonly unknown[]): void {
    const { dice, p1, p2 } = this.field;
    const numbers = from as readonly number[];
    p1.active.pokemon = p1.members[numbers[0]!]!;
    p2.active.pokemon = p2.members[numbers[1]!]!;
    dice.setWords(numbers[2]!, numbers[3]!, numbers[4]!, numbers[5]!);
    let at = 6;
    for (const owner of this.owners) {
      at = owner.takeCells(from, at);
      if (owner.mods.length !== 0) owner.keepMods(numbers.slice(at, (at += owner.mods.length)));
    }
    for (const owner of this.owners) owner.changed();
  }
}

/** What a listed value is known by: two forms, or two sets of counts, that were made apart may be the same. */
export function identityOf(value: unknown): unknown {
  return value instanceof Profile || value instanceof Counts ? value.key : value;
}
