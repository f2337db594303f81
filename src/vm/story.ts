import type { Item, Move } from '../data/dex.js';
import type { TrainerClassRow } from '../data/rows.js';
import type { Badge, Party, Style, TimeOfDay } from '../data/story.js';
import type { Pokemon } from '../state/pokemon.js';
import type { Gen2Turn } from './turn.js';

/** One of the moves that the trainer is choosing among. */
export interface Candidate {
  readonly slot: number;
  readonly move: Move;
  /** It starts at 0, or far below for a move that cannot be used. The trainer uses one of the highest. */
  favour: number;
  /** @internal The damage that a layer has estimated for it in this decision, or -1 where that must be done afresh. */
  estimate: number;
}

/** In the order of their slots. */
export type Candidates = readonly Candidate[];

/** Changes the favour of those moves of `turn.user`, the trainer's Pokémon, that it concerns. */
export type AiLayer = (turn: Gen2Turn, candidates: Candidates) => void;

/** What a layer adds to the favour of a move with some effect. */
export type Scoring = (turn: Gen2Turn, move: Move, candidates: Candidates) => number;

/** An item as it is about to be used, with `turn.user` the active Pokémon of the side that uses it. */
export interface ItemUse {
  readonly item: Item;
  /** The party member chosen, or else the active one. */
  readonly pokemon: Pokemon;
  /** The slot of the move chosen, or else 0. */
  readonly moveSlot: number;
}

/** What an item does from the bag. */
export interface BagEffect {
  /** What the player has to choose after the item, if anything. */
  readonly target?: 'pokemon' | 'move';
  /** Whether it would do anything, which is whether it is offered. Change nothing here. */
  readonly works: (turn: Gen2Turn, use: ItemUse) => boolean;
  readonly run: (turn: Gen2Turn, use: ItemUse) => void;
  /** Whether a trainer uses it now. Without this, no trainer can carry it. */
  readonly trainerWants?: (turn: Gen2Turn, item: Item) => boolean;
}

export interface BagEntry {
  readonly item: Item;
  /** At the start of the battle. */
  readonly count: number;
  /** Undefined for an item that has no use in battle. */
  readonly effect: BagEffect | undefined;
}

export interface StoryTrainer extends Pick<TrainerClassRow, 'switching' | 'itemUse' | 'leader'> {
  readonly name: string;
  readonly topLevel: number;
  /** Runs all its layers, in their order, on the moves of `turn.user`. `usable` has one bit for each slot. */
  readonly weigh: (turn: Gen2Turn, usable: number) => Candidates;
}

export interface StoryWild {
  readonly fishing: boolean;
  /** It bars running, Roar and Teleport. */
  readonly inescapable: boolean;
}

/** All that is settled before a story battle starts. p1 is the player, and p2 the trainer or wild Pokémon. */
export interface Story {
  readonly badges: readonly Badge[];
  readonly style: Style;
  readonly timeOfDay: TimeOfDay;
  /** The player's Pokémon as they came to the battle. */
  readonly party: Party;
  /** Their `exp`, and one bit for each that is `traded`, in a form that is quicker to read. */
  readonly startingExp: readonly number[];
  readonly tradedSlots: number;
  /** The player's, and then the trainer's in the order of its slots. No item is listed twice in one. */
  readonly bags: readonly [readonly BagEntry[], readonly BagEntry[]];
  /** Just one of these is set. */
  readonly trainer: StoryTrainer | undefined;
  readonly wild: StoryWild | undefined;
}
