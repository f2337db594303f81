// Writes into a battle all of an observation that is the same whatever the foe's sets turn out to be.

import type { Remembered, SideMemory } from '../../battle/memory.js';
import type {
  Conditions,
  FoeActive,
  FoePokemon,
  Observation,
  ObservedSide,
  OwnPokemon,
} from '../../battle/observation.js';
import type { Battler } from '../../state/battler.js';
import { type Scope, STAGES } from '../../state/declarations.js';
import type { Field } from '../../state/field.js';
import type { Pokemon } from '../../state/pokemon.js';
import { packSecret } from '../../state/secret.js';
import type { Side } from '../../state/side.js';
import { type Holder, type Note, type Variable, writeNumber } from '../../state/variables.js';

/** For a mod's countdown that does not say how long it can be. */
const USUAL_LONGEST = 5;

/** The number for a variable that is only known to be set. */
function someValue({ holds, longest = USUAL_LONGEST }: Variable): number {
  return holds === 'secretTurns' ? packSecret(1, 1, longest) : 1;
}

/** The number that stands for a note in its variable. */
function numberOf({ dex }: Holder, { holds }: Variable, note: Note): number {
  if (typeof note === 'object') return note[0] === note[1] ? note[0] : packSecret(note[0], note[0], note[1]);
  if (typeof note !== 'string') return Number(note);
  return holds === 'move' ? dex.move.get(note).number : typeof holds === 'string' ? NaN : holds.indexOf(note);
}

class Stager {
  constructor(
    private readonly field: Field,
    private readonly withMods: boolean,
  ) {}

  variables(holder: Holder, scope: Scope, conditions: Conditions, remembered: Remembered, isOwn: boolean): void {
    for (const variable of this.field.layout.variables[scope]) {
      const { name, mod, shownAs, visibleTo, showsCount } = variable;
      const isShown = Object.hasOwn(conditions, shownAs) && (visibleTo === 'both' || (isOwn && visibleTo === 'owner'));
      if (mod !== undefined && !this.withMods) continue;
      if (Object.hasOwn(remembered, name)) writeNumber(holder, variable, numberOf(holder, variable, remembered[name]!));
      else if (isShown) writeNumber(holder, variable, showsCount ? conditions[shownAs]! : someValue(variable));
    }
  }

  side(
    side: Side,
    seen: ObservedSide<FoeActive, OwnPokemon | FoePokemon | null>,
    memory: SideMemory,
    isOwn: boolean,
  ): void {
    seen.party.forEach((shown, slot) => {
      const pokemon = side.members[slot]!;
      if (shown) this.pokemon(pokemon, shown, memory.party[slot] ?? {}, isOwn);
    });
    this.active(side.active, seen.active, memory.active, isOwn);
    this.variables(side, 'side', seen.conditions, memory.side, isOwn);
  }

  private pokemon(pokemon: Pokemon, shown: OwnPokemon | FoePokemon, remembered: Remembered, isOwn: boolean): void {
    const { statuses, dex } = this.field.layout;
    const rule = statuses.get(shown.status);
    pokemon.seen = true;
    pokemon.status = rule?.name ?? shown.status;
    if (rule?.worse?.name === shown.status) writeNumber(pokemon.side.active, rule.worse.variable, 1);
    if (rule?.counter) writeNumber(pokemon, rule.counter.variable, counterOf(rule.counter, shown.conditions));
    // The shipped Sleep Clause keeps a note of its own, in a field, of what `resting` shows.
    const notes = shown.conditions.resting ? { ...remembered, 'gen2ou.rested': 1 } : remembered;
    this.variables(pokemon, 'pokemon', shown.conditions, notes, isOwn);
    if ('hp' in shown) {
      pokemon.hp = shown.hp;
      pokemon.item = shown.item === null ? undefined : dex.item.get(shown.item);
      shown.pp.forEach((pp, slot) => pokemon.setPp(slot, pp));
    } else {
      if (shown.hpPercent === 0) pokemon.hp = 0;
      pokemon.itemSeen = shown.itemSeen;
      pokemon.abilitySeen = !!shown.ability;
    }
  }

  private active(active: Battler, shown: FoeActive, remembered: Remembered, isOwn: boolean): void {
    const lastMove = shown.lastMove === null ? undefined : active.dex.move.get(shown.lastMove);
    active.selectedMove = active.lastMove = lastMove;
    if (!remembered.lastMoveUnseen) active.lastSeenMove = lastMove;
    for (const stage of STAGES) active.storeStage(stage, shown.stages[stage]);
    this.variables(active, 'active', shown.conditions, remembered, isOwn);
    if (isOwn || !lastMove) return;
    // The foe's streaks do not show, since one that had ended would give away a choice.
    const { keepsProtectStreak, keepsFuryCutter, keepsRage } = lastMove.traits;
    active.protectStreak = +keepsProtectStreak;
    active.furyCutterHits = +keepsFuryCutter;
    active.rage = keepsRage;
  }
}

/** Rest sleeps for the counter's start, and any other sleep for 2 to its longest. Both count the turn of waking. */
function counterOf({ variable, start }: { variable: Variable; start: number }, conditions: Conditions): number {
  const { turnsSlept = 0, resting } = conditions;
  if (variable.holds !== 'secretTurns') return start;
  if (variable.mod !== undefined) return packSecret(1, 1, variable.longest ?? start);
  if (resting) return Math.max(1, start - turnsSlept);
  const least = Math.max(1, 2 - turnsSlept);
  return packSecret(least, least, Math.max(1, variable.longest! - turnsSlept));
}

/** `field` is empty. With `withMods` false, the mods' conditions are left out. */
export function stage(field: Field, observation: Observation, withMods: boolean): void {
  const { side, turn, result, weather, weatherTurns, conditions, own, foe, memory } = observation;
  const stager = new Stager(field, withMods);
  field.turn = turn;
  field.result = result ?? undefined;
  field.weatherTurns = weatherTurns;
  stager.variables(field, 'field', conditions, memory.field, false);
  for (const each of field.sides) {
    each.begin();
    each.active.enter((each.index === side ? own : foe).active.slot, false);
  }
  stager.side(field.side(side), own, memory.own, true);
  stager.side(field.side(side).foe, foe, memory.foe, false);
  field.weather = weather;
}
