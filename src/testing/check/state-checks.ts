import { counterProblem } from '../../saves/load.js';
import { MAX_MOVES, MAX_PP_UPS, maxPp } from '../../data/member.js';
import type { BattleEvent } from '../../events/types.js';
import type { Condition } from '../../mods/definitions.js';
import type { Battler } from '../../state/battler.js';
import type { Field } from '../../state/field.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Fault } from './types.js';

/** Mystery Berry and Mimic give this many to any move. */
const GRANTED_PP = 5;

const invalid = (topic: string, message: string): Fault => ({ kind: 'invalid_value', topic, message });

function checkCounter(pokemon: Pokemon): Fault | undefined {
  const problem = counterProblem(pokemon);
  if (!problem) return undefined;
  const advice = 'Change both with turn.setStatus or turn.cureStatus.';
  return invalid('counter', `${pokemon.profile.name} has the status "${pokemon.status}", but ${problem}. ${advice}`);
}

function checkPp(active: Battler): Fault | undefined {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = active.move(slot);
    const pp = active.pp(slot);
    if (!move && pp > 0) return invalid('pp', `${active.name} has ${pp} PP in a slot with no move.`);
    if (move && pp > Math.max(GRANTED_PP, maxPp(move.pp, MAX_PP_UPS)))
      return invalid('pp', `${active.name} has ${pp} PP for ${move.name}, which is more than the move can hold.`);
  }
  return undefined;
}

/** The ranges that depend on another value, which a field's own setter cannot check. */
export function checkRanges(field: Field): Fault | undefined {
  for (const { active, legal, index } of field.sides) {
    if (legal === 0 && !field.result) return invalid('choices', `p${index + 1} is left with nothing to choose.`);
    const fault = checkPp(active) ?? checkCounter(active.pokemon);
    if (fault) return fault;
  }
  return undefined;
}

/** Once a battle is enough for those on the bench, since nothing there mends itself. */
export function checkBenches({ p1, p2 }: Field): Fault | undefined {
  return [...p1.party, ...p2.party].map(checkCounter).find(Boolean);
}

/** The last word of a step on each of the mods' conditions must be true at its end. */
export function checkConditions(
  events: readonly BattleEvent[],
  field: Field,
  conditions: ReadonlyMap<string, Condition>,
): Fault | undefined {
  for (const [at, event] of events.entries()) {
    if (event.type !== 'conditionStart' && event.type !== 'conditionEnd') continue;
    const { condition: name, side } = event;
    const isStart = event.type === 'conditionStart';
    if ((conditions.get(name)?.has(field.side(side).active) ?? isStart) === isStart) continue;
    const overtakes = (later: BattleEvent): boolean =>
      later.type === 'switch' || ('condition' in later && later.condition === name);
    if (events.slice(at + 1).some(overtakes)) continue;
    const problem = `The events say that "${name}" has ${isStart ? 'started, but it is not' : 'ended, but it is'} set`;
    return { kind: 'events_disagree', topic: name, message: `${problem}. Use the condition's own start and end.` };
  }
  return undefined;
}
