// A turn's position as the command reports it: what the side knew, and none of the guesses.

import type { Conditions, FoeActive, Observation } from '../../battle/observation.js';
import type { Weather } from '../../state/declarations.js';
import type { Game, Moment } from './game.js';
import type { OwnTeam } from './own-team.js';
import type { SeenPokemon, Sight } from './sight.js';

export interface PositionPokemon extends Pick<
  SeenPokemon,
  'species' | 'level' | 'hpPercent' | 'status' | 'item' | 'moves' | 'conditions'
> {
  /** It has been on the field. */
  readonly seen: boolean;
}

export interface PositionSide {
  readonly player: string;
  readonly partySize: number;
  /** Those that are known. */
  readonly party: readonly PositionPokemon[];
  readonly active: FoeActive;
  readonly conditions: Conditions;
}

export interface Position {
  readonly weather: Weather;
  readonly weatherTurns: number;
  /** p1's, then p2's. */
  readonly sides: readonly PositionSide[];
}

function listed(
  { species, level, hpPercent, status, item, moves, conditions }: Omit<PositionPokemon, 'seen'>,
  seen: boolean,
): PositionPokemon {
  return { species, level, hpPercent, status, item, moves, conditions, seen };
}

function ownParty(game: Game, sight: Sight, { own, side }: Observation, { source, slots }: OwnTeam): PositionPokemon[] {
  const later = game.players[side].party;
  return own.party.slice(0, source === 'log' ? later.length : undefined).map((pokemon, slot) => {
    const seen = sight.party[slots.indexOf(slot)];
    const shown = source === 'log' && { moves: later[slot]!.moves, item: (seen?.itemSeen ? seen : later[slot]!).item };
    return listed({ ...pokemon, ...shown, status: seen?.status ?? '' }, seen !== undefined);
  });
}

export function positionAt(
  game: Game,
  { weather, weatherTurns, sides }: Moment,
  observation: Observation,
  own: OwnTeam,
): Position {
  const sideOf = (sight: Sight, side: number): PositionSide => {
    const { name, partySize } = game.players[side]!;
    const isOwn = side === observation.side;
    return {
      player: name,
      partySize,
      party: isOwn ? ownParty(game, sight, observation, own) : sight.party.map((pokemon) => listed(pokemon, true)),
      active: isOwn ? { ...sight.active, slot: observation.own.active.slot } : sight.active,
      conditions: sight.conditions,
    };
  };
  return { weather, weatherTurns, sides: sides.map(sideOf) };
}
