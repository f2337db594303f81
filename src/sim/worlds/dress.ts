// Writes into a staged battle what depends on the guess at the foe, and draws the figures that nobody is shown.

import type { Remembered } from '../../battle/memory.js';
import type { FoeActive, FoePokemon, OwnActive } from '../../battle/observation.js';
import { MAX_MOVES } from '../../data/member.js';
import type { Battler } from '../../state/battler.js';
import { MAX_DAMAGE } from '../../state/declarations.js';
import type { Prng } from '../../state/generator.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Profile } from '../../state/profile.js';

const between = (least: number, most: number, prng: Prng): number => least + prng.nextBelow(most - least + 1);

/** One of the amounts that show as this percentage. A small maximum may have none, and then gives the next above. */
export function hpAt(percent: number, maxHp: number, prng: Prng): number {
  if (percent === 0 || percent === 100) return (percent * maxHp) / 100;
  const least = Math.min(maxHp - 1, Math.floor(((percent - 1) * maxHp) / 100) + 1) || 1;
  const most = percent === 99 ? maxHp - 1 : Math.floor((percent * maxHp) / 100);
  return between(least, Math.max(least, most), prng);
}

export function dressMember(pokemon: Pokemon, profile: Profile, shown: FoePokemon | null, prng: Prng): void {
  pokemon._profile = profile;
  pokemon.begin();
  if (shown) {
    pokemon._hp = hpAt(shown.hpPercent, profile.maxHp, prng);
    if (shown.itemSeen && shown.item === null) pokemon._item = undefined;
    shown.moves.forEach((move, at) => {
      const slot = profile.member.moves.indexOf(move);
      if (slot < 0) return;
      pokemon.movesSeen |= 1 << slot;
      pokemon.setPp(slot, Math.max(0, pokemon.pp(slot) - shown.ppSpent[at]!));
    });
  }
  pokemon.changed();
}

/** The Pokémon on the other side that it has most likely copied. */
function copyForm(active: Battler, { species }: FoeActive): void {
  const { foe } = active;
  const model = [foe.pokemon, ...foe.side.party].find(({ profile }) => profile.species.name === species)?.profile;
  if (model) {
    const { dvs, ability, lowMoves, highMoves, attack, defense, speed, spAttack, spDefense } = model;
    active.form = active.form.with({ dvs, ability, lowMoves, highMoves, attack, defense, speed, spAttack, spDefense });
  }
  for (let slot = 0; slot < MAX_MOVES; slot++) active.setPp(slot, Math.min(5, active.move(slot)?.pp ?? 0));
}

function takeForm(active: Battler, shown: FoeActive | OwnActive): void {
  const { dex, profile, pokemon } = active;
  active.form = profile;
  active.ppBytes = pokemon.ppBytes;
  if (active.transform) copyForm(active, shown);
  if (active.species.name !== shown.species) active.species = dex.species.get(shown.species);
  const [first, second = first] = shown.types;
  if (active.firstType.name !== first || active.secondType.name !== second)
    active.setTypes(dex.type.get(first!), dex.type.get(second!));
  if (!('moves' in shown)) return;
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = shown.moves[slot];
    if (active.move(slot)?.name !== move) active.setMove(slot, move === undefined ? move : dex.move.get(move));
    active.setPp(slot, shown.pp[slot] ?? 0);
  }
}

/** By the damage formula, against whoever is in now. */
function foreseenDamage({ side, level, spAttack, foe }: Battler): number {
  const power = side.futureMove?.power ?? 0;
  return Math.min(MAX_DAMAGE, Math.floor((((2 * level) / 5 + 2) * power * spAttack) / foe.spDefense / 50) + 2);
}

export function dressActive(active: Battler, shown: FoeActive | OwnActive, remembered: Remembered, prng: Prng): void {
  takeForm(active, shown);
  active.recalculateStats();
  const { selectedMove, side } = active;
  const slot = selectedMove ? active.slotOf(selectedMove) : -1;
  active.selectedSlot = Math.max(0, slot);
  if (active.disableTurns > 0) {
    const disabled = [0, 1, 2, 3].findIndex((slot) => active.move(slot)?.name === remembered.disabledMove);
    if (disabled < 0) active.disableTurns = 0;
    else active.disabledSlot = disabled;
  }
  const quarter = active.fraction(4);
  // Most substitutes are whole, since most hits break one.
  if (active.substitute > 0) active.substitute = prng.nextBelow(4) > 0 ? quarter : between(1, quarter, prng);
  if (active.bideTurns > 0 && !('bideDamage' in remembered))
    active.bideDamage = between(0, active.maxHp - active.hp, prng);
  side.changed();
}

/** Needs both sides dressed. */
export function dressSide(active: Battler): void {
  if (active.side.futureTurns > 1) active.side.futureDamage = foreseenDamage(active);
}
