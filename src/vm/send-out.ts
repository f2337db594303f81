import type { BattleEvent, SwitchCause } from '../events/types.js';
import type { Battler } from '../state/battler.js';
import { POINTS } from './hook-points.js';
import { notify } from './hooks.js';
import { applyStages, applyStatusPenalty } from './stats.js';
import { shownStatus } from './status.js';
import type { Gen2Turn } from './turn.js';

function switchEvent({ side, pokemon, profile, hp }: Battler, cause: SwitchCause): BattleEvent {
  const { name, species, level, gender, maxHp } = profile;
  const status = shownStatus(pokemon);
  return {
    type: 'switch',
    side: side.index,
    slot: pokemon.slot,
    name,
    species: species.name,
    level,
    gender,
    hp,
    maxHp,
    status,
    cause,
  };
}

/** Ends what tied the foe to the Pokémon that has left. */
function releaseFoe(foe: Battler, passing: boolean): void {
  if (foe.attract) foe.attract = false;
  if (foe.wrapTurns > 0) foe.wrapTurns = 0;
  if (foe.meanLook && !passing) foe.meanLook = false;
}

function takeBaton(battler: Battler): void {
  // Quirk: the passed stages are applied to the raw stats, which drops the penalty of a burn or paralysis.
  applyStages(battler);
  if (battler.status !== 'slp') battler.nightmare = false;
}

/** Puts a party member in the slot and reports it, but runs no `entering` hook. */
export function place(turn: Gen2Turn, battler: Battler, slot: number, cause: SwitchCause): void {
  const passing = cause === 'batonPass';
  if (battler.mayHaveConditions) battler.clearConditions(passing);
  const hasStatus = battler.enter(slot, passing);
  if (passing) takeBaton(battler);
  else if (hasStatus) applyStatusPenalty(battler);
  if (battler.foe.mayHaveConditions) releaseFoe(battler.foe, passing);
  turn.events?.push(switchEvent(battler, cause));
}

export function sendOut(turn: Gen2Turn, battler: Battler, slot: number, cause: SwitchCause): void {
  place(turn, battler, slot, cause);
  notify(turn, POINTS.entering, battler);
}
