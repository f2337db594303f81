import type { Battle } from '../../battle/battle.js';
import { MAX_MOVES } from '../../data/member.js';
import type { Battler } from '../../state/battler.js';
import { STAGES, STATS } from '../../state/declarations.js';
import type { Side } from '../../state/side.js';
import { shownStatus } from '../../vm/status.js';
import type { RecordedState } from './types.js';

function namesOfSet(conditions: Record<string, boolean | number>): string[] {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .sort();
}

function volatilesOf(active: Battler): string[] {
  const { attract, charging, confusion, curse, defenseCurl, destinyBond, endure, focusEnergy, foresight } = active;
  const { leechSeed, lockOn, meanLook, mist, nightmare, protect, rage, recharge, substitute, transform } = active;
  // prettier-ignore
  return namesOfSet({
    attract, charging, confusion, curse, defenseCurl, destinyBond, endure, focusEnergy, foresight,
    leechSeed, lockOn, meanLook, mist, nightmare, protect, rage, recharge, substitute, transform,
    bide: active.bideTurns,
    disable: active.disableTurns,
    encore: active.encoreTurns,
    flying: active.hiding === 'flying',
    perishSong: active.perishTurns,
    rampage: active.rampageTurns,
    rollout: active.rolloutHits,
    underground: active.hiding === 'underground',
    wrapped: active.wrapTurns,
  });
}

function describeSide(
  { active, party, lightScreen, reflect, safeguard, spikes }: Side,
  isWhole: boolean,
): RecordedState {
  const always = { active: active.pokemon.slot + 1, hp: party.map(({ hp }) => hp) };
  if (!isWhole) return always;
  const slots = Array.from({ length: MAX_MOVES }, (_, slot) => slot).filter((slot) => active.move(slot));
  return {
    ...always,
    status: party.map(shownStatus),
    items: party.map(({ item }) => item?.name ?? ''),
    species: active.species.name,
    types: [active.firstType.name, active.secondType.name],
    moves: slots.map((slot) => active.move(slot)!.name),
    pp: slots.map((slot) => active.pp(slot)),
    stats: STATS.map((stat) => active.stat(stat)),
    stages: STAGES.map((stage) => active.stage(stage)),
    volatiles: volatilesOf(active),
    substitute: active.substitute,
    conditions: namesOfSet({ lightScreen, reflect, safeguard, spikes }),
  };
}

/** The battle under the recordings' keys. Away from the start of a turn they hold only who is out, and HP. */
export function recordedStateOf({ field, next }: Battle): RecordedState {
  const isWhole = next === 'turn';
  const entries = field.sides.flatMap((side) =>
    Object.entries(describeSide(side, isWhole)).map(([key, value]) => [`p${side.index + 1}.${key}`, value] as const),
  );
  return { ...(isWhole && { weather: field.weather }), ...Object.fromEntries(entries) };
}
