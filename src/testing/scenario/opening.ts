import type { Battle } from '../../battle/battle.js';
import type { Snapshot } from '../../battle/snapshot.js';
import type { BattleEvent } from '../../events/types.js';
import type { RollSource } from '../../state/rolls.js';
import { editBattle, type PositionRecipe } from './edit.js';
import { type ForcedRolls, Forcing } from '../../odds/forced-rolls.js';

export const SEED = 'scenario';

/** Makes the opening's events show the position, so that a narration starts where the test does. */
function restate(event: BattleEvent, { sides, turn }: Snapshot): BattleEvent {
  if (event.type === 'turn') return { ...event, turn };
  if (event.type !== 'switch' || event.cause !== 'lead') return event;
  const { active, party } = sides[event.side];
  const { name, species, level, gender, hp, maxHp, status } = party[active.slot]!;
  return { ...event, slot: active.slot, name, species, level, gender, hp, maxHp, status };
}

/** A battle between the same teams, opened on these rolls, and with no subscribers. */
export function reopen(original: Battle, rolls: RollSource, events?: BattleEvent[]): Battle {
  const battle = original.blank();
  battle.vm.events = events;
  battle.vm.dice.source = rolls;
  battle.open(SEED, original.field.turnLimit);
  battle.vm.events = battle.vm.dice.source = undefined;
  battle.forgetOpening();
  return battle;
}

/** Plays a new battle's opening again with no roll left to the seed, sets up the position, and returns the events. */
export function open(battle: Battle, forced: ForcedRolls, position: PositionRecipe | undefined): BattleEvent[] {
  const events: BattleEvent[] = [];
  const rolls = new Forcing(forced, "the scenario's `opening`");
  const again = reopen(battle, rolls, events);
  rolls.checkAllDrawn();

  if (position === undefined) {
    // Left alone, the battle can still show its opening to the mods' subscribers.
    if (rolls.log.length > 0) battle.copyFrom(again);
    return events;
  }
  battle.copyFrom(editBattle(again, position));
  const snapshot = battle.snapshot();
  return events.map((event) => restate(event, snapshot));
}
