import { createRules, isSwitch } from 'gen2vm';
import { scenario } from 'gen2vm/testing';
import { ofType } from '../support/game.js';

// Most tests here are between two Mews, whose figures are easy to follow: 403 HP and 298 in every stat, with p1 first
// on the tie. Between equal stats at level 100 the cartridge's formula comes to floor(42 × power / 50) + 2, so that
// Pound (40) deals 35, Strength (80) 69 and Surf (95) 81. A sixteenth of the HP is 25, an eighth 50, a quarter 100.
// Where a stat is over 255 both are quartered first, so 298 counts as 74.

/** It knows Splash too, where there is room, so that it can sit a turn out. */
export function mon(species, ...moves) {
  return { species, moves: [...moves, 'Splash'].slice(0, 4) };
}

export const mew = (...moves) => mon('Mew', ...moves);

export const holding = (item, member) => ({ ...member, item });

/** Sets each value on whichever has it: the lead, the active slot or the side. `bench` is for the rest of the party. */
function arrange(side, { bench = [], ...values } = {}) {
  bench.forEach((member, at) => Object.assign(side.party[at + 1], member));
  for (const [key, value] of Object.entries(values)) {
    const owner = [side.party[0], side.active].find((part) => key in part) ?? side;
    owner[key] = key === 'stages' ? { ...owner.stages, ...value } : value;
  }
}

/** A scenario between two Pokémon or two parties. `without` names a quirk to switch off. */
export function duel(p1, p2, { without, ...position } = {}) {
  const mods = [{ id: 'fix', register: (host) => host.setQuirk(without, false) }];
  return scenario({
    rules: without && createRules({ mods }),
    p1: [p1].flat(),
    p2: [p2].flat(),
    position(draft) {
      const { p1, p2, ...field } = position;
      Object.assign(draft, field);
      arrange(draft.sides[0], p1);
      arrange(draft.sides[1], p2);
    },
  });
}

/** Each loss of HP among a step's events, in order. */
export const damages = (events) => ofType(events, 'damage').map(({ amount }) => amount);

/** Why a move did nothing, or a Pokémon could not move. */
export const setback = (events) => events.find(({ type }) => type === 'fail' || type === 'cant')?.reason;

/** What p1's move takes from a p2 that only splashes. */
export function dealt(battle, move, rolls = {}) {
  const before = battle.p2.hp;
  battle.play(move, 'Splash', rolls);
  return before - battle.p2.hp;
}

/** The odds, out of 256, with which a chance is asked for if both sides use their first move. */
export function oddsOf({ battle }, roll) {
  let odds;
  const chance = ({ name, times }) => {
    if (name === roll) odds ??= times;
    return name === 'speedTie' || name === 'accuracy';
  };
  battle.clone().step(0, 0, { rolls: { chance, range: ({ high }) => high } });
  return odds;
}

export const canSwitch = ({ battle }, side) => battle.choices(side).some(isSwitch);
