import type { ShownStatus } from '../events/types.js';
import { Battler } from '../state/battler.js';
import { checkOneOf } from '../state/codec.js';
import { type Status, STATUSES } from '../state/declarations.js';
import type { Pokemon } from '../state/pokemon.js';
import { POINTS } from './hook-points.js';
import { allows } from './hooks.js';
import { applyStatusPenalty } from './stats.js';
import type { Gen2Turn } from './turn.js';

/** Rest's: the counter falls before it is checked, so this is two turns asleep. */
export const DEFAULT_SLEEP_TURNS = 3;

const AILMENTS = [...STATUSES.slice(1), 'tox'];

export function shownStatus(pokemon: Pokemon): ShownStatus {
  const { active } = pokemon.side;
  if (pokemon.hp === 0) return '';
  return pokemon.status === 'psn' && active.pokemon === pokemon && active.toxic ? 'tox' : pokemon.status;
}

export function setStatus(turn: Gen2Turn, battler: Battler, shown: Exclude<ShownStatus, ''>): boolean {
  checkOneOf('A status', shown, AILMENTS);
  const status: Status = shown === 'tox' ? 'psn' : shown;
  if (!allows(turn, POINTS.allowStatus, battler, status)) return false;
  const { pokemon } = battler;
  pokemon.status = status;
  // Through zero, so that a new sleep never passes for a step down of the last one.
  if (pokemon.sleepTurns > 0) pokemon.sleepTurns = 0;
  if (status === 'slp') pokemon.sleepTurns = DEFAULT_SLEEP_TURNS;
  if (shown === 'tox') {
    battler.toxic = true;
    battler.toxicTurns = 0;
  }
  applyStatusPenalty(battler);
  turn.events?.push({
    type: 'status',
    side: battler.side.index,
    slot: pokemon.slot,
    status: shownStatus(pokemon) || shown,
  });
  return true;
}

export function cureStatus(turn: Gen2Turn, who: Battler | Pokemon, cause: string): void {
  const pokemon = who instanceof Battler ? who.pokemon : who;
  const { status, side, slot } = pokemon;
  if (status === '') return;
  pokemon.clearStatus();
  if (pokemon.hp > 0)
    turn.events?.push({ type: 'cure', side: side.index, slot, name: pokemon.profile.name, status, cause });
}
