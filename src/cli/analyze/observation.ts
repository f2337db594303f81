// One moment of a log as one side's observation, from which worlds can be built.

import { CHOICE_COUNT } from '../../battle/choice.js';
import type { FoePokemon, Observation, OwnActive, OwnPokemon } from '../../battle/observation.js';
import { MAX_MOVES, maxPp, ppUpsOf } from '../../data/member.js';
import { DEFAULT_TURN_LIMIT } from '../../mods/rules.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Profile } from '../../state/profile.js';
import type { Roster } from '../../state/roster.js';
import type { Game, Moment } from './game.js';
import type { SeenPokemon, Sight } from './sight.js';

/** What a move that is had by Transform or Mimic starts with. */
const BORROWED_PP = 5;

/** The log's own figure where it is exact, and otherwise the middle of those that show as its percentage. */
function hpOf({ health: [hp, outOf], hpPercent }: SeenPokemon, profile: Profile): number {
  if (outOf === profile.maxHp) return hp;
  if (hpPercent === 0 || hpPercent === 100) return (hpPercent * profile.maxHp) / 100;
  return Math.min(profile.maxHp - 1, Math.ceil(((hpPercent - 0.5) * profile.maxHp) / 100)) || 1;
}

function ownPokemon(profile: Profile, seen: SeenPokemon | undefined): OwnPokemon {
  const { member, name, level, gender, maxHp } = profile;
  const spentOn = (move: string): number => seen?.ppSpent[seen.moves.indexOf(move)] ?? 0;
  return {
    species: member.species,
    name,
    level,
    gender,
    hp: seen ? hpOf(seen, profile) : maxHp,
    maxHp,
    hpPercent: seen?.hpPercent ?? 100,
    status: seen?.status ?? '',
    item: seen?.itemSeen ? seen.item : (member.item ?? null),
    moves: member.moves,
    pp: profile.moves.map((move, slot) => Math.max(0, maxPp(move.pp, ppUpsOf(member, slot)) - spentOn(move.name))),
    stats: member.stats,
    conditions: seen?.conditions ?? {},
  };
}

/** The moves of a transformed Pokémon, as far as the whole log shows them. */
function copiedMoves({ players }: Game, side: SideIndex, { active, borrowedPp }: Sight): string[] {
  const model = players[1 - side]!.party.find(({ species }) => species === active.species);
  return [...new Set([...borrowedPp.keys(), ...(model?.moves ?? [])])].slice(0, MAX_MOVES);
}

function ownActive(game: Game, side: SideIndex, sight: Sight, slot: number, own: OwnPokemon): OwnActive {
  const { active, mimicked, borrowedPp } = sight;
  const copied = active.conditions.transform ? copiedMoves(game, side, sight) : undefined;
  const moves = (copied ?? own.moves).map((move) => (move === 'Mimic' && mimicked) || move);
  const pp = moves.map((move, at) =>
    !copied && move === own.moves[at] ? own.pp[at]! : Math.max(0, BORROWED_PP - (borrowedPp.get(move) ?? 0)),
  );
  return { ...active, slot, moves, pp };
}

/** Only the active Pokémon's poison can be bad, since a switch eases it. */
function eased<Pokemon extends OwnPokemon | FoePokemon>(pokemon: Pokemon, isActive: boolean): Pokemon {
  return pokemon.status === 'tox' && !isActive ? { ...pokemon, status: 'psn' } : pokemon;
}

/** `slots` is as in `OwnTeam`. The mask is left empty, for the rules to work out. */
export function observationAt(
  game: Game,
  moment: Moment,
  side: SideIndex,
  roster: Roster,
  slots: readonly number[],
): Observation {
  const { turn, weather, weatherTurns, sides } = moment;
  const [own, foe] = [sides[side], sides[1 - side]!];
  const slot = slots[own.active.slot]!;
  const ownParty = roster.profiles.map((profile, at) =>
    eased(ownPokemon(profile, own.party[slots.indexOf(at)]), at === slot),
  );
  const foeParty = Array.from({ length: game.players[1 - side]!.partySize }, (_, at): FoePokemon | null => {
    const shown = foe.party[at];
    return shown ? eased(shown, at === foe.active.slot) : null;
  });
  return {
    side,
    turn,
    next: 'turn',
    result: null,
    mask: Array<0>(CHOICE_COUNT).fill(0),
    weather,
    weatherTurns,
    conditions: {},
    own: { active: ownActive(game, side, own, slot, ownParty[slot]!), party: ownParty, conditions: own.conditions },
    foe: { active: foe.active, party: foeParty, conditions: foe.conditions },
    memory: {
      field: { turnLimit: turn + DEFAULT_TURN_LIMIT },
      own: { ...own.memory, party: [] },
      foe: { ...foe.memory, party: [] },
    },
  };
}
