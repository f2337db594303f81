import type { Move } from '../data/dex.js';
import type { Member } from '../data/member.js';
import type { SwitchCause } from '../events/types.js';
import type { Stage, Stat, Status } from '../state/declarations.js';
import { claim, modifier, nextBit, notice, point, shift, veto } from './point.js';
import type { ItemUse } from './story.js';

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a hook that returns nothing changes nothing
type Preparation = (member: Member, value: number) => number | void;

export const DEFLECTIONS = ['block', 'bounce'] as const;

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

/** Where rules attach, in the order of a turn. `self` is the active Pokémon that the hook runs for. */
export const POINTS = {
  /** A member's maximum HP, as its team is made ready. There is no battle yet. */
  maxHp: point<Preparation>('modifier', 'move', 0),
  /** Before the sides choose. */
  startOfTurn: notice('both', PRELUDE),
  /** Returning true leaves it no move menu: it goes on with the move that it has selected. */
  lockedIn: claim('own', LOCKING),
  /** Returning a move leaves it no move menu: it uses that one. */
  forceMove: claim<Move>('own', FORCING),
  /** Whether the move in a slot may be chosen. With none left it uses Struggle. */
  allowMove: veto<Move, number>('own'),
  /** Whether a switch may be chosen. */
  allowSwitch: veto('own', LOCKING),
  /** Whether its foe may choose a switch. */
  allowFoeSwitch: veto('own', FORCING),
  /** It has chosen a move, not a switch. */
  select: notice<Move>('own'),
  /** The priority of the move that it has chosen, which may be negative. */
  priority: shift<Move>('own', ORDERING),
  /** Both moves have one priority. Returning true puts `self` first, whatever its Speed. Asked of p2, then of p1. */
  moveOrder: claim('own', ORDERING),
  /** It has chosen to switch, and the foe's move is about to catch it. */
  pursued: notice('own', SELDOM),
  /** It is about to leave the field, and has not fainted. */
  leaving: notice<SwitchCause>('own', SWITCHING),
  /** Another Pokémon has taken its foe's place. */
  foeLeft: notice<SwitchCause>('own', SWITCHING),
  /** It has been sent out. */
  entering: notice<SwitchCause>('own'),
  /** Its place in the turn has come, whether it moves or has switched. */
  beforeAction: notice('own', GUARDING),
  /** It is about to use its move. */
  beforeMove: veto<Move>('own'),
  /** Whatever it was in the middle of is broken off. */
  interrupted: notice('move', SELDOM),
  /** Its critical-hit stage, from 0. */
  critical: modifier('move', CRITICAL),
  /** Its odds of a critical hit, out of 256. */
  criticalOdds: modifier('move', CRITICAL),
  /** What its critical hit multiplies the damage by, in percent. */
  criticalMultiplier: modifier('move', SELDOM),
  /** One of its stats is read, for damage or for move order. */
  stat: modifier<Stat>('move'),
  /** It is the target, and `turn.attack` and `turn.defense` have been cut down to bytes. */
  scaledStats: notice('move', CRITICAL),
  /** The damage formula's result for its move, before critical hits, types and the random spread. */
  damage: modifier('move'),
  /** Its move's damage at the place where the weather counts: after a critical hit, and before types. */
  weatherBoost: modifier('move'),
  /** The type multiplier of the move aimed at it, in tenths. 0 makes it immune. */
  effectiveness: modifier('move'),
  /** The foe's move is aimed at it. It may `block` the move, or `bounce` it back. */
  targeted: claim<(typeof DEFLECTIONS)[number], Move>('move'),
  /** The accuracy of its move, out of 255. */
  accuracy: modifier('move', AIMING),
  /** The accuracy of the move aimed at it. */
  evasion: modifier('move', AIMING),
  /** The damage of a hit that is about to land on it, or on what stands in for it. */
  damageTaken: modifier('move'),
  /** It has lost this much HP to a hit. */
  afterDamage: notice<number>('move', HURTING),
  /** Its hit has taken this much HP. */
  damageDealt: notice<number>('move', HURTING),
  /** The HP that it is about to lose to anything but a hit, with the cause. */
  indirectDamage: modifier<string>('move'),
  /** How far a stage of its own is about to move, which may be negative. `turn.user` is who moves it. */
  stageChange: shift<Stage>('move', AFFLICTING),
  /** Whether it may get a status. `self` is `turn.user` for Rest. */
  allowStatus: veto<Status>('move', AFFLICTING),
  /** The foe's move, or `turn.giveStatus`, has given it a status, or a condition that a berry can cure. */
  afflicted: notice<Status>('move', AFFLICTING),
  /** Its move is over, hit or miss, and even if somebody has been knocked out. */
  afterMove: notice<Move>('move'),
  /** The foe's action is over. */
  afterFoeAction: notice('own', GUARDING),
  /** Its own action is over and nobody has fainted. */
  afterAction: notice('own'),
  /** Between turns, first. */
  delayedMove: notice('both'),
  /** Between turns, second. */
  weather: notice('both'),
  /** Between turns, third. */
  binding: notice('both'),
  /** Between turns, fourth. */
  countdown: notice('both'),
  /** Between turns, last: items and timers. */
  endOfTurn: notice('both'),
  /** It has fainted, and is not yet replaced. */
  fainting: notice('own', SELDOM),
  /** Its foe has fainted; with true, as it was switching out. */
  foeFainted: notice<boolean>('own', SELDOM),
  /** It can move, and may yet ignore its orders: a hook may select another move, or stop it with nothing broken off. */
  commanded: veto<Move>('own', PRELUDE),
  /** Its move has been named, as a called move is too. */
  announced: notice<Move>('move', STORY),
  /** Its stored stats have been worked out from its stages, and its status has yet to lower one. */
  restat: notice('move', STORY),

  // Only story battles come to these.

  /** Before anybody is sent out. `self` is on the player's side. */
  opening: notice('own', 0),
  /** The slot of the move that the game's Pokémon selects. The detail has one bit for each that it can use. */
  foeMove: modifier<number>('own', 0),
  /** A trainer's switch or item, as a choice, or `PASS` to go on with its move. The detail is whether it may switch. */
  foeAction: modifier<boolean>('own', 0),
  /** The party slot that a trainer sends out after a faint or Baton Pass. */
  foeReplacement: modifier('own', 0),
  /** The player tries to run, or a wild Pokémon has its chance to. Returning true ends the battle. */
  escape: claim('own', 0),
  /** Its side has used an item from the bag. */
  usedItem: notice<ItemUse>('own', 0),
  /** Its side has spent the turn on an item, or on trying to run. */
  skipMove: notice('own', 0),
  /** It has fainted where it stood, not as it switched out. */
  defeated: notice('own', 0),
  /** The player has won, and the aftermath is asked for. */
  evolving: notice('own', 0),
};

export type Hooks = { [Name in keyof typeof POINTS]: NonNullable<(typeof POINTS)[Name]['hook']> };
export type HookName = keyof Hooks;

/** When both sides send out at once, `entering` runs in two parts: a side's own hazards, and then all the rest. */
export const MEETING_HAZARDS = notice('own', POINTS.entering.bit);
export const MEETING_FOE = notice('own', POINTS.entering.bit);
