import type { Dvs } from '../../data/member.js';
import type { BagUse, BaseStats, Category, ContentKind, ContentRow, RowOf, TrainerRow } from '../../data/rows.js';

/** The fields that a mod may write more loosely than a row holds them. `null` clears an optional one. */
interface LooseFields {
  property: object;
  type: object;
  move: { readonly effect: number | string; readonly priority: number | null; readonly category: Category | null };
  ability: object;
  species: {
    readonly stats: Partial<BaseStats>;
    readonly wildItems: { readonly common?: string | null; readonly rare?: string | null };
  };
  item: { readonly held: string | null; readonly type: string | null; readonly use: BagUse | null };
  trainerClass: { readonly dvs: Partial<Dvs> };
  trainer: { readonly badges: TrainerRow['badges'] | null };
  saveLayout: object;
}

type PatchOf = {
  [Kind in ContentKind]: Partial<
    Omit<RowOf[Kind], 'number' | 'originalName' | keyof LooseFields[Kind]> & LooseFields[Kind]
  >;
};

/** The fields to change in a row. Objects merge, and arrays replace. A `name` renames it. */
export type ContentPatch<Kind extends ContentKind> = PatchOf[Kind];

/** A new row. What it leaves out comes from its `prefab`, or else from its kind's defaults. */
export type ContentDefinition<Kind extends ContentKind> = ContentPatch<Kind> & {
  readonly name: string;
  /** From 256. Leave it out to be given a free one, and never collide with another mod. */
  readonly number?: number;
  /** The name of a row to start from. */
  readonly prefab?: string;
};

/** Optional fields are listed too, so that mods' rows have the same shape as the game's. */
export const DEFAULTS: { readonly [Kind in ContentKind]: Omit<RowOf[Kind], keyof ContentRow> } = {
  property: { on: 'member', type: 'boolean', default: false, min: undefined, max: undefined, values: undefined },
  type: { special: false, attacking: {}, defending: {}, foresight: [] },
  move: {
    type: 'Normal',
    category: undefined,
    power: 0,
    accuracy: 100,
    pp: 10,
    effect: 0,
    chance: 0,
    priority: undefined,
    highCritical: false,
    metronome: false,
    traits: [],
  },
  ability: {},
  species: {
    types: ['Normal'],
    stats: { hp: 50, attack: 50, defense: 50, speed: 50, spAttack: 50, spDefense: 50 },
    genderByte: 127,
    evolutions: [],
    learnset: [],
    machines: [],
    abilities: [],
    catchRate: 45,
    heavyBall: 0,
    baseExp: 100,
    growth: 'mediumFast',
    wildItems: {},
    flees: 'never',
  },
  item: { held: undefined, amount: 0, type: undefined, holders: [], use: undefined },
  trainerClass: {
    ai: ['basic'],
    switching: 'sometimes',
    itemUse: 'context',
    items: [],
    leader: false,
    dvs: { attack: 15, defense: 15, speed: 15, special: 15 },
  },
  trainer: { class: 'Trainer', trainerClass: 'Trainer', party: [], badges: undefined },
  saveLayout: {
    copies: [],
    playerId: 0,
    badges: 0,
    pockets: [],
    party: 0,
    boxes: [],
    boxSize: 20,
    egg: 253,
    species: {},
    moves: {},
    items: {},
  },
};

export const CONTENT_KINDS = Object.keys(DEFAULTS) as ContentKind[];
