import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import * as gen2vm from 'gen2vm';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT, scratch } from '../support/cli.js';
import { exampleTeam } from '../support/game.js';
import { member, noisyReplay, scripted } from './support.js';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
  .find((path) => existsSync(path));
const isSkipped = !executablePath && process.env.CI !== 'true';
if (isSkipped) console.warn('Skipping the tests in a browser: chromium is not on the PATH.');

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

async function bundle() {
  // For a browser, esbuild refuses any import of a Node built-in.
  const options = { bundle: true, platform: 'browser', globalName: 'gen2vm', write: false, logLevel: 'silent' };
  const { outputFiles } = await build({ entryPoints: [join(ROOT, 'dist/index.js')], ...options });
  return outputFiles[0].text;
}

test('the main entry bundles for a browser', async () => {
  expect(await bundle()).toContain('createRules');
});

describe.skipIf(isSkipped)('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    if (!executablePath) throw new Error('These tests need chromium on the PATH.');
    browser = await chromium.launch({ executablePath, args: OFFLINE });
  });
  afterAll(() => browser?.close());

  /** Opens a replay's page from a file. Any error, dialog or further request fails the test. */
  async function open(replay, prepare) {
    const folder = scratch({ 'battle.html': gen2vm.renderReplay(replay, { format: 'html' }) });
    const url = pathToFileURL(join(folder, 'battle.html')).href;
    const page = await browser.newPage({ offline: true });
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('dialog', (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on('request', (request) => request.url() !== url && troubles.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(url);
    return page;
  }

  const texts = (page, selector) => page.locator(selector).allInnerTexts();

  const replay = scripted(
    [
      [member('Chansey', ['Seismic Toss', 'Spore'])],
      [member('Snorlax', ['Amnesia']), member('Abra', ['Splash'], { level: 5 })],
    ],
    ['move 1, move 1', 'move 2, move 1', 'move 1, switch 2'],
    { trace: true },
  );

  test('the keyboard steps through HP, status, narration and commands', async () => {
    const page = await open(replay);
    expect(await texts(page, '#turn, .name, .hp')).toEqual(['Chansey', '703 / 703', 'Snorlax', '523 / 523', 'Start']);

    await page.keyboard.press('ArrowRight');
    expect(await texts(page, '[aria-current]')).toEqual([
      'Chansey uses Seismic Toss.\nSnorlax loses 100 HP (423/523).',
    ]);
    expect(await page.locator('.p2 .bar').getAttribute('aria-valuenow')).toBe('423');
    expect(await texts(page, '#trace tbody th')).toEqual(['Seismic Toss']);
    expect(await texts(page, '#trace tr:has-text("dealDamage") td')).toEqual(['dealDamage', '100', '']);

    await page.keyboard.press('ArrowDown');
    expect(await texts(page, '.p2 .status, .p2 .labels, #turn')).toEqual(['SLP', 'Special Defense +2', 'Turn 2']);
    await page.keyboard.press('End');
    expect(await texts(page, '.p2 .name, .p2 .status')).toEqual(['Abra', 'FNT']);
    await page.keyboard.press('ArrowLeft');
    expect(await texts(page, '.p2 .name, .p2 .hp')).toEqual(['Abra', '22 / 22']);
    await page.keyboard.press('ArrowUp');
    expect(await texts(page, '#turn')).toEqual(['Turn 2']);
    await page.keyboard.press('Home');
    expect(await texts(page, '.p2 .hp')).toEqual(['523 / 523']);
  });

  test('the chart follows each team, and it and the narration seek when clicked', async () => {
    const page = await open(replay);
    const drops = await page
      .locator('#chart .p1, #chart .p2')
      .evaluateAll((paths) => paths.map((path) => path.getBBox().height));
    expect(drops).toEqual([0, expect.closeTo((100 * (100 + 22)) / (523 + 22), 1)]);

    const { width } = await page.locator('#chart').boundingBox();
    await page.click('#chart', { position: { x: width - 2, y: 10 } });
    expect(await texts(page, '#turn')).toEqual(['Turn 3']);
    await page.click('#log p:has-text("Spore")');
    expect(await texts(page, '#turn')).toEqual(['Turn 2']);
  });

  test('the space bar plays to the end and stops', async () => {
    const page = await open(replay, (blank) => blank.clock.install());
    await page.keyboard.press('Space');
    await page.clock.runFor(60_000);
    expect(await texts(page, '.p2 .status, #play')).toEqual(['FNT', 'Play']);
  });

  test("nicknames, players and a mod's words stay text", async () => {
    const page = await open(noisyReplay({ players: ['</title><i>', '"><i>'], seed: '<i>' }));
    await page.click('#log p:has-text("Racket")');
    expect(await page.title()).toBe('</title><i> vs "><i>');
    expect(await texts(page, '.p1 .name')).toEqual(['<img src=x onerror=alert(1)>']);
    expect(await page.innerText('[aria-current]')).toContain('</b> shouts|win|me |tie \uFFFD[2J</script>');
    expect(await page.innerText('#trace')).toContain('decibels (90 to 110)');
    expect(await page.locator('img, b, i').count()).toBe(0);
  });

  test('the bundled engine plays the same battle as in Node', async () => {
    const play = (teams, { BOTS, createRules, formatReplay, playBattle, recordBattle } = globalThis.gen2vm) => {
      const { battle, step, replay } = recordBattle(createRules(), { teams, seed: 'browser', trace: true });
      playBattle(battle, [BOTS.greedy, BOTS.random], 'browser', step);
      return formatReplay(replay());
    };
    const teams = [exampleTeam('balance'), exampleTeam('baton-pass')];
    const page = await browser.newPage({ offline: true });
    await page.addScriptTag({ content: await bundle() });
    const played = await page.evaluate(play, teams);
    expect(played).toBe(play(teams, gen2vm));
    expect(JSON.parse(played).events.at(-1).type).toBe('end');
  });
});
