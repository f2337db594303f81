import type { Dvs } from '../../data/member.js';
import type { BaseStats, ContentKind, RowOf, TrainerMember } from '../../data/rows.js';

export type TrainerMemberDefinition = Omit<TrainerMember, 'dvs'> & { readonly dvs?: Partial<Dvs> };

/** The fields that a mod may write more loosely than a row holds them. `null` clears an optional one. */
interface LooseFields {
  type: object;
  move: { readonly effect: number | string; readonly priority: number | null };
  species: { readonly stats: Partial<BaseStats> };
  item: { readonly held: string | null; readonly type: string | null };
  trainer: { readonly party: readonly TrainerMemberDefinition[] };
}

type PatchOf = {
  [Kind in ContentKind]: Partial<Omit<RowOf[Kind], 'number' | 'name' | keyof LooseFields[Kind]> & LooseFields[Kind]>;
};

/** The fields to change in a row. Objects merge, and arrays replace. */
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
export const DEFAULTS: { readonly [Kind in ContentKind]: Omit<RowOf[Kind], 'number' | 'name' | 'aliases'> } = {
  type: { special: false, attacking: {}, defending: {}, foresight: [] },
  move: {
    type: 'Normal',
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
  species: {
    types: ['Normal'],
    stats: { hp: 50, attack: 50, defense: 50, speed: 50, spAttack: 50, spDefense: 50 },
    genderByte: 127,
    evolutions: [],
    learnset: [],
    machines: [],
  },
  item: { held: undefined, amount: 0, type: undefined, holders: [] },
  trainer: { class: 'Trainer', party: [] },
};

export const DEFAULT_DVS: Dvs = { attack: 15, defense: 15, speed: 15, special: 15 };

export const CONTENT_KINDS = Object.keys(DEFAULTS) as ContentKind[];
