import type { Move } from '../data/dex.js';
import type { Battler } from '../state/battler.js';
import type { Stat, Status } from '../state/declarations.js';
import type { Gen2Turn } from './turn.js';

/* eslint-disable @typescript-eslint/no-invalid-void-type -- a hook that returns nothing leaves things as they are */
type Notice<Detail = undefined> = (turn: Gen2Turn, self: Battler, detail: Detail) => void;
type Veto<Detail = undefined> = (turn: Gen2Turn, self: Battler, detail: Detail) => boolean | void;
type Claim = (turn: Gen2Turn, self: Battler) => boolean | void;
type Modifier<Detail = undefined> = (turn: Gen2Turn, self: Battler, value: number, detail: Detail) => number | void;
/* eslint-enable @typescript-eslint/no-invalid-void-type */

/**
 * Where rules attach, in the order of a turn. `self` is the active Pokémon that the hook runs for.
 * A veto returns false to stop the thing; a modifier returns the new value.
 */
export interface Hooks {
  /** Before the sides choose. */
  startOfTurn: Notice;
  /** Whether a move may be chosen. With none left it uses Struggle. */
  allowMove: Veto<Move>;
  /** Whether a switch may be chosen. */
  allowSwitch: Veto;
  /** It has chosen a move, not a switch. */
  select: Notice<Move>;
  /** Both moves have one priority. Returning true puts `self` first, whatever its Speed. Asked of p2, then of p1. */
  moveOrder: Claim;
  /** It has been sent out. */
  entering: Notice;
  /** Its place in the turn has come, whether it moves or has switched. */
  beforeAction: Notice;
  /** It is about to use its move. */
  beforeMove: Veto<Move>;
  /** Its critical-hit stage, from 0. */
  critical: Modifier;
  /** One of its stats is read, for damage or for move order. */
  stat: Modifier<Stat>;
  /** It is the target, and `turn.attack` and `turn.defense` have been cut down to bytes. */
  scaledStats: Notice;
  /** The damage formula's result for its move, before critical hits, types and the random spread. */
  damage: Modifier;
  /** The accuracy of its move, out of 255. */
  accuracy: Modifier;
  /** The accuracy of the move aimed at it. */
  evasion: Modifier;
  /** The damage of a hit that it or its substitute is about to take. */
  damageTaken: Modifier;
  /** It has lost this much HP to a hit. */
  afterDamage: Notice<number>;
  /** Its hit has taken this much HP. */
  damageDealt: Notice<number>;
  /** Whether it may get a status. `self` is `turn.user` for Rest. */
  allowStatus: Veto<Status>;
  /** The foe's move has given it a status or confused it. */
  afflicted: Notice<Status | 'confusion'>;
  /** The foe's action is over. */
  afterFoeAction: Notice;
  /** Its own action is over and nobody has fainted: the time for poison and Leech Seed. */
  afterAction: Notice;
  /** Between turns, first: Future Sight. */
  delayedMove: Notice;
  /** Between turns, second. */
  weather: Notice;
  /** Between turns, third: Wrap and its kin. */
  binding: Notice;
  /** Between turns, fourth: Perish Song. */
  countdown: Notice;
  /** Between turns, last: items, thawing and timers. */
  endOfTurn: Notice;
  /** It has fainted, and is not yet replaced. */
  fainting: Notice;
}

export type HookName = keyof Hooks;

export interface HookPoint {
  readonly index: number;
  readonly bit: number;
  readonly modifies: boolean;
  /** A hook's false, or for a claim its true, settles the matter, and no later hook is asked. */
  readonly vetoes: boolean;
  readonly claims: boolean;
  /**
   * `move`: in the middle of someone's move, which keeps its user and target.
   * `own`: `self` is `turn.user`. `both`: likewise, for p2 and then p1, but only once for a condition of the field.
   */
  readonly runs: 'move' | 'own' | 'both';
}

let points = 0;

function point(kind: 'notice' | 'veto' | 'claim' | 'modifier', runs: HookPoint['runs']): HookPoint {
  const index = points++;
  return {
    index,
    bit: 1 << index,
    modifies: kind === 'modifier',
    vetoes: kind === 'veto',
    claims: kind === 'claim',
    runs,
  };
}

export const POINTS: Readonly<Record<HookName, HookPoint>> = {
  startOfTurn: point('notice', 'both'),
  allowMove: point('veto', 'own'),
  allowSwitch: point('veto', 'own'),
  select: point('notice', 'own'),
  moveOrder: point('claim', 'own'),
  entering: point('notice', 'own'),
  beforeAction: point('notice', 'own'),
  beforeMove: point('veto', 'own'),
  critical: point('modifier', 'move'),
  stat: point('modifier', 'move'),
  scaledStats: point('notice', 'move'),
  damage: point('modifier', 'move'),
  accuracy: point('modifier', 'move'),
  evasion: point('modifier', 'move'),
  damageTaken: point('modifier', 'move'),
  afterDamage: point('notice', 'move'),
  damageDealt: point('notice', 'move'),
  allowStatus: point('veto', 'move'),
  afflicted: point('notice', 'move'),
  afterFoeAction: point('notice', 'own'),
  afterAction: point('notice', 'own'),
  delayedMove: point('notice', 'both'),
  weather: point('notice', 'both'),
  binding: point('notice', 'both'),
  countdown: point('notice', 'both'),
  endOfTurn: point('notice', 'both'),
  fainting: point('notice', 'own'),
};
