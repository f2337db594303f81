import type { FailReason, SwitchCause } from '../../events/types.js';
import type { Stage } from '../../state/declarations.js';

// The words of the events that no portrayal tells. Their gaps are those of a `Wording`.

export const SWITCHES: Readonly<Record<SwitchCause, string>> = {
  lead: '{player} leads with {name}',
  choice: '{player} calls back {detail} and sends out {name}',
  replacement: '{player} sends out {name}',
  forced: '{detail} is driven off, and {name} is dragged out',
  batonPass: '{detail} hands over to {name}',
  uTurn: '{detail} pulls back, and {player} sends out {name}',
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

export const STAT_NAMES: Readonly<Record<Stage, string>> = {
  attack: 'Attack',
  defense: 'Defense',
  speed: 'Speed',
  spAttack: 'Special Attack',
  spDefense: 'Special Defense',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

export const ITEMS = {
  used: "{who}'s {name} comes into play.",
  consumed: '{who} uses up its {name}.',
  stolen: "{foe} steals {who}'s {name}.",
} as const;
