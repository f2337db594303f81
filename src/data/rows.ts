import type { Dvs } from './member.js';
import type { Properties, PropertyRow } from './properties.js';
import type { SaveLayoutRow } from './save-layout.js';
import type { Badge } from './story.js';
import type { Row, Table } from './table.js';
import type { TrainerTable } from './trainer-table.js';
import type { Trait } from './traits.js';

/** Numbers below this are the game's. */
export const FIRST_MOD_NUMBER = 256;
export const MAX_CONTENT_NUMBER = 9999;

export const CATEGORIES = ['physical', 'special'] as const;
export const GROWTHS = ['mediumFast', 'slightlyFast', 'slightlySlow', 'mediumSlow', 'fast', 'slow'] as const;
export const FLEEING = ['never', 'sometimes', 'often', 'always'] as const;
export const SWITCHING = ['never', 'rarely', 'sometimes', 'often'] as const;
export const ITEM_USES = ['context', 'always', 'sparing', 'plain'] as const;
/** How many items a trainer can carry. */
export const ITEM_SLOTS = 2;

/** Which pair of stats a move uses. */
export type Category = (typeof CATEGORIES)[number];

export interface ContentRow extends Row {
  /** What mods have declared for this kind. */
  readonly properties: Properties;
}

export interface TypeRow extends ContentRow {
  /** Its moves use Sp. Atk and Sp. Def. */
  readonly special: boolean;
  /** Multipliers (whole tenths) by defending type. Damage is rounded after each, in this order. */
  readonly attacking: Readonly<Record<string, number>>;
  /** Multipliers by attacking type. They win over the attacker's own `attacking`. */
  readonly defending: Readonly<Record<string, number>>;
  /** Defending types whose multiplier Foresight lifts. */
  readonly foresight: readonly string[];
}

export interface MoveRow extends ContentRow {
  readonly type: string;
  /** Overrides its type's. */
  readonly category?: Category;
  readonly power: number;
  /** Percent. */
  readonly accuracy: number;
  readonly pp: number;
  /** The effect's byte. */
  readonly effect: number;
  /** Percent chance of the side effect. */
  readonly chance: number;
  /** Overrides the effect's priority. 0 is an ordinary move's. */
  readonly priority?: number;
  readonly highCritical: boolean;
  /** Metronome can call it. */
  readonly metronome: boolean;
  readonly traits: readonly Trait[];
}

export interface BaseStats {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly speed: number;
  readonly spAttack: number;
  readonly spDefense: number;
}

export interface Evolution {
  readonly into: string;
  readonly by: 'level' | 'item' | 'happiness' | 'trade' | 'stats';
  readonly level?: number;
  readonly item?: string;
  readonly time?: string;
  readonly attack?: string;
}

export interface SpeciesRow extends ContentRow {
  /** One or two. */
  readonly types: readonly string[];
  readonly stats: BaseStats;
  /** 0 is always male, 254 always female, 255 genderless; otherwise about `genderByte / 256` are female. */
  readonly genderByte: number;
  readonly evolutions: readonly Evolution[];
  readonly learnset: readonly (readonly [level: number, move: string])[];
  readonly machines: readonly string[];
  /** A member that states no ability has the first. */
  readonly abilities: readonly string[];
  /** 0 to 255. Higher is easier. */
  readonly catchRate: number;
  /** What a Heavy Ball adds to the catch rate. */
  readonly heavyBall: number;
  readonly baseExp: number;
  readonly growth: (typeof GROWTHS)[number];
  /** What a wild one may hold. */
  readonly wildItems: { readonly common?: string; readonly rare?: string };
  /** How readily a wild one runs away. */
  readonly flees: (typeof FLEEING)[number];
}

export interface ItemRow extends ContentRow {
  /** The name of its held effect. */
  readonly held?: string;
  /** The held effect's strength, in the unit that the effect gives it. */
  readonly amount: number;
  /** The type that it boosts. */
  readonly type?: string;
  /** The only species that it works for; empty for any. */
  readonly holders: readonly string[];
  /** What it does from the bag. */
  readonly use?: BagUse;
}

export interface BagUse {
  /** The name of its bag effect. */
  readonly effect: string;
  /** The effect's strength, in the unit that the effect gives it. */
  readonly amount?: number;
  /** The one status that it cures. */
  readonly status?: string;
  /** The stage that it raises. */
  readonly stat?: string;
  /** What it adds to a happiness below 100, below 200, and from there up. */
  readonly happiness?: readonly number[];
  /** The happiness of a Pokémon caught in it. */
  readonly caughtHappiness?: number;
}

export type AbilityRow = ContentRow;

/** Only what was stated. `rules.trainerTeam` fills in the rest. */
export interface TrainerMember {
  readonly species: string;
  readonly level: number;
  readonly nickname?: string;
  readonly item?: string;
  readonly ability?: string;
  /** Without them, it knows its level-up moves. */
  readonly moves?: readonly string[];
  /** They are laid over its trainer's class's. */
  readonly dvs?: Partial<Dvs>;
  readonly statExp?: readonly number[];
  readonly happiness?: number;
  readonly properties?: Properties;
}

/** How the trainers of one class battle. */
export interface TrainerClassRow extends ContentRow {
  /** The layers that score its moves. */
  readonly ai: readonly string[];
  readonly switching: (typeof SWITCHING)[number];
  readonly itemUse: (typeof ITEM_USES)[number];
  /** Up to two, in the order of their slots. */
  readonly items: readonly string[];
  /** The player's party gains happiness as a battle against it starts. */
  readonly leader: boolean;
  readonly dvs: Dvs;
}

export interface TrainerRow extends ContentRow {
  /** The title before its name. Many classes share one, as the gym leaders' do. */
  readonly class: string;
  readonly trainerClass: string;
  readonly party: readonly TrainerMember[];
  /** What a player has on reaching it: so many in the usual order, or these. Without it, its level decides. */
  readonly badges?: number | readonly Badge[];
}

export interface RowOf {
  property: PropertyRow;
  type: TypeRow;
  move: MoveRow;
  ability: AbilityRow;
  species: SpeciesRow;
  item: ItemRow;
  trainerClass: TrainerClassRow;
  trainer: TrainerRow;
  saveLayout: SaveLayoutRow;
}

export type ContentKind = keyof RowOf;

/** All the content of a rule set, deeply frozen. References between rows are exact names. */
export type Content = { readonly [Kind in ContentKind]: Table<RowOf[Kind]> } & {
  readonly trainer: TrainerTable<TrainerRow>;
};
