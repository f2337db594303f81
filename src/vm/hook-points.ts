import type { Move } from '../data/dex.js';
import type { Member } from '../data/member.js';
import type { SwitchCause } from '../events/types.js';
import type { Battler } from '../state/battler.js';
import type { Stage, Stat, Status } from '../state/declarations.js';
import { WORD_BITS } from '../state/layout.js';
import type { ItemUse } from './story.js';
import type { Gen2Turn } from './turn.js';

/* eslint-disable @typescript-eslint/no-invalid-void-type -- a hook that returns nothing leaves things as they are */
type Notice<Detail = undefined> = (turn: Gen2Turn, self: Battler, detail: Detail) => void;
type Veto<Detail = undefined, More = undefined> = (
  turn: Gen2Turn,
  self: Battler,
  detail: Detail,
  more: More,
) => boolean | void;
type Claim<Answer = true, Detail = undefined> = (
  turn: Gen2Turn,
  self: Battler,
  detail: Detail,
) => Answer | false | void;
type Modifier<Detail = undefined> = (turn: Gen2Turn, self: Battler, value: number, detail: Detail) => number | void;
type Preparation = (member: Member, value: number) => number | void;
/* eslint-enable @typescript-eslint/no-invalid-void-type */

export const DEFLECTIONS = ['block', 'bounce'] as const;

/**
 * Where rules attach, in the order of a turn. `self` is the active Pokémon that the hook runs for.
 * A veto returns false to stop the thing, a claim returns its answer, and a modifier returns the new value.
 */
export interface Hooks {
  /** A member's maximum HP, as its team is made ready. There is no battle yet. */
  maxHp: Preparation;
  /** Before the sides choose. */
  startOfTurn: Notice;
  /** Returning true leaves it no move menu: it goes on with the move that it has selected. */
  lockedIn: Claim;
  /** Returning a move leaves it no move menu: it uses that one. */
  forceMove: Claim<Move>;
  /** Whether the move in a slot may be chosen. With none left it uses Struggle. */
  allowMove: Veto<Move, number>;
  /** Whether a switch may be chosen. */
  allowSwitch: Veto;
  /** Whether its foe may choose a switch. */
  allowFoeSwitch: Veto;
  /** It has chosen a move, not a switch. */
  select: Notice<Move>;
  /** The priority of the move that it has chosen, which may be negative. */
  priority: Modifier<Move>;
  /** Both moves have one priority. Returning true puts `self` first, whatever its Speed. Asked of p2, then of p1. */
  moveOrder: Claim;
  /** It has chosen to switch, and the foe's move is about to catch it. */
  pursued: Notice;
  /** It is about to leave the field, and has not fainted. */
  leaving: Notice<SwitchCause>;
  /** Another Pokémon has taken its foe's place. */
  foeLeft: Notice<SwitchCause>;
  /** It has been sent out. */
  entering: Notice<SwitchCause>;
  /** Its place in the turn has come, whether it moves or has switched. */
  beforeAction: Notice;
  /** It is about to use its move. */
  beforeMove: Veto<Move>;
  /** Whatever it was in the middle of is broken off. */
  interrupted: Notice;
  /** Its critical-hit stage, from 0. */
  critical: Modifier;
  /** Its odds of a critical hit, out of 256. */
  criticalOdds: Modifier;
  /** What its critical hit multiplies the damage by, in percent. */
  criticalMultiplier: Modifier;
  /** One of its stats is read, for damage or for move order. */
  stat: Modifier<Stat>;
  /** It is the target, and `turn.attack` and `turn.defense` have been cut down to bytes. */
  scaledStats: Notice;
  /** The damage formula's result for its move, before critical hits, types and the random spread. */
  damage: Modifier;
  /** Its move's damage at the place where the weather counts: after a critical hit, and before types. */
  weatherBoost: Modifier;
  /** The type multiplier of the move aimed at it, in tenths. 0 makes it immune. */
  effectiveness: Modifier;
  /** The foe's move is aimed at it. It may `block` the move, or `bounce` it back. */
  targeted: Claim<(typeof DEFLECTIONS)[number], Move>;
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
  /** The HP that it is about to lose to anything but a hit, with the cause. */
  indirectDamage: Modifier<string>;
  /** How far a stage of its own is about to move, which may be negative. `turn.user` is who moves it. */
  stageChange: Modifier<Stage>;
  /** Whether it may get a status. `self` is `turn.user` for Rest. */
  allowStatus: Veto<Status>;
  /** The foe's move, or `turn.giveStatus`, has given it a status, or a condition that a berry can cure. */
  afflicted: Notice<Status>;
  /** Its move is over, hit or miss, and even if somebody has been knocked out. */
  afterMove: Notice<Move>;
  /** The foe's action is over. */
  afterFoeAction: Notice;
  /** Its own action is over and nobody has fainted. */
  afterAction: Notice;
  /** Between turns, first. */
  delayedMove: Notice;
  /** Between turns, second. */
  weather: Notice;
  /** Between turns, third. */
  binding: Notice;
  /** Between turns, fourth. */
  countdown: Notice;
  /** Between turns, last: items and timers. */
  endOfTurn: Notice;
  /** It has fainted, and is not yet replaced. */
  fainting: Notice;
  /** Its foe has fainted; with true, as it was switching out. */
  foeFainted: Notice<boolean>;
  /** It can move, and may yet ignore its orders: a hook may select another move, or stop it with nothing broken off. */
  commanded: Veto<Move>;
  /** Its move has been named, as a called move is too. */
  announced: Notice<Move>;
  /** Its stored stats have been worked out from its stages, and its status has yet to lower one. */
  restat: Notice;

  // Only story battles come to these.

  /** Before anybody is sent out. `self` is on the player's side. */
  opening: Notice;
  /** The slot of the move that the game's Pokémon selects. The detail has one bit for each that it can use. */
  foeMove: Modifier<number>;
  /** A trainer's switch or item, as a choice, or `PASS` to go on with its move. The detail is whether it may switch. */
  foeAction: Modifier<boolean>;
  /** The party slot that a trainer sends out after a faint or Baton Pass. */
  foeReplacement: Modifier;
  /** The player tries to run, or a wild Pokémon has its chance to. Returning true ends the battle. */
  escape: Claim;
  /** Its side has used an item from the bag. */
  usedItem: Notice<ItemUse>;
  /** Its side has spent the turn on an item, or on trying to run. */
  skipMove: Notice;
  /** It has fainted where it stood, not as it switched out. */
  defeated: Notice;
  /** The player has won, and the aftermath is asked for. */
  evolving: Notice;
}

export type HookName = keyof Hooks;

export interface HookPoint {
  readonly index: number;
  /** Its bit of `due`. Points may share one, since each hook's own condition is tested too. */
  readonly bit: number;
  /** A `shift` is a modifier whose value may be negative. */
  readonly kind: 'notice' | 'veto' | 'claim' | 'modifier' | 'shift';
  /**
   * `move`: in the middle of someone's move, which keeps its user and target.
   * `own`: `self` is `turn.user`. `both`: likewise, for p2 and then p1, but only once for a condition of the field.
   */
  readonly runs: 'move' | 'own' | 'both';
}

let pointCount = 0;
let bitCount = 0;

/** There is no ceiling: once the bits have run out, they are shared. */
const nextBit = (): number => 1 << (bitCount++ % WORD_BITS);

function point(kind: HookPoint['kind'], runs: HookPoint['runs'], bit = nextBit()): HookPoint {
  return { index: pointCount++, bit, kind, runs };
}

// Sharing a bit costs a needless call now and then, so those share that are due together or are seldom asked.
const LOCKING = nextBit();
const FORCING = nextBit();
const ORDERING = nextBit();
const SWITCHING = nextBit();
const GUARDING = nextBit();
const CRITICAL = nextBit();
const AIMING = nextBit();
const HURTING = nextBit();
const AFFLICTING = nextBit();
const SELDOM = nextBit();
const PRELUDE = nextBit();
const STORY = nextBit();

export const POINTS = {
  maxHp: point('modifier', 'move', 0),
  startOfTurn: point('notice', 'both', PRELUDE),
  lockedIn: point('claim', 'own', LOCKING),
  forceMove: point('claim', 'own', FORCING),
  allowMove: point('veto', 'own'),
  allowSwitch: point('veto', 'own', LOCKING),
  allowFoeSwitch: point('veto', 'own', FORCING),
  select: point('notice', 'own'),
  priority: point('shift', 'own', ORDERING),
  moveOrder: point('claim', 'own', ORDERING),
  pursued: point('notice', 'own', SELDOM),
  leaving: point('notice', 'own', SWITCHING),
  foeLeft: point('notice', 'own', SWITCHING),
  entering: point('notice', 'own'),
  beforeAction: point('notice', 'own', GUARDING),
  beforeMove: point('veto', 'own'),
  interrupted: point('notice', 'move', SELDOM),
  critical: point('modifier', 'move', CRITICAL),
  criticalOdds: point('modifier', 'move', CRITICAL),
  criticalMultiplier: point('modifier', 'move', SELDOM),
  stat: point('modifier', 'move'),
  scaledStats: point('notice', 'move', CRITICAL),
  damage: point('modifier', 'move'),
  weatherBoost: point('modifier', 'move'),
  effectiveness: point('modifier', 'move'),
  targeted: point('claim', 'move'),
  accuracy: point('modifier', 'move', AIMING),
  evasion: point('modifier', 'move', AIMING),
  damageTaken: point('modifier', 'move'),
  afterDamage: point('notice', 'move', HURTING),
  damageDealt: point('notice', 'move', HURTING),
  indirectDamage: point('modifier', 'move'),
  stageChange: point('shift', 'move', AFFLICTING),
  allowStatus: point('veto', 'move', AFFLICTING),
  afflicted: point('notice', 'move', AFFLICTING),
  afterMove: point('notice', 'move'),
  afterFoeAction: point('notice', 'own', GUARDING),
  afterAction: point('notice', 'own'),
  delayedMove: point('notice', 'both'),
  weather: point('notice', 'both'),
  binding: point('notice', 'both'),
  countdown: point('notice', 'both'),
  endOfTurn: point('notice', 'both'),
  fainting: point('notice', 'own', SELDOM),
  foeFainted: point('notice', 'own', SELDOM),
  commanded: point('veto', 'own', PRELUDE),
  announced: point('notice', 'move', STORY),
  restat: point('notice', 'move', STORY),
  opening: point('notice', 'own', 0),
  foeMove: point('modifier', 'own', 0),
  foeAction: point('modifier', 'own', 0),
  foeReplacement: point('modifier', 'own', 0),
  escape: point('claim', 'own', 0),
  usedItem: point('notice', 'own', 0),
  skipMove: point('notice', 'own', 0),
  evolving: point('notice', 'own', 0),
  defeated: point('notice', 'own', 0),
} satisfies Record<HookName, HookPoint>;

export const bitsOf = (...points: HookPoint[]): number => points.reduce((bits, { bit }) => bits | bit, 0);

/** When both sides send out at once, `entering` runs in two parts: a side's own hazards, and then all the rest. */
export const MEETING_HAZARDS = point('notice', 'own', POINTS.entering.bit);
export const MEETING_FOE = point('notice', 'own', POINTS.entering.bit);
