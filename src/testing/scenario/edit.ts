import { applyPatches, type Draft, enablePatches, produce, produceWithPatches } from 'immer';
import type { Battle } from '../../battle/battle.js';
import { loadBattle } from '../../saves/load.js';
import type { SideSnapshot, Snapshot } from '../../battle/snapshot.js';
import { Gen2Error } from '../../data/errors.js';
import type { Battler } from '../../state/battler.js';
import { isWithin } from '../../state/codec.js';
import { STATS } from '../../state/declarations.js';
import type { Field } from '../../state/field.js';
import { holdersOf } from '../../state/holders.js';
import type { Pokemon } from '../../state/pokemon.js';
import { isSecret, MAX_TURNS, packSecret, unpackSecret } from '../../state/secret.js';
import { readNumber, type Variable, writeNumber } from '../../state/variables.js';
import { POINTS } from '../../vm/hook-points.js';
import { notify } from '../../vm/hooks.js';
import { place } from '../../vm/send-out.js';
import { shownStatus } from '../../vm/status.js';
import type { Gen2Turn } from '../../vm/turn.js';
import { completeEdit } from './implied.js';

/** Edits a draft of the battle's snapshot in place. What it returns is ignored. */
export type PositionRecipe = (draft: Draft<Snapshot>) => unknown;

/** Sends in whoever the edit made active, so that the rest of the edit applies to that Pokémon. Only the foe's hooks run. */
function changeActives({ field, vm }: Battle, edited: Snapshot): void {
  for (const { index, active, party } of field.sides) {
    const slot = edited.sides?.[index]?.active?.slot;
    if (slot === active.pokemon.slot || !isWithin(slot, 0, party.length - 1)) continue;
    place(vm, active, slot, 'lead');
    notify(vm, POINTS.foeLeft, active.foe, 'lead');
  }
}

/** A worse form that the edit gives starts as it would in play. What the edit itself sets is applied over that. */
function startWorseForms({ field }: Battle, edited: Snapshot): void {
  for (const { index, active } of field.sides) {
    const shown = edited.sides?.[index]?.party?.[active.pokemon.slot]?.status ?? '';
    const worse = field.layout.statuses.get(shown)?.worse;
    if (worse?.name === shown && shownStatus(active.pokemon) !== shown) worse.start?.(active);
  }
}

function followStats(vm: Gen2Turn, active: Battler, before: SideSnapshot, after: SideSnapshot): void {
  const { slot, stages, rawStats, stats } = after.active;
  const isStale =
    after.party[slot]!.status !== before.party[slot]!.status ||
    STATS.some(
      (stat) => stages[stat] !== before.active.stages[stat] || rawStats[stat] !== before.active.rawStats[stat],
    );
  if (!isStale) return;
  vm.recalculateStats(active);
  for (const stat of STATS) if (stats[stat] !== before.active.stats[stat]) active.setStat(stat, stats[stat]);
}

/** What the players can tell of a countdown that was `before` and has been left at, or set to, `turns`. */
function secretOf(turns: number, before: number, { longest, showsCount }: Variable): number {
  if (turns === (before & MAX_TURNS)) return before;
  const { least, most } = unpackSecret(before);
  if (isSecret(before) && turns >= least && turns <= most) return packSecret(turns, least, most);
  const limit = longest ?? (isSecret(before) ? most : undefined);
  return limit === undefined || showsCount ? turns : packSecret(turns, 1, Math.max(turns, limit));
}

/** A snapshot shows a countdown's value but not that it is hidden from the players. Rest's is not. */
function keepSecrets(original: Field, edited: Field): void {
  for (const variable of Object.values(original.layout.countdowns).flat()) {
    const from = holdersOf(original, variable.scope);
    holdersOf(edited, variable.scope).forEach((holder, at) => {
      const turns = readNumber(holder, variable);
      if (turns === 0 || (variable.name === 'sleepTurns' && (holder as Pokemon).sleptByRest)) return;
      writeNumber(holder, variable, 0);
      writeNumber(holder, variable, secretOf(turns, variable.stored(from[at]!), variable));
    });
  }
}

function complete(battle: Battle, before: Snapshot, edited: Snapshot): Snapshot {
  try {
    return produce(edited, (draft) => completeEdit(before, draft, battle.field.layout));
  } catch (error) {
    // An edit that has broken the snapshot's shape: the loader can say where.
    loadBattle(battle, edited, false);
    throw error;
  }
}

/** A copy of the battle in another position. Fields that the recipe leaves alone follow those that it changes. */
export function editBattle(battle: Battle, recipe: PositionRecipe): Battle {
  if (typeof recipe !== 'function') throw new Gen2Error('invalid_position', 'A position is a function of a draft.');
  enablePatches();
  const [edited, patches] = produceWithPatches(battle.snapshot(), (draft) => void recipe(draft));
  const copy = battle.clone();
  changeActives(copy, edited);
  startWorseForms(copy, edited);
  const before = copy.snapshot();
  const after = complete(copy, before, applyPatches(before, patches));

  loadBattle(copy, after, false);
  for (const { index, active } of copy.field.sides)
    followStats(copy.vm, active, before.sides[index], after.sides[index]);
  keepSecrets(battle.field, copy.field);
  copy.forgetOpening();
  return copy;
}
