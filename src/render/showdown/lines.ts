import type { FailReason } from '../../events/types.js';
import type { Stage, Weather } from '../../state/declarations.js';

// Showdown's lines for our events. {who} and {foe} are the active Pokémon, {side} the player, {name} the event's own
// name in title case, {detail} its detail, {move} and {foeMove} the last moves used, and {wrap} the move that holds
// {who}. `other` is for the names that need nothing special, and for those that mods add.

export type Lines = Readonly<Record<string, string>> & { readonly other: string };

export const BOOSTS: Readonly<Record<Stage, string>> = {
  attack: 'atk',
  defense: 'def',
  speed: 'spe',
  spAttack: 'spa',
  spDefense: 'spd',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

export const WEATHER: Readonly<Record<Weather, string>> = {
  '': 'none',
  rain: 'RainDance',
  sand: 'Sandstorm',
  sun: 'SunnyDay',
};

export const LOST_TURNS: Lines = {
  flinch: 'cant|{who}|flinch',
  frz: 'cant|{who}|frz',
  par: 'cant|{who}|par',
  recharge: 'cant|{who}|recharge',
  slp: 'cant|{who}|slp',
  other: 'cant|{who}|{name}',
};

export const FAILURES: Readonly<Record<FailReason, string>> & Lines = {
  failed: '-fail|{who}',
  missed: '-miss|{who}|{foe}',
  immune: '-immune|{foe}',
  protect: '-activate|{foe}|Protect',
  safeguard: '-activate|{foe}|move: Safeguard',
  mist: '-activate|{foe}|move: Mist',
  noPp: 'cant|{who}|nopp|{move}',
  other: '-fail|{who}',
};

/** {detail} is the HP and status. */
export const DAMAGE: Lines = {
  move: '-damage|{who}|{detail}',
  bellyDrum: '-damage|{who}|{detail}',
  brn: '-damage|{who}|{detail}|[from] brn',
  confusion: '-damage|{who}|{detail}|[from] confusion',
  crash: '-damage|{who}|{detail}|[from] {move}',
  destinyBond: '-damage|{who}|{detail}|[silent]',
  leechSeed: '-damage|{who}|{detail}|[from] Leech Seed|[of] {foe}',
  painSplit: '-sethp|{who}|{detail}|[from] move: Pain Split',
  perishSong: '-damage|{who}|{detail}|[silent]',
  psn: '-damage|{who}|{detail}|[from] psn',
  recoil: '-damage|{who}|{detail}|[from] Recoil|[of] {foe}',
  sand: '-damage|{who}|{detail}|[from] Sandstorm',
  selfdestruct: '-damage|{who}|{detail}|[silent]',
  substitute: '-damage|{who}|{detail}',
  wrapped: '-damage|{who}|{detail}|[from] move: {wrap}|[partiallytrapped]',
  other: '-damage|{who}|{detail}|[from] {name}',
};

export const HEALING: Lines = {
  move: '-heal|{who}|{detail}',
  drain: '-heal|{who}|{detail}|[from] drain|[of] {foe}',
  leechSeed: '-heal|{who}|{detail}|[silent]',
  painSplit: DAMAGE.painSplit!,
  present: '-heal|{who}|{detail}',
  rest: '-heal|{who}|{detail}|[silent]',
  Berry: '-heal|{who}|{detail}|[from] item: Berry',
  'Berry Juice': '-heal|{who}|{detail}|[from] item: Berry Juice',
  'Gold Berry': '-heal|{who}|{detail}|[from] item: Gold Berry',
  Leftovers: '-heal|{who}|{detail}|[from] item: Leftovers',
  other: '-heal|{who}|{detail}|[from] {name}',
};

export const STARTS: Lines = {
  confusion: '-start|{who}|confusion',
  curse: '-start|{who}|Curse|[of] {foe}',
  destinyBond: '-singlemove|{who}|Destiny Bond',
  disable: '-start|{who}|Disable|{move}',
  endure: '-singleturn|{who}|move: Endure',
  lockOn: '-activate|{foe}|move: {foeMove}|[of] {who}',
  meanLook: '-activate|{foe}|trapped',
  perishSong: '-start|{who}|perish3|[silent]',
  protect: '-singleturn|{who}|Protect',
  wrapped: '-activate|{who}|move: {wrap}|[of] {foe}',
  other: '-start|{who}|{name}',
};

export const ENDS: Lines = {
  confusion: '-end|{who}|confusion',
  wrapped: '-end|{who}|{wrap}|[partiallytrapped]',
  other: '-end|{who}|{name}',
};

export const SIDE_STARTS: Lines = {
  reflect: '-sidestart|{side}|Reflect',
  safeguard: '-sidestart|{side}|Safeguard',
  spikes: '-sidestart|{side}|Spikes',
  other: '-sidestart|{side}|move: {name}',
};

export const ACTIVATIONS: Lines = {
  beatUp: '-activate|{who}|move: Beat Up|[of] {detail}',
  confusion: '-activate|{who}|confusion',
  futureHit: '-end|{who}|move: {detail}',
  futureSight: '-start|{who}|move: Future Sight',
  haze: '-clearallboost',
  healBell: '-cureteam|{who}|[from] move: Heal Bell',
  magnitude: '-activate|{who}|move: Magnitude|{detail}',
  mimic: '-activate|{who}|move: Mimic|[move] {detail}',
  nothing: '-nothing',
  payDay: '-fieldactivate|move: Pay Day',
  perishSong: '-start|{who}|perish{detail}',
  restorePp: '-activate|{who}|item: Mystery Berry|{detail}',
  slp: 'cant|{who}|slp',
  spite: '-activate|{who}|move: Spite|{move}|{detail}',
  substitute: '-activate|{who}|Substitute|[damage]',
  other: '-activate|{who}|move: {name}',
};

export const ITEMS = {
  used: '-activate|{who}|item: {detail}',
  consumed: '-enditem|{who}|{detail}',
  eaten: '-enditem|{who}|{detail}|[eat]',
  stolen: '-item|{foe}|{detail}|[from] move: Thief|[of] {who}',
} as const;
