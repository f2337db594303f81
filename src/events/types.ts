import type { Gender } from '../data/dvs.js';
import type { EndReason, Result, Scope, SideIndex, Stage, Status, Weather } from '../state/declarations.js';

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** A status as players see it: bad poison has a name of its own. */
export type ShownStatus = Status | 'tox';

export type SwitchCause = 'lead' | 'choice' | 'replacement' | 'forced' | 'batonPass' | 'uTurn';

export const FAIL_REASONS = ['failed', 'missed', 'immune', 'protect', 'safeguard', 'mist', 'noPp'] as const;

export type FailReason = (typeof FAIL_REASONS)[number];

/** In each event, `side` is the side whose active Pokémon it is about, unless it has a `slot`. */
interface Payloads {
  /** A turn is about to be chosen. */
  turn: { turn: number };
  switch: {
    side: SideIndex;
    slot: number;
    name: string;
    species: string;
    level: number;
    gender: Gender;
    hp: number;
    maxHp: number;
    status: ShownStatus;
    cause: SwitchCause;
  };
  /** `called` when another move called it. */
  move: { side: SideIndex; move: string; called: boolean };
  /** The first turn of a two-turn move. */
  charge: { side: SideIndex; move: string };
  /** It loses its turn: to `recharge`, `slp`, `frz`, `par`, `flinch`, `attract`, `disable`, or a mod's reason. */
  cant: { side: SideIndex; reason: string };
  /** Its move did nothing. */
  fail: { side: SideIndex; reason: FailReason };
  /** `cause` is `move` for the foe's hit; otherwise it names the status, condition, item or effect. */
  damage: { side: SideIndex; amount: number; hp: number; maxHp: number; cause: string };
  heal: { side: SideIndex; amount: number; hp: number; maxHp: number; cause: string };
  /** It took a critical hit. */
  critical: { side: SideIndex };
  /** It took a hit whose type multiplier was not 1. */
  effectiveness: { side: SideIndex; multiplier: number };
  /** It was hit this many times by one move. */
  hits: { side: SideIndex; count: number };
  /** Its status is now `status`, whatever it was before. */
  status: { side: SideIndex; slot: number; status: Exclude<ShownStatus, ''> };
  cure: { side: SideIndex; slot: number; name: string; status: Exclude<Status, ''>; cause: string };
  /** `stage` is the new stage. A `change` of 0 means that it could go no further. */
  stage: { side: SideIndex; stat: Stage; change: number; stage: number };
  /** A switch ends an active slot's conditions without a word. */
  conditionStart: { side: SideIndex; scope: Scope; condition: string };
  conditionEnd: { side: SideIndex; scope: Scope; condition: string };
  /** A condition or move shows itself, such as `perishSong` with its count or `magnitude` with its strength. */
  activate: { side: SideIndex; effect: string; detail: string | number | null };
  /** `continues` between turns; otherwise the weather has just changed. */
  weather: { weather: Weather; continues: boolean };
  /** With `stolen`, the item has gone from this Pokémon to its foe. */
  item: { side: SideIndex; item: string; action: 'used' | 'consumed' | 'stolen' };
  /** Its ability shows itself. */
  ability: { side: SideIndex; ability: string };
  transform: { side: SideIndex; species: string };
  typeChange: { side: SideIndex; types: readonly string[] };
  /** The side uses an item from its bag: on the party member in `slot`, if it takes one. */
  bag: { side: SideIndex; item: string; slot: number | null };
  /** A party member that is not on the field is healed or revived. */
  restore: { side: SideIndex; slot: number; name: string; amount: number; hp: number; maxHp: number };
  experience: { side: SideIndex; slot: number; name: string; amount: number };
  level: { side: SideIndex; slot: number; name: string; level: number; hp: number; maxHp: number };
  learn: { side: SideIndex; slot: number; name: string; move: string; forgot: string | null };
  faint: { side: SideIndex; slot: number };
  /** A mod's own words. */
  message: { text: string };
  /** A mod's own event. */
  custom: { name: string; data: Json };
  end: { result: Result; reason: EndReason };
}

export type EventType = keyof Payloads;

export type BattleEvent<Type extends EventType = EventType> = {
  [T in Type]: Readonly<{ type: T } & Payloads[T]>;
}[Type];

export type EventHandler = (event: BattleEvent) => unknown;
