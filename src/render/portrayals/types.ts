import type { BattleEvent } from '../../events/types.js';
import type { Scope } from '../../state/declarations.js';

export type SideEvent = Extract<BattleEvent, { side: number }>;

/** Stands for every event that has these values. */
export type Cue = Partial<SideEvent>;

/**
 * How one moment is told. What it leaves out is told in general words.
 *
 * In `text` and `showdown`, {who} is the Pokémon that the event is about, {foe} its opponent, {player} its trainer,
 * {name} the thing's name and {detail} the event's detail or amount. `showdown` also has {health}, {move} and {foeMove}
 * for the last moves used, {justUsed} for a move in the event before, and {kept} for what the condition `keeps`.
 */
export interface Wording {
  /** A sentence, or '' for none. That of `damage`, `heal` or `cost` is followed by the HP left and a full stop. */
  readonly text?: string;
  /** Lines of Showdown's protocol without the first bar, or '' for none. */
  readonly showdown?: string;
  /** In place of `showdown`, when the same has just befallen the other side. */
  readonly showdownAgain?: string;
  /** The replay page takes a step at each action, with what leads up to it, and at the upkeep after one. */
  readonly step?: 'prelude' | 'action' | 'upkeep';
}

// prettier-ignore
export const MOMENTS = [
  // Of a condition. `cost` is damage that comes straight after its start.
  'start', 'end', 'cost',
  // Of a status.
  'inflicted', 'cured',
  // Of a weather.
  'weather', 'weatherGoesOn',
  // Of an ability that shows itself.
  'ability',
  // Of anything that an event names as its effect, reason, cause or move.
  'activate', 'cant', 'damage', 'heal', 'cures', 'charge',
] as const;

export type Moment = (typeof MOMENTS)[number];

/** What a spectator must know to follow a condition, since the game often ends one without a word. */
export interface Lifetime {
  /** An `activate` event starts it. */
  readonly startsOnActivate?: boolean;
  /** Its start names the Pokémon that imposes it, and the foe is the one that has it. */
  readonly isOnFoe?: boolean;
  /** What goes with it: the last move of the Pokémon or of its foe, or the detail of its latest event. */
  readonly keeps?: 'move' | 'foeMove' | 'detail';
  /** Baton Pass carries it: always, or to a Pokémon that enters like this. Any other switch ends it. */
  readonly batonPass?: true | Cue;
  /** No switch or faint ends it. */
  readonly lasting?: boolean;
  /** It is gone by the next turn. */
  readonly fades?: boolean;
  /** The events that end it, about the Pokémon that has it and about its foe. */
  readonly endsOn?: readonly Cue[];
  readonly endsOnFoe?: readonly Cue[];
  /** After one of these about the foe, it is gone by the next turn. */
  readonly fadesOnFoe?: readonly Cue[];
  /** Where Showdown's viewers drop it unasked. They also do at a faint, and at any switch but Baton Pass. */
  readonly viewerDropsOn?: readonly Cue[];
}

/** All that the renderers know of one condition, status, weather, move or item. It is plain data, and all optional. */
export interface Portrayal extends Readonly<Partial<Record<Moment, Wording>>> {
  /** On the replay page. By default, its name in title case. */
  readonly label?: string;
  /** Of a status's badge, behind white letters. */
  readonly colour?: string;
  /** What the protocol calls a status or weather. One that it lacks is sent as a condition. */
  readonly showdownId?: string;
  /** Of a condition: `active` by default. */
  readonly scope?: Scope;
  /** `false` for a condition that is not followed, since it is over at once or no event shows its end. */
  readonly lifetime?: Lifetime | false;
  /** Of a move: the battle may wait for a choice as soon as it is named. */
  readonly pauses?: boolean;
}

/** By the names that events use. */
export type Portrayals = Readonly<Record<string, Portrayal>>;
