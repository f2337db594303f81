import type { FailReason, ShownStatus, SwitchCause } from '../../events/types.js';
import type { Stage, Weather } from '../../state/declarations.js';

// In a phrase, {who} is the Pokémon that the event is about, {foe} its opponent, {player} its trainer,
// {name} the event's move, item or cause, and {detail} its detail. `other` is for the names that mods add.

export type Phrases = Readonly<Record<string, string>> & { readonly other: string };

export const SWITCHES: Readonly<Record<SwitchCause, string>> = {
  lead: '{player} leads with {name}',
  choice: '{player} calls back {detail} and sends out {name}',
  replacement: '{player} sends out {name}',
  forced: '{detail} is driven off, and {name} is dragged out',
  batonPass: '{detail} hands over to {name}',
  uTurn: '{detail} pulls back, and {player} sends out {name}',
};

export const CHARGES: Phrases = {
  Dig: '{who} burrows underground.',
  Fly: '{who} soars out of reach.',
  'Razor Wind': '{who} stirs up the air.',
  'Skull Bash': '{who} tucks in its head.',
  'Sky Attack': '{who} begins to shine.',
  'Solar Beam': '{who} gathers light.',
  other: '{who} prepares {name}.',
};

export const LOST_TURNS: Phrases = {
  attract: '{who} is too smitten to move.',
  disable: '{who} cannot use its disabled move.',
  flinch: '{who} flinches.',
  frz: '{who} is frozen and cannot move.',
  par: '{who} is paralyzed and cannot move.',
  recharge: '{who} needs this turn to recover.',
  slp: '{who} sleeps on.',
  other: '{who} cannot move because of {name}.',
};

export const FAILURES: Readonly<Record<FailReason, string>> = {
  failed: 'It fails.',
  missed: 'It misses.',
  immune: '{foe} is not affected.',
  protect: '{foe} blocks it.',
  safeguard: 'Safeguard shields {foe}.',
  mist: 'Mist shields {foe}.',
  noPp: 'It has no PP left.',
};

/** {detail} is the amount. */
export const DAMAGE: Phrases = {
  move: '{who} loses {detail} HP',
  bellyDrum: '{who} gives up {detail} HP',
  brn: '{who} loses {detail} HP to its burn',
  confusion: '{who} hits itself for {detail} HP',
  crash: '{who} crashes and loses {detail} HP',
  curse: '{who} loses {detail} HP to the curse',
  nightmare: '{who} loses {detail} HP to its nightmare',
  psn: '{who} loses {detail} HP to poison',
  recoil: '{who} loses {detail} HP to recoil',
  sand: '{who} loses {detail} HP to the sandstorm',
  selfdestruct: '{who} blows itself up',
  substitute: '{who} gives up {detail} HP',
  other: '{who} loses {detail} HP to {name}',
};

export const HEALING: Phrases = {
  move: '{who} regains {detail} HP',
  drain: '{who} drains {detail} HP',
  rest: '{who} regains {detail} HP',
  other: '{who} regains {detail} HP from {name}',
};

export const AFFLICTIONS: Readonly<Record<Exclude<ShownStatus, ''>, string>> = {
  brn: '{who} is burned.',
  frz: '{who} is frozen.',
  par: '{who} is paralyzed.',
  psn: '{who} is poisoned.',
  slp: '{who} falls asleep.',
  tox: '{who} is badly poisoned.',
};

export const CURES: Readonly<Record<Exclude<ShownStatus, '' | 'tox'>, string>> = {
  brn: "{name}'s burn heals.",
  frz: '{name} thaws.',
  par: '{name} is no longer paralyzed.',
  psn: '{name} is no longer poisoned.',
  slp: '{name} wakes up.',
};

export const STAT_NAMES: Readonly<Record<Stage, string>> = {
  attack: 'Attack',
  defense: 'Defense',
  speed: 'Speed',
  spAttack: 'Special Attack',
  spDefense: 'Special Defense',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

export const STARTS: Phrases = {
  attract: '{who} falls for {foe}.',
  bide: '{who} bides its time.',
  confusion: '{who} becomes confused.',
  curse: '{who} is cursed.',
  destinyBond: '{who} ties its fate to {foe}.',
  disable: "{who}'s last move is disabled.",
  encore: '{who} must repeat its last move.',
  endure: '{who} digs in.',
  focusEnergy: '{who} sharpens its focus.',
  foresight: '{who} is exposed.',
  leechSeed: 'A seed takes root on {who}.',
  lightScreen: "Light Screen goes up on {player}'s side.",
  lockOn: '{foe} has {who} in its sights.',
  meanLook: '{foe} is trapped.',
  mist: 'Mist gathers around {who}.',
  nightmare: '{who} sinks into a nightmare.',
  perishSong: '{who} hears the song.',
  protect: '{who} puts up its guard.',
  reflect: "Reflect goes up on {player}'s side.",
  safeguard: "Safeguard goes up on {player}'s side.",
  spikes: "Spikes litter {player}'s side.",
  substitute: '{who} sets up a substitute.',
  wrapped: '{who} is held fast.',
  other: '{name} takes hold of {who}.',
};

export const ENDS: Phrases = {
  bide: '{who} lets loose.',
  confusion: '{who} is no longer confused.',
  disable: "{who}'s move is no longer disabled.",
  encore: '{who} may choose its moves again.',
  leechSeed: '{who} throws off the seed.',
  spikes: "The Spikes are swept from {player}'s side.",
  substitute: "{who}'s substitute breaks.",
  wrapped: '{who} breaks free.',
  other: '{name} ends for {who}.',
};

export const ACTIVATIONS: Phrases = {
  beatUp: '{detail} joins in.',
  bide: '{who} keeps biding its time.',
  confusion: '{who} is confused.',
  destinyBond: '{who} drags {foe} down too.',
  endure: '{who} withstands the hit.',
  futureHit: '{detail} strikes {who}.',
  futureSight: '{who} sends an attack into the future.',
  haze: 'Every stat goes back to normal.',
  healBell: "A bell rings for {player}'s team.",
  magnitude: 'Its magnitude is {detail}.',
  mimic: '{who} copies {detail}.',
  nothing: 'Nothing comes of it.',
  payDay: 'Coins spill across the ground.',
  perishSong: "{who}'s perish count is {detail}.",
  rage: "{who}'s rage grows.",
  restorePp: '{who} regains PP for {detail}.',
  slp: '{who} is asleep.',
  spite: "{who}'s last move loses {detail} PP.",
  substitute: "{who}'s substitute takes the hit.",
  other: '{name} acts on {who}.',
};

export const ITEMS = {
  used: "{who}'s {name} comes into play.",
  consumed: '{who} uses up its {name}.',
  stolen: "{foe} steals {who}'s {name}.",
} as const;

/** As it starts, and as it goes on. */
export const WEATHER: Readonly<Record<Weather, readonly [string, string]>> = {
  '': ['The weather clears.', 'The weather clears.'],
  rain: ['Rain begins to fall.', 'The rain goes on.'],
  sand: ['A sandstorm blows up.', 'The sandstorm goes on.'],
  sun: ['The sun comes out.', 'The sun beats down.'],
};
