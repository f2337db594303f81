import { type Battle, type Bot, BOTS, closedSheets, createRules, playBattle, type Rules, type Team } from 'gen2vm';
import { loadPool } from 'gen2vm/node';
import { apart, duel } from '../duel.js';
import { type BenchOptions, figureOf, race, type Row, rowOf, type Section } from '../measure.js';
import { Picker } from '../picker.js';
import { Clocked, libraryIn, playRival } from '../rival.js';
import { competitivePairings, type Pairing, playOut, randomPairings } from '../workload.js';

/** The bots' weights are fitted on the competitive teams before this one, and on other random teams and seeds. */
const FIRST_UNTUNED_TEAM = 200;
const GREEDY_BATTLES = 2000;
const SEARCH_BATTLES = 100;

type Match = (team: Team, side: number, seed: string) => Battle;

/** The teams take turns to play themselves, and the seats alternate. */
function mirrors(teams: readonly Team[], count: number, match: Match): { wins: number; limits: number } {
  let [wins, limits] = [0, 0];
  for (let index = 0; index < count; index++) {
    const side = (index + Math.floor(index / teams.length)) % 2;
    const { result, endReason } = match(teams[index % teams.length]!, side, `strength ${index}`);
    if (result === (side === 0 ? 'p1' : 'p2')) wins++;
    if (endReason === 'turnLimit') limits++;
  }
  return { wins, limits };
}

/** A tie is no win. */
function strength(title: string, teams: readonly Team[], count: number, match: Match): Row {
  const { wins, limits } = mirrors(teams, count, match);
  const measure = `${title}: ${wins} of ${count}, ${limits} at the turn limit`;
  return { measure, unit: '% won', ours: figureOf([(100 * wins) / count]) };
}

function between(rules: Rules, bot: Bot, rival: Bot): Match {
  return (team, side, seed) => {
    const battle = rules.createBattle({ teams: [team, team], seed });
    playBattle(battle, side === 0 ? [bot, rival] : [rival, bot], seed);
    return battle;
  };
}

function ownStrengths(rules: Rules, teams: readonly Team[]): Row[] {
  const { random, greedy, search } = BOTS;
  const { limits } = mirrors(teams, GREEDY_BATTLES, between(rules, greedy, greedy));
  return [
    strength('greedy against random', teams, GREEDY_BATTLES, between(rules, greedy, random)),
    strength('search against greedy', teams, SEARCH_BATTLES, between(rules, search, greedy)),
    {
      measure: `Two greedy bots at the turn limit: ${limits} of ${GREEDY_BATTLES}`,
      unit: '%',
      ours: figureOf([(100 * limits) / GREEDY_BATTLES]),
    },
  ];
}

async function againstCheckout(rules: Rules, teams: readonly Team[], options: BenchOptions): Promise<Row[]> {
  const library = await libraryIn(options.against!);
  const theirRules = library.createRules();
  const versus = (title: string, own: Bot, theirs: Bot, count: number): Row =>
    strength(title, teams, count, (team, side, seed) =>
      playRival(rules, own, side, { library, rules: theirRules, bot: theirs }, team, seed),
    );
  const searches = (title: string, bot: Bot): Row[] => {
    const [own, theirs] = [new Clocked(bot), new Clocked(library.BOTS.search)];
    const won = versus(title, own, theirs, SEARCH_BATTLES);
    const rate = ({ decisions, milliseconds }: Clocked): number[] => [(1000 * decisions) / milliseconds];
    return [won, rowOf({ measure: 'In those battles', unit: 'decisions/s' }, rate(own), rate(theirs))];
  };
  const contests: Record<string, () => Row[] | Promise<Row[]>> = {
    greedy: () => [versus('greedy against its greedy', BOTS.greedy, library.BOTS.greedy, GREEDY_BATTLES)],
    speed: async () => {
      const heading = { measure: 'Battles between two greedy bots', unit: 'battles/s', must: 1 };
      const [own, theirs] = [undefined, options.against].map((checkout) => apart('bots', { teams }, { checkout }));
      return [await duel(heading, options, own!, theirs)];
    },
    search: () => searches('search against its search', BOTS.search),
    closed: () =>
      searches('The same, with closed sheets for ours', closedSheets(BOTS.search, loadPool(rules, ['smogon']))),
  };
  const rows: Row[] = [];
  for (const name of options.rows.length > 0 ? options.rows : Object.keys(contests)) {
    if (!Object.hasOwn(contests, name)) throw new Error(`The rows are ${Object.keys(contests).join(', ')}.`);
    rows.push(...(await contests[name]!()));
  }
  return rows;
}

async function speeds(rules: Rules, pairings: readonly Pairing[], options: BenchOptions): Promise<Row[]> {
  const picker = new Picker();
  const starts = pairings.map((teams, seed) => rules.createBattle({ teams, seed }));
  const battle = starts[0]!.clone();
  const playing = (count: number, play: (seed: number) => void) => (): number =>
    starts.slice(0, count).reduce((turns, start, seed) => {
      battle.copyFrom(start);
      play(seed);
      return turns + battle.turn;
    }, 0);
  const mirrored = (bot: Bot, count: number): (() => number) =>
    playing(count, (seed) => playBattle(battle, [bot, bot], seed));

  const underWay = starts.map((start) => {
    const copy = start.clone();
    while (!copy.result && copy.turn < 30) copy.step(picker.from(copy.choices(0)), picker.from(copy.choices(1)));
    return copy;
  });
  const bareLoop = playing(starts.length, () => playOut(battle, picker));
  const forks = (): number => underWay.map((each, seed) => each.fork(0, seed, battle)).length;
  const observations = (): number => underWay.map((each) => each.observe(0)).length;

  const unit = 'turns/s';
  const randomBots = { measure: 'Random bots, against a bare loop', unit, must: 0.85 };
  return [
    await race(randomBots, options, mirrored(BOTS.random, starts.length), bareLoop),
    await race({ measure: 'Greedy bots', unit }, options, mirrored(BOTS.greedy, 50)),
    await race({ measure: 'Search bots', unit }, options, mirrored(BOTS.search, 1)),
    await race({ measure: 'fork, into a reused battle', unit: 'forks/s' }, options, forks),
    await race({ measure: 'observe, on turn 30', unit: 'observations/s' }, options, observations),
  ];
}

export const section: Section = {
  title: 'Bots, forks and observations',
  async run(options) {
    const rules = createRules();
    const untuned = (): Team[] =>
      competitivePairings(rules)
        .slice(FIRST_UNTUNED_TEAM)
        .map(([team]) => team);
    const teams = options.teams === undefined ? untuned() : loadPool(rules, [options.teams]);
    if (options.against) return againstCheckout(rules, teams, options);
    return [...(await speeds(rules, randomPairings(rules), options)), ...ownStrengths(rules, teams)];
  },
};
