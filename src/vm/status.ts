import type { ShownStatus } from '../events/types.js';
import type { Battler } from '../state/battler.js';
import { refuseValue } from '../state/codec.js';
import type { StatusRule } from '../state/layout.js';
import type { Pokemon } from '../state/pokemon.js';
import { readNumber, writeNumber } from '../state/variables.js';
import { POINTS } from './hook-points.js';
import { allows } from './hooks.js';
import type { Gen2Turn } from './turn.js';

export function shownStatus(pokemon: Pokemon): ShownStatus {
  const { name, worse } = pokemon.ailment;
  const { active } = pokemon.side;
  if (pokemon.hp === 0) return '';
  return worse !== undefined && active.pokemon === pokemon && readNumber(active, worse.variable) !== 0
    ? worse.name
    : name;
}

/** The rule of a status, or of the status that `shown` is the worse form of. */
export function statusRule({ field }: Gen2Turn, shown: ShownStatus): StatusRule {
  const { statuses } = field.layout;
  const rule = shown === '' ? undefined : statuses.get(shown);
  return rule ?? refuseValue('A status', shown, `one of ${JSON.stringify([...statuses.keys()].filter(Boolean))}`);
}

function replaceAilment(pokemon: Pokemon, ailment: StatusRule): void {
  const { worse } = pokemon.ailment;
  const { active } = pokemon.side;
  if (worse?.outlivesCure === false && active.pokemon === pokemon) writeNumber(active, worse.variable, 0);
  // Through zero, so that a new count never passes for a step down of the last one.
  for (const variable of pokemon.ailment.variables) writeNumber(pokemon, variable, 0);
  pokemon.changing();
  pokemon.ailment = ailment;
  pokemon.changed();
  if (ailment.counter !== undefined) writeNumber(pokemon, ailment.counter.variable, ailment.counter.start);
}

export function setStatus(turn: Gen2Turn, battler: Battler, shown: Exclude<ShownStatus, ''>): boolean {
  const ailment = statusRule(turn, shown);
  if (!allows(turn, POINTS.allowStatus, battler, ailment.name)) return false;
  const { pokemon, side } = battler;
  replaceAilment(pokemon, ailment);
  if (shown === ailment.worse?.name) {
    writeNumber(battler, ailment.worse.variable, 1);
    ailment.worse.start?.(battler);
  }
  battler.applyStatusPenalty();
  turn.events?.push({ type: 'status', side: side.index, slot: pokemon.slot, status: shownStatus(pokemon) || shown });
  return true;
}

export function cureStatus(turn: Gen2Turn, pokemon: Pokemon, cause: string): void {
  const { status, side, slot } = pokemon;
  if (status === '') return;
  replaceAilment(pokemon, side.layout.healthy);
  if (pokemon.hp > 0)
    turn.events?.push({ type: 'cure', side: side.index, slot, name: pokemon.profile.name, status, cause });
}
