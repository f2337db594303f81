import type { PerScope } from '../../src/state/declarations.js';

/** A TypeScript type, and the source of the first value. One with no first value is given to the constructor. */
export type Cell = readonly [type: string, first?: string];

const NUMBER: Cell = ['number', '0'];

/** Storage that is copied and compared with the rest, but whose accessors are written by hand. */
export const ENGINE_CELLS: PerScope<Readonly<Record<string, Cell>>> = {
  pokemon: {
    _hp: NUMBER,
    ppBytes: NUMBER,
    _item: ['Item | undefined', 'undefined'],
    _profile: ['Profile'],
    ailment: ['StatusRule'],
  },
  active: {
    attack: NUMBER,
    defense: NUMBER,
    speed: NUMBER,
    spAttack: NUMBER,
    spDefense: NUMBER,
    stageNibbles: NUMBER,
    ppBytes: NUMBER,
    form: ['Profile'],
  },
  side: { legal: NUMBER, _bench: NUMBER, spent: ['string', "''"] },
  field: { _weather: ['string', "''"] },
};
