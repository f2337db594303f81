import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playBattle, BOTS, recordBattle, renderReplay } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { Analyst, describeReview, formatPage, linesOf, readGame, reviewOf } from '../../src/cli/analyze/index.js';
import { mon } from '../bots/support.js';
import { isSkipped, launchChromium } from '../support/browser.js';
import { gen2vm, ROOT, scratch } from '../support/cli.js';
import { exampleTeam, rules } from '../support/game.js';
import { playOnShowdown } from './showdown.js';

const FOLDER = join(ROOT, 'test/fixtures/logs');
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith('.log'));
const LOGS = FILES.map((name) => readFileSync(join(FOLDER, name), 'utf8'));
const [LOG] = LOGS;

const read = (text) => readGame(rules.content, linesOf(text));
const analystOf = (text, options = {}) =>
  Analyst.of(rules, read(text), { side: 0, pool: [], seed: 1, playouts: 20, ...options });
async function analyzeTurn(text, turn, options?) {
  const analyst = await analystOf(text, options);
  return analyst.analyze(analyst.game.moments[turn - 1]);
}

test.each([
  [0, 65, 'p1'],
  [1, 62, 'p1'],
  [2, 82, 'p2'],
])('in real game %i, every choice that was played is among those ranked', async (game, length, result) => {
  const review = reviewOf(await analystOf(LOGS[game], { side: game % 2, playouts: 1 }));
  expect([review.turns.length, review.result]).toEqual([length, result]);
  const seen = review.turns.filter(({ played }) => played !== null);
  expect(seen.length).toBeGreaterThan(length / 2);
  for (const { played, choices } of seen) expect(choices.map(({ choice }) => choice)).toContain(played);
  expect(describeReview(review)).toContain(`(${result}) won`);
});

test("the foe's later moves and Pokémon change nothing", async () => {
  const later = LOG.replaceAll('p2a: Vaporeon|Vaporeon', 'p2a: Vaporeon|Suicune').replaceAll(
    'p2a: Snorlax|Thunder',
    'p2a: Snorlax|Surf',
  );
  expect(await analyzeTurn(later, 9)).toEqual(await analyzeTurn(LOG, 9));
  expect(await analyzeTurn(later, 40)).not.toEqual(await analyzeTurn(LOG, 40));
});

test('the choice that wins comes first', async () => {
  const teams = [[mon('Jolteon', 'Growl', 'Thunderbolt', 'Tackle')], [mon('Gyarados', 'Earthquake')]];
  const { winRate, choices } = await analyzeTurn(playOnShowdown(teams, 1).players[0], 1, {
    playouts: 500,
    pool: [teams[1]],
  });
  expect(choices.map(({ choice }) => choice)).toEqual(['move Thunderbolt', expect.any(String), expect.any(String)]);
  expect(winRate).toBeGreaterThan(0.9);
});

test('no choice is judged by a single playout', async () => {
  const { choices } = await analyzeTurn(LOGS[1], 20, { playouts: 4000 });
  expect(Math.min(...choices.map(({ playouts }) => playouts))).toBeGreaterThanOrEqual(4);
  expect(choices.reduce((sum, { playouts }) => sum + playouts, 0)).toBe(4000);
});

test("gen2vm's own Showdown logs can be read", async () => {
  const recorder = recordBattle(rules, { teams: ['balance', 'offense'].map(exampleTeam), seed: 1 });
  playBattle(recorder.battle, [BOTS.random, BOTS.random], 1, recorder.step);
  const { moments, result } = read(renderReplay(recorder.replay(), { format: 'showdown' }));
  expect([moments.length, result]).toEqual([recorder.battle.turn, recorder.battle.result]);
});

test.each([
  ['with CRLF', LOG.replaceAll('\n', '\r\n')],
  ["as a replay's JSON", JSON.stringify({ id: 'gen2ou-1', players: ['a', 'b'], log: LOG })],
  [
    'as a downloaded page',
    `<!DOCTYPE html>\n<script type="text/plain" class="battle-log-data">${LOG.replaceAll('/', '\\/')}</script><script>|turn|99</script>`,
  ],
  ['with chat that looks like the end', LOG.replace('|turn|3\n', '|turn|3\n|c|☆Player 2|gg |win|Player 2\n')],
])('a log %s reads the same', (_, text) => expect(read(text)).toEqual(read(LOG)));

test.each([
  [LOG.replace('|gen|2', '|gen|9'), 'This is a Gen 9 battle'],
  [LOG.slice(0, 500), 'cut off before its first turn'],
  [LOG.slice(3000), 'cut off at its start'],
  [LOG.slice(0, LOG.indexOf('|turn|5')) + LOG.slice(LOG.indexOf('|turn|9')), 'Turn 9 comes where turn 5 should'],
  [JSON.stringify({ log: LOG }).slice(0, 4000), 'may have been cut off'],
  ['<html><body>Loading</body></html>', 'holds no battle log'],
  ['Snorlax\n- Rest', 'not a Showdown log'],
  [LOG.replace('|Hypnosis|', '|Dark Void|'), /^Line \d+ of the log.*no move "Dark Void"/],
  [LOG.replace('Gengar, M', 'Garchomp, M'), 'no Pokémon called "Garchomp"'],
])('bad log %# gets a clear message', (text, message) => expect(() => read(text)).toThrow(message));

test('a log that is cut anywhere keeps the turns that it has whole', () => {
  const whole = read(LOG).moments;
  for (let length = LOG.indexOf('|turn|12') - 3; length < LOG.indexOf('|turn|12') + 90; length += 5) {
    const { moments, result } = read(LOG.slice(0, length));
    expect(result).toBe(null);
    expect(moments.length).toBeGreaterThanOrEqual(11);
    expect(moments.at(-1).sides).toEqual(whole[moments.length - 1].sides);
  }
});

test("a team that is not the side's is refused", async () => {
  await expect(analystOf(LOG, { team: exampleTeam('offense') })).rejects.toThrow('it has no Zapdos');
});

describe('the command', () => {
  test('ranks the choices of one turn, and warns of a log that is cut off', () => {
    const cwd = scratch({ 'cut.log': LOG.slice(0, LOG.indexOf('|turn|13')) });
    const run = gen2vm(['analyze', 'cut.log', '--turn', '10', '--side', 'p2', '--playouts', '100', '--json'], { cwd });
    expect(run.stderr).toBe('Warning: cut.log is cut off: it stops on turn 12, before the game ends.\n');
    const { choices, position } = run.json();
    expect(choices).toContainEqual({
      choice: 'move Thunder',
      winRate: expect.any(Number),
      playouts: expect.any(Number),
    });
    expect(position.sides[0].party).toMatchObject([
      { species: 'Zapdos', hpPercent: 63, status: '' },
      { species: 'Snorlax', hpPercent: 88, status: '' },
      { species: 'Cloyster', hpPercent: 63, status: '' },
    ]);
  });

  test('refuses a turn that the game does not have', () => {
    const run = gen2vm(['analyze', join(FOLDER, FILES[0]), '--turn', '66']);
    expect(run).toMatchObject({ status: 2, stdout: '' });
    expect(run.stderr).toContain('ends on turn 65, so it has no turn 66');
  });
});

test.skipIf(isSkipped)('the page marks each swing, keeps names as text, and fits a phone', async () => {
  const name = '<img src=x> of the longest name that there has ever been';
  const review = reviewOf(await analystOf(LOG.replaceAll('Player 1', name), { playouts: 1 }));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ offline: true, viewport: { width: 390, height: 800 } });
    await page.setContent(formatPage(review));
    expect(await page.textContent('h1')).toBe(`${name} against Player 2`);
    expect(review.swings.length).toBeGreaterThan(0);
    expect(await page.locator('.chart .badge').allTextContents()).toEqual(review.swings.map(({ turn }) => `${turn}`));
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.images.length])).toEqual([390, 0]);
  } finally {
    await browser.close();
  }
});
