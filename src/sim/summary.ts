import type { Member } from '../data/member.js';
import { MATCHUP, MOVE, moveAt, OTHER_MOVES, POKEMON, pokemonAt } from './cards.js';
import { type Estimate, mean, rate, rateChange } from './intervals.js';
import type { Arena, Plan } from './plan.js';
import type {
  BattleTotals,
  MoveResults,
  PokemonResults,
  Results,
  RulesStamp,
  Simulation,
  Standing,
} from './results.js';
import { type Moments, momentsOf, pooled, type Sheet, type Tally, type Totals } from './tally.js';

export const OTHER_MOVES_NAME = '(other)';

type Estimators = Record<'rate' | 'mean', (moments: Moments) => Estimate>;

const LEVELS: Estimators = { rate, mean: (moments) => mean(moments, 0) };
const CHANGES: Estimators = { rate: rateChange, mean };

/** A matchup's columns, from the side of one of its teams. */
type View = (column: keyof typeof MATCHUP) => Moments;

const MIRRORED = { ...MATCHUP, win: MATCHUP.loss, loss: MATCHUP.win };

function together(views: readonly View[]): View {
  return (column) => pooled(views.map((view) => view(column)));
}

function totalsOf(view: View, { rate, mean }: Estimators): BattleTotals {
  const [ties, turnLimits, turns] = [view('tie'), view('turnLimit'), view('turns')];
  return {
    battles: turns.count,
    ties: ties.sum,
    turnLimits: turnLimits.sum,
    turns: turns.sum,
    tieRate: rate(ties),
    turnLimitRate: rate(turnLimits),
    length: mean(turns),
  };
}

function standingOf(view: View, estimators: Estimators): Standing {
  const [wins, losses] = [view('win'), view('loss')];
  const rates = { winRate: estimators.rate(wins), lossRate: estimators.rate(losses) };
  return { wins: wins.sum, losses: losses.sum, ...rates, ...totalsOf(view, estimators) };
}

function pokemonOf(
  member: Member,
  slot: number,
  totals: Totals | undefined,
  { rate, mean }: Estimators,
): PokemonResults {
  const own = (column: number): Moments => momentsOf(totals, pokemonAt(slot) + column);
  const moveOf = (name: string, place: number): MoveResults => {
    const average = (column: number): Estimate => mean(momentsOf(totals, moveAt(slot, place) + column));
    return { name, uses: average(MOVE.uses), damage: average(MOVE.damage), knockOuts: average(MOVE.knockOuts) };
  };
  return {
    name: member.nickname ?? member.species,
    species: member.species,
    useRate: rate(own(POKEMON.sentOut)),
    damage: mean(own(POKEMON.damage)),
    knockOuts: mean(own(POKEMON.knockOuts)),
    damageTaken: mean(own(POKEMON.damageTaken)),
    faintRate: rate(own(POKEMON.fainted)),
    moves: [...member.moves.map(moveOf), moveOf(OTHER_MOVES_NAME, OTHER_MOVES)],
  };
}

function resultsOf(plan: Plan, arena: Arena, sheet: Sheet, estimators: Estimators): Results {
  const viewsByTeam = plan.names.map((): View[] => []);
  const views = plan.matchups.map(([first, second], matchup) => {
    const totals = sheet.matchups[matchup];
    const view: View = (column) => momentsOf(totals, MATCHUP[column]);
    viewsByTeam[first]!.push(view);
    viewsByTeam[second]!.push((column) => momentsOf(totals, MIRRORED[column]));
    return view;
  });
  const teams = plan.names.map((name, team) => ({
    name,
    ...standingOf(together(viewsByTeam[team]!), estimators),
    ...(plan.stats && {
      pokemon: arena.teams[team]!.map((member, slot) => pokemonOf(member, slot, sheet.teams[team], estimators)),
    }),
  }));
  const { battles, ...totals } = totalsOf(together(views), estimators);
  const matchups = views.map((view, matchup) => ({ teams: plan.matchups[matchup]!, ...standingOf(view, estimators) }));
  return { battles, wins: teams.map(({ wins }) => wins), ...totals, teams, matchups };
}

export function stampOfRules({ rules: { fingerprint, mods } }: Pick<Arena, 'rules'>): RulesStamp {
  return { fingerprint, mods };
}

export function summarize(plan: Plan, tally: Tally): Simulation {
  const [plain, modded] = plan.arenas;
  const results = resultsOf(plan, plain, tally[0]!, LEVELS);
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
        ...resultsOf(plan, modded, tally[1]!, LEVELS),
        change: resultsOf(plan, modded, tally[2]!, CHANGES),
      },
    }),
  };
}
