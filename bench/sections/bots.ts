import { type Bot, BOTS, createRules, playBattle, type Rules, type Team } from 'gen2vm';
import { type BenchOptions, figureOf, race, type Row, type Section } from '../measure.js';
import { Picker } from '../picker.js';
import { competitivePairings, type Pairing, playOut, randomPairings } from '../workload.js';

/** The bots' weights were tuned on the competitive teams before this one, and on other random teams and seeds. */
const FIRST_UNTUNED_TEAM = 200;
const GREEDY_BATTLES = 400;
const SEARCH_BATTLES = 100;

/** Each team plays itself once. Seats alternate, and a tie is no win. */
function strength(rules: Rules, bots: readonly [Bot, Bot], kind: string, teams: readonly Team[]): Row {
  const [bot, rival] = bots;
  const results = teams.map((team, index) => {
    const seed = `strength ${index}`;
    const battle = rules.createBattle({ teams: [team, team], seed });
    playBattle(battle, index % 2 === 0 ? bots : [rival, bot], seed);
    return battle.result === 'tie' ? 'tie' : battle.result === (index % 2 === 0 ? 'p1' : 'p2') ? 'win' : 'loss';
  });
  const [wins, ties] = ['win', 'tie'].map((wanted) => results.filter((result) => result === wanted).length);
  return {
    measure: `${bot.name} against ${rival.name}, ${kind} mirrors: ${wins} of ${teams.length}, ${ties} tied`,
    unit: '% won',
    ours: figureOf([(100 * wins!) / teams.length]),
  };
}

function strengths(rules: Rules): Row[] {
  const pools = {
    random: randomPairings(rules, { items: true, seed: 'strength', count: GREEDY_BATTLES }),
    competitive: competitivePairings(rules).slice(FIRST_UNTUNED_TEAM),
  };
  return Object.entries(pools).flatMap(([kind, pairings]) => {
    const teams = pairings.map(([team]) => team);
    return [
      strength(rules, [BOTS.greedy, BOTS.random], kind, teams.slice(0, GREEDY_BATTLES)),
      strength(rules, [BOTS.search, BOTS.greedy], kind, teams.slice(0, SEARCH_BATTLES)),
    ];
  });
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
    return [...(await speeds(rules, randomPairings(rules), options)), ...strengths(rules)];
  },
};
