import type { Member } from '../data/member.js';
import { MATCHUP, MOVE, moveAt, OTHER_MOVES, POKEMON, pokemonAt } from './cards.js';
import { editsBetween } from './edits.js';
import type { Estimate } from './intervals.js';
import type { Arena, Plan } from './plan.js';
import { changes, type Column, levels, type Reader } from './readers.js';
import type {
  BattleTotals,
  MoveResults,
  PokemonResults,
  Results,
  RulesStamp,
  Simulation,
  Standing,
} from './results.js';
import { momentsOf, NOTHING, pooled, type Tally } from './tally.js';

export const OTHER_MOVES_NAME = '(other)';

/** Some matchups together, each from the side of one of its teams. */
type View = (name: keyof typeof MATCHUP) => Column;

const MIRRORED = { ...MATCHUP, win: MATCHUP.loss, loss: MATCHUP.win };

function viewOf(plan: Plan, matchups: readonly number[], team?: number): View {
  return (name) => (sheet) =>
    matchups.reduce((sum, matchup) => {
      const columns = plan.matchups[matchup]![1] === team ? MIRRORED : MATCHUP;
      return pooled(sum, momentsOf(sheet.matchups[matchup], columns[name]));
    }, NOTHING);
}

function totalsOf(view: View, { totals, rate, mean }: Reader): BattleTotals {
  const { count, sum } = totals(view('turns'));
  return {
    battles: count,
    ties: totals(view('tie')).sum,
    turnLimits: totals(view('turnLimit')).sum,
    turns: sum,
    tieRate: rate(view('tie')),
    turnLimitRate: rate(view('turnLimit')),
    length: mean(view('turns')),
  };
}

function standingOf(view: View, reader: Reader): Standing {
  return {
    wins: reader.totals(view('win')).sum,
    losses: reader.totals(view('loss')).sum,
    winRate: reader.rate(view('win')),
    lossRate: reader.rate(view('loss')),
    ...totalsOf(view, reader),
  };
}

/** `rival` is who has the slot under the other rules. A move that it does not have in the same place is left out. */
function pokemonOf(team: number, slot: number, member: Member, rival: Member, { rate, mean }: Reader): PokemonResults {
  const at =
    (start: number, column: number): Column =>
    (sheet) =>
      momentsOf(sheet.teams[team], start + column);
  const own = (column: number): Column => at(pokemonAt(slot), column);
  const moveOf = (name: string, place: number): MoveResults => {
    const average = (column: number): Estimate => mean(at(moveAt(slot, place), column));
    return { name, uses: average(MOVE.uses), damage: average(MOVE.damage), knockOuts: average(MOVE.knockOuts) };
  };
  return {
    slot,
    name: member.nickname ?? member.species,
    species: member.species,
    useRate: rate(own(POKEMON.sentOut)),
    damage: mean(own(POKEMON.damage)),
    knockOuts: mean(own(POKEMON.knockOuts)),
    damageTaken: mean(own(POKEMON.damageTaken)),
    faintRate: rate(own(POKEMON.fainted)),
    moves: [
      ...member.moves.map(moveOf).filter(({ name }, place) => name === rival.moves[place]),
      moveOf(OTHER_MOVES_NAME, OTHER_MOVES),
    ],
  };
}

/** It lists the Pokémon that `arena` and `other` have in the same slot. */
function resultsOf(plan: Plan, reader: Reader, arena: Arena, other = arena): Results {
  const matchupsByTeam = plan.names.map((): number[] => []);
  plan.matchups.forEach((pair, matchup) => pair.forEach((team) => matchupsByTeam[team]!.push(matchup)));
  const partyOf = (team: number): PokemonResults[] =>
    arena.teams[team]!.flatMap((member, slot) => {
      const rival = other.teams[team]![slot];
      return rival?.species === member.species ? [pokemonOf(team, slot, member, rival, reader)] : [];
    });
  const teams = plan.names.map((name, team) => ({
    name,
    ...standingOf(viewOf(plan, matchupsByTeam[team]!, team), reader),
    ...(plan.stats && { pokemon: partyOf(team) }),
  }));
  const { battles, ...totals } = totalsOf(viewOf(plan, [...plan.matchups.keys()]), reader);
  const matchups = plan.matchups.map((pair, matchup) => ({
    teams: pair,
    ...standingOf(viewOf(plan, [matchup]), reader),
  }));
  return { battles, wins: teams.map(({ wins }) => wins), ...totals, teams, matchups };
}

export function stampOfRules({ rules: { fingerprint, mods } }: Pick<Arena, 'rules'>): RulesStamp {
  return { fingerprint, mods };
}

export function summarize(plan: Plan, tally: Tally): Simulation {
  const [plain, modded] = plan.arenas;
  const results = resultsOf(plan, levels(tally[0]!), plain);
  return {
    seed: plan.seed,
    bots: plan.bots.map(({ name }) => name),
    rules: stampOfRules(plain),
    turnLimit: plan.turnLimit,
    partial: results.battles < plan.battles,
    planned: plan.battles,
    ...results,
    ...(modded && {
      comparison: {
        rules: stampOfRules(modded),
        edits: editsBetween(plain.rules, modded.rules),
        ...resultsOf(plan, levels(tally[1]!), modded),
        change: resultsOf(plan, changes(tally), modded, plain),
      },
    }),
  };
}
