import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  closedSheets,
  createRules,
  createWorlds,
  playBattle,
  recordBattle,
  renderReplay,
  type Rules,
  searchBot,
} from 'gen2vm';
import { type BenchOptions, figureOf, race, type Row, type Section } from '../measure.js';
import { Picker } from '../picker.js';
import { competitivePairings } from '../workload.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const REAL_LOGS = fileURLToPath(new URL('../../test/fixtures/logs', import.meta.url));
const GAMES = 200;
const PLAYOUTS = 1000;
const PLAYERS_PLAYOUTS = 300;
const TURN_LIMIT = 200;
const BANDS = 5;

interface Forecast {
  readonly estimate: number;
  /** 1 for a win, and a half for a tie. */
  readonly outcome: number;
  /** Each game counts the same, however long it is. */
  readonly weight: number;
}

interface Review {
  readonly result: string;
  readonly turns: readonly { readonly winRate: number }[];
}

function forecastsOf(log: string, side: string, ...options: string[]): Forecast[] {
  const command = [MAIN, 'analyze', log, '--side', side, '--json', ...options];
  const { result, turns } = JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 26 }),
  ) as Review;
  const outcome = result === 'tie' ? 0.5 : Number(result === side);
  return turns.map(({ winRate }) => ({ estimate: winRate, outcome, weight: 1 / turns.length }));
}

const weightOf = (forecasts: readonly Forecast[]): number => forecasts.reduce((sum, { weight }) => sum + weight, 0);

const meanOf = (forecasts: readonly Forecast[], value: (forecast: Forecast) => number): number =>
  forecasts.reduce((sum, forecast) => sum + forecast.weight * value(forecast), 0) / weightOf(forecasts);

const rowWith = (measure: string, unit: string, figure: number): Row => ({ measure, unit, ours: figureOf([figure]) });

function brier(games: string, forecasts: readonly Forecast[]): Row {
  const score = meanOf(forecasts, ({ estimate, outcome }) => (estimate - outcome) ** 2);
  return rowWith(`Brier score on ${games}, where always saying 50% scores 0.25`, '', score);
}

function calibration(forecasts: readonly Forecast[]): Row[] {
  const bands = Array.from({ length: BANDS }, (_, band) => {
    const within = forecasts.filter(({ estimate }) => Math.min(BANDS - 1, Math.floor(estimate * BANDS)) === band);
    const [said, won] = (['estimate', 'outcome'] as const).map((key) => 100 * meanOf(within, (each) => each[key]));
    return { band, said: said!, won: won!, share: weightOf(within) / weightOf(forecasts) };
  }).filter(({ share }) => share > 0);
  const error = bands.reduce((sum, { said, won, share }) => sum + share * Math.abs(said - won), 0);
  return [
    rowWith('Calibration error: the mean gap between a band and how often it won', 'points', error),
    ...bands.map(({ band, said, won }) => {
      const [from, to] = [band, band + 1].map((edge) => (100 * edge) / BANDS);
      return rowWith(`Estimates of ${from} to ${to}%, which average ${said.toFixed(0)}%`, '% won', won);
    }),
  ];
}

/** Bots play with closed sheets, and `analyze` gets only the spectator's log. */
function botGames(rules: Rules): Forecast[] {
  const bot = closedSheets(searchBot(PLAYERS_PLAYOUTS));
  const folder = mkdtempSync(join(tmpdir(), 'gen2vm-'));
  const log = join(folder, 'game.log');
  try {
    return competitivePairings(rules)
      .slice(-GAMES)
      .flatMap((teams, game) => {
        const seed = `calibration ${game}`;
        const recorder = recordBattle(rules, { teams, seed, turnLimit: TURN_LIMIT });
        playBattle(recorder.battle, [bot, bot], seed, recorder.step);
        writeFileSync(log, renderReplay(recorder.replay(), { format: 'showdown' }));
        return forecastsOf(log, game % 2 === 0 ? 'p1' : 'p2', '--playouts', `${PLAYOUTS}`);
      });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function realGames(): Row {
  const logs = readdirSync(REAL_LOGS).filter((name) => name.endsWith('.log'));
  const forecasts = logs.flatMap((name) => ['p1', 'p2'].flatMap((side) => forecastsOf(join(REAL_LOGS, name), side)));
  return brier(`${logs.length} tournament games, from both sides`, forecasts);
}

function worldSpeed(rules: Rules, options: BenchOptions): Promise<Row> {
  const picker = new Picker();
  const all = competitivePairings(rules)
    .slice(0, 50)
    .map((teams, seed) => {
      const battle = rules.createBattle({ teams, seed });
      while (!battle.result && battle.turn < 10)
        battle.step(picker.from(battle.choices(0)), picker.from(battle.choices(1)));
      return createWorlds(rules, battle.observe(0), { team: teams[0] });
    });
  const into = all[0]!.draw(0);
  let seed = 0;
  return race(
    { measure: 'Worlds from learnsets, on turn 10', unit: 'worlds/s' },
    options,
    () => all.map((worlds) => worlds.draw(seed++, into)).length,
  );
}

export const section: Section = {
  title: "Hidden teams, and analyze's win estimates",
  async run(options) {
    const rules = createRules();
    const speed = await worldSpeed(rules, options);
    const forecasts = botGames(rules);
    return [speed, ...calibration(forecasts), brier(`${GAMES} games between bots`, forecasts), realGames()];
  },
};
