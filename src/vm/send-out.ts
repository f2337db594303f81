import type { BattleEvent, SwitchCause } from '../events/types.js';
import type { Battler } from '../state/battler.js';
import { POINTS } from './hook-points.js';
import { isDue, notify } from './hooks.js';
import { cureStatus, shownStatus } from './status.js';
import type { Gen2Turn } from './turn.js';

function reportSwitch(events: BattleEvent[], { side, pokemon, profile, hp }: Battler, cause: SwitchCause): void {
  const { name, species, level, gender, maxHp } = profile;
  const status = shownStatus(pokemon);
  // prettier-ignore
  events.push({
    type: 'switch', side: side.index, slot: pokemon.slot, name, species: species.name, level, gender, hp, maxHp, status,
    cause,
  });
}

export function announceFaint(turn: Gen2Turn, battler: Battler, wasSwitching: boolean): void {
  turn.events?.push({ type: 'faint', side: battler.side.index, slot: battler.pokemon.slot });
  cureStatus(turn, battler.pokemon, 'faint');
  notify(turn, POINTS.fainting, battler);
  notify(turn, POINTS.foeFainted, battler.foe, wasSwitching);
  // A hook cannot take back a faint that has been announced.
  battler.pokemon._hp = 0;
}

function leave(turn: Gen2Turn, battler: Battler, cause: SwitchCause): void {
  if (battler.hp === 0) return;
  notify(turn, POINTS.leaving, battler, cause);
  if (battler.hp === 0) announceFaint(turn, battler, true);
}

/** Puts a party member in the slot and reports it, but runs no hook. */
export function place(turn: Gen2Turn, battler: Battler, slot: number, cause: SwitchCause): void {
  const passing = cause === 'batonPass';
  battler.enter(slot, passing);
  // Quirk: passed stages are applied to the raw stats, which drops the penalty of a status.
  if (passing) battler.applyStages();
  else battler.applyStatusPenalty();
  if (turn.events) reportSwitch(turn.events, battler, cause);
}

/** All of a switch but its `entering` hooks. */
export function replace(turn: Gen2Turn, battler: Battler, slot: number, cause: SwitchCause): void {
  if (isDue(battler, POINTS.leaving)) leave(turn, battler, cause);
  place(turn, battler, slot, cause);
  notify(turn, POINTS.foeLeft, battler.foe, cause);
}

/** The commonest, which the build compiles apart. */
export function switchIn(turn: Gen2Turn, battler: Battler, slot: number): void {
  sendOut(turn, battler, slot, 'choice');
}

export function sendOut(turn: Gen2Turn, battler: Battler, slot: number, cause: SwitchCause): void {
  replace(turn, battler, slot, cause);
  notify(turn, POINTS.entering, battler, cause);
}
