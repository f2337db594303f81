import type { Member } from '../../data/member.js';
import type { Bag, PartyMemberSpec, StorySetup, TrainerSpec, WildSpec } from '../../data/story.js';
import type { LogEntry, RecordedState } from './types.js';

export interface RecordedStoryStep {
  readonly legal?: readonly string[];
  readonly choice?: string;
  readonly log: readonly LogEntry[];
  readonly next: 'turn' | 'switch' | 'shift' | 'end';
  /** The keys that changed since they were last given. */
  readonly state: RecordedState;
}

/** A battle against a trainer or a wild Pokémon, as the cartridge played it. */
export interface StoryRecording {
  readonly id: string;
  readonly setup: Required<Pick<StorySetup, 'badges' | 'style' | 'timeOfDay' | 'bag'>> & {
    readonly trainer?: Required<Omit<TrainerSpec, 'name' | 'party'>> & { readonly number?: number };
    readonly wild?: Pick<WildSpec, 'fishing' | 'inescapable'>;
  };
  readonly teams: readonly [readonly (PartyMemberSpec & Member)[], readonly Member[]];
  /** The first is the opening, which has no choice. */
  readonly steps: readonly RecordedStoryStep[];
  /** Null where the recording stops early. */
  readonly result: 'p1' | 'p2' | 'caught' | 'fled' | null;
  readonly cut?: string;
  /** Once it has ended: the bag, and each of the player's Pokémon before any evolution. */
  readonly bag?: Bag;
  readonly after?: readonly RecordedState[];
}
