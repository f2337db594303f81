import type { Dvs, MemberSpec } from '../data/member.js';
import type { TrainerClassRow } from '../data/rows.js';
import type { Badge, Bag, PartyMemberSpec, Style, TimeOfDay } from '../data/story.js';

/** A trainer that is in no table. What it leaves out is as for the class "Trainer". */
export interface TrainerSpec extends Partial<
  Pick<TrainerClassRow, 'ai' | 'switching' | 'itemUse' | 'items' | 'leader'>
> {
  readonly name?: string;
  readonly party: readonly MemberSpec[];
}

export interface WildSpec {
  readonly species: string;
  readonly level: number;
  /** Without them, it knows its level-up moves. */
  readonly moves?: readonly string[];
  /** Without them, they are drawn from the seed. */
  readonly dvs?: Dvs;
  /** `''` for none. Without it, one of its species' `wildItems` may be drawn from the seed. */
  readonly item?: string;
  /** It was hooked with a rod, which the Lure Ball needs. */
  readonly fishing?: boolean;
  /** It bars running, Roar and Teleport. */
  readonly inescapable?: boolean;
}

/** Who fights, and under what terms. It is plain JSON. */
export interface StorySetup {
  readonly party: readonly PartyMemberSpec[];
  /** `Whitney`, `Joey#3`, or one of your own. Give this or `wild`. */
  readonly trainer?: string | TrainerSpec;
  readonly wild?: WildSpec;
  /** None by default. */
  readonly badges?: readonly Badge[];
  /** `shift`, the default, offers a free switch when the trainer replaces a fainted Pokémon. */
  readonly style?: Style;
  /** `day` by default. */
  readonly timeOfDay?: TimeOfDay;
  readonly bag?: Bag;
}
