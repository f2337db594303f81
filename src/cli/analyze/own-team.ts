// The team of the side that is analyzed: given, sent to it by Showdown, or pieced together from the whole log.

import { Gen2Error } from '../../data/errors.js';
import type { Team } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import { Prng, type Seed } from '../../state/generator.js';
import { Guesser, type Pool } from '../../sim/worlds/guesser.js';
import type { Game, Player } from './game.js';
import { speciesNamed } from './generations.js';
import { refuseLog } from './source.js';

export interface OwnTeam {
  readonly source: 'team' | 'request' | 'log';
  readonly members: Team;
  /** For each Pokémon, in the order in which they came out, its place in `members`. */
  readonly slots: readonly number[];
}

interface RequestedPokemon {
  readonly details: string;
  readonly condition: string;
  readonly stats: Readonly<Record<'atk' | 'def' | 'spe' | 'spa' | 'spd', number>>;
  readonly moves: readonly string[];
  readonly item: string;
}

/** A request adds to some moves their type or power, as in `hiddenpowerice70` and `return102`. */
function moveNamed(id: string): string {
  const type = /^hiddenpower([a-z]+)/.exec(id)?.[1];
  return type ? `Hidden Power ${type}` : (/^(hiddenpower|return|frustration)/.exec(id)?.[0] ?? id);
}

/** A request gives stats but no DVs. */
function requestedTeam(rules: Rules, request: string): Team {
  try {
    const party = (JSON.parse(request) as { side: { pokemon: RequestedPokemon[] } }).side.pokemon;
    const sets = party.map(({ details, moves, item }) => ({
      species: speciesNamed(rules.content, details.split(',')[0]!).name,
      level: Number(/, L(\d+)/.exec(details)?.[1] ?? 100),
      item,
      moves: moves.map(moveNamed),
    }));
    return rules.buildTeam(
      rules.parseTeam(JSON.stringify(sets)).map((member, slot) => {
        const { condition, stats } = party[slot]!;
        const maxHp = Number(/\/(\d+)/.exec(condition)?.[1] ?? member.stats[0]);
        return { ...member, storedStats: [maxHp, stats.atk, stats.def, stats.spe, stats.spa, stats.spd] };
      }),
    );
  } catch (error) {
    const reason = error instanceof Gen2Error ? error.message : 'It is damaged.';
    return refuseLog(`The team in the log's first request cannot be read. ${reason}`, error);
  }
}

function slotsIn(members: Team, { party, partySize, name }: Player): number[] {
  const refuse = (problem: string): never => {
    throw new Gen2Error('invalid_team', `This is not the team that ${name} played: ${problem}. Check --side.`);
  };
  const slots: number[] = [];
  for (const { species, moves } of party) {
    const free = [...members.keys()].filter((slot) => members[slot]!.species === species && !slots.includes(slot));
    if (free.length === 0) refuse(`it has no ${species}`);
    const lacking = (slot: number): string[] => moves.filter((move) => !members[slot]!.moves.includes(move));
    slots.push(
      free.find((slot) => lacking(slot).length === 0) ?? refuse(`its ${species} has no ${lacking(free[0]!)[0]}`),
    );
  }
  if (members.length !== partySize) refuse(`it has ${members.length} Pokémon, not ${partySize}`);
  return slots;
}

/** A player knew their own team all along, so what they showed later counts from the first turn. */
function piecedTeam(rules: Rules, { players, moments }: Game, side: number, pool: Pool, seed: Seed): Team {
  const { party, partySize } = players[side]!;
  const wasUnhealed = (slot: number): boolean =>
    moments.some(({ sides }) => sides[side]!.active.slot === slot && sides[side]!.party[slot]!.hpPercent < 100);
  const shown = Array.from({ length: partySize }, (_, slot) => {
    if (!party[slot]) return null;
    const { species, name, level, gender, moves, item } = party[slot];
    return { species, name, level, gender, moves, item, lacksLeftovers: item === null && wasUnhealed(slot) };
  });
  const draw = Guesser.of(rules.ruleSet, pool).partiesFor(shown, rules.content.item.get('Leftovers').name);
  return draw(new Prng().seed(seed, ' own team')).map(({ member }) => member);
}

export interface TeamOptions {
  readonly team?: Team;
  readonly pool: Pool;
  readonly seed: Seed;
}

/** `rules` has no team checks, which a team that Showdown has let play need not pass. */
export function ownTeamOf(rules: Rules, game: Game, side: number, { team, pool, seed }: TeamOptions): OwnTeam {
  const player = game.players[side]!;
  if (team) return { source: 'team', members: team, slots: slotsIn(team, player) };
  if (player.request === undefined)
    return { source: 'log', members: piecedTeam(rules, game, side, pool, seed), slots: [...player.party.keys()] };
  const members = requestedTeam(rules, player.request);
  return { source: 'request', members, slots: slotsIn(members, player) };
}
