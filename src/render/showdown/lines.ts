import type { FailReason } from '../../events/types.js';
import type { Stage } from '../../state/declarations.js';

// Showdown's lines for the events that no portrayal tells. Their gaps are those of a `Wording`.

export const BOOSTS: Readonly<Record<Stage, string>> = {
  attack: 'atk',
  defense: 'def',
  speed: 'spe',
  spAttack: 'spa',
  spDefense: 'spd',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

export const FAILURES: Readonly<Record<FailReason, string>> = {
  failed: '-fail|{who}',
  missed: '-miss|{who}|{foe}',
  immune: '-immune|{foe}',
  protect: '-activate|{foe}|Protect',
  safeguard: '-activate|{foe}|move: Safeguard',
  mist: '-activate|{foe}|move: Mist',
  noPp: 'cant|{who}|nopp|{move}',
};

export const ITEMS = {
  used: '-activate|{who}|item: {detail}',
  consumed: '-enditem|{who}|{detail}',
  eaten: '-enditem|{who}|{detail}|[eat]',
  stolen: '-item|{foe}|{detail}|[from] move: Thief|[of] {who}',
} as const;
