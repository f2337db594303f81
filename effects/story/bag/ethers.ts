import type { Gen2ModHost, Gen2Turn, ItemUse, Pokemon } from 'gen2vm';
import { atMost } from '../../../src/values.js';
import { fullPp } from '../learning.js';

const lacksPp = (turn: Gen2Turn, pokemon: Pokemon, slot: number): boolean =>
  pokemon.pp(slot) < fullPp(turn, pokemon, slot);

function refill(turn: Gen2Turn, { item, pokemon }: ItemUse, slot: number): void {
  const full = fullPp(turn, pokemon, slot);
  if (pokemon.pp(slot) < full) pokemon.setPp(slot, atMost(pokemon.pp(slot) + (item.use!.amount ?? full), full));
}

/** The moves that Transform or Mimic has lent it keep their own PP. */
function refreshActive({ user }: Gen2Turn, pokemon: Pokemon): void {
  if (user.pokemon !== pokemon || user.transform) return;
  pokemon.profile.moves.forEach((move, slot) => {
    if (user.move(slot) === move) user.setPp(slot, pokemon.pp(slot));
  });
}

export function ethers(host: Gen2ModHost): void {
  host.registerBagEffect('restorePp', {
    target: 'move',
    works: (turn, { pokemon, moveSlot }) => lacksPp(turn, pokemon, moveSlot),
    run(turn, use) {
      refill(turn, use, use.moveSlot);
      refreshActive(turn, use.pokemon);
    },
  });
  host.registerBagEffect('restoreAllPp', {
    target: 'pokemon',
    works: (turn, { pokemon }) => pokemon.profile.moves.some((_, slot) => lacksPp(turn, pokemon, slot)),
    run(turn, use) {
      use.pokemon.profile.moves.forEach((_, slot) => refill(turn, use, slot));
      refreshActive(turn, use.pokemon);
    },
  });
}
