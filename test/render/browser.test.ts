import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import * as gen2vm from 'gen2vm';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isSkipped, launchChromium } from '../support/browser.js';
import { ROOT, scratch } from '../support/cli.js';
import { exampleTeam } from '../support/game.js';
import { member, noisyReplay, randomBattle, scripted } from './support.js';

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
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Opens a replay's page from a file. Any error, dialog or further request fails the test. */
  async function open(replay, { prepare, hash = '', viewport } = {}) {
    const folder = scratch({ 'battle.html': gen2vm.renderReplay(replay, { format: 'html' }) });
    const url = pathToFileURL(join(folder, 'battle.html')).href;
    const page = await browser.newPage({ offline: true, viewport });
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('dialog', (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on('request', (request) => request.url().split('#')[0] !== url && troubles.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(url + hash);
    return page;
  }

  const texts = (page, selector) => page.locator(selector).allInnerTexts();
  const turnOf = (page) => page.inputValue('#turn');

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
    expect(await texts(page, '.name, .hp')).toEqual(['Chansey', '703 / 703', 'Snorlax', '523 / 523']);

    await page.keyboard.press('ArrowRight');
    expect(await texts(page, '[aria-current]')).toEqual([
      'Chansey uses Seismic Toss.\nSnorlax loses 100 HP (423/523).',
    ]);
    expect(await page.locator('.side.p2 .bar').getAttribute('aria-valuenow')).toBe('423');
    expect(await texts(page, '#trace tbody th')).toEqual(['Seismic Toss']);
    expect(await texts(page, '#trace tr:has-text("dealDamage") td')).toEqual(['dealDamage', '100', '']);

    await page.keyboard.press('ArrowDown');
    expect(await texts(page, '.p2 .status, .p2 .labels')).toEqual(['SLP', 'Special Defense +2']);
    await page.keyboard.press('End');
    expect(await texts(page, '.p2 .name, .p2 .status')).toEqual(['Abra', 'FNT']);
    await page.keyboard.press('ArrowLeft');
    expect(await texts(page, '.p2 .name, .p2 .hp')).toEqual(['Abra', '22 / 22']);
    await page.keyboard.press('ArrowUp');
    expect(await turnOf(page)).toBe('2');
    await page.keyboard.press('Home');
    expect(await texts(page, '.p2 .hp')).toEqual(['523 / 523']);
  });

  test('the chart follows each team, and it and the narration seek when clicked', async () => {
    const page = await open(replay);
    const drops = await page
      .locator('#chart path.p1, #chart path.p2')
      .evaluateAll((paths) => paths.map((path) => path.getBBox().height));
    expect(drops).toEqual([0, expect.closeTo((100 * (100 + 22)) / (523 + 22), 1)]);

    const { width } = await page.locator('#chart').boundingBox();
    await page.click('#chart', { position: { x: width - 2, y: 10 } });
    expect(await turnOf(page)).toBe('3');
    await page.click('#log p:has-text("Spore")');
    expect(await turnOf(page)).toBe('2');
  });

  test('the space bar plays to the end and stops', async () => {
    const page = await open(replay, { prepare: (blank) => blank.clock.install() });
    await page.keyboard.press('Space');
    await page.clock.runFor(60_000);
    expect(await texts(page, '.p2 .status, #play')).toEqual(['FNT', 'Play']);
  });

  test('the speed can be changed while it plays', async () => {
    const page = await open(replay, { prepare: (blank) => blank.clock.install({ time: 0 }) });
    await page.clock.pauseAt(60_000);
    await page.click('#play');
    await page.clock.runFor(1000);
    expect(await turnOf(page)).toBe('1');
    await page.selectOption('#speed', '8');
    await page.clock.runFor(1000);
    expect(await texts(page, '#result, #play')).toEqual(['Play', 'The replay stops here, before the battle is over.']);
  });

  test('a turn can be typed, linked to, or reached by its knock-out', async () => {
    const page = await open(replay, { hash: '#turn-2' });
    expect(await page.innerText('[aria-current]')).toContain('Spore');
    await page.fill('#turn', '99');
    await page.keyboard.press('Enter');
    expect(await turnOf(page)).toBe('3');
    await page.fill('#turn', '1');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.click('#link');
    await page.waitForSelector('#link:text("Copied")');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/battle\.html#turn-1$/);
    await page.getByLabel('Abra faints in turn 3').click();
    expect(await page.innerText('[aria-current]')).toContain('Abra faints.');
    await page.waitForURL(/#turn-3$/);
  });

  test('each member has its name, item and moves, and conditions have their details', async () => {
    const teams = [
      [member('Jolteon', ['Mean Look', 'Encore', 'Perish Song', 'Transform'], { nickname: 'Volt', item: 'Leftovers' })],
      [member('Snorlax', ['Amnesia'])],
    ];
    const steps = ['move 1, move 1', 'move 3, move 1', 'move 2, move 1', 'move 4, forced'];
    const page = await open(scripted(teams, steps), { hash: '#turn-4' });
    expect((await page.innerText('.team.p1')).split(/\n+/).map((line) => line.trim())).toEqual([
      'Volt Jolteon',
      '333/333',
      'Leftovers',
      ...teams[0][0].moves,
    ]);
    expect(await texts(page, '.labels li')).toEqual([
      ...['Special Defense +6', 'Perish Song: 2', 'Transform: Snorlax'],
      ...['Special Defense +6', 'Trapped: Mean Look', 'Perish Song: 2', 'Encore: Amnesia'],
    ]);
  });

  const long = randomBattle([exampleTeam('balance'), exampleTeam('offense')], 1, { trace: true });

  test.each([
    { width: 390, height: 664 },
    { width: 800, height: 600 },
    { width: 1366, height: 640 },
  ])('the result is on screen at the end, and nothing is too wide, at $width px', async (viewport) => {
    const page = await open(long, { viewport });
    expect(await page.isVisible('#result')).toBe(false);
    await page.keyboard.press('End');
    const { y, height } = await page.locator('#result').boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(viewport.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });

  test("each step's trace is shown from its top", async () => {
    const page = await open(replay, { hash: '#turn-1', viewport: { width: 1280, height: 720 } });
    const trace = page.locator('#trace');
    await page.addStyleTag({ content: '#trace { height: 60px }' });
    expect(await trace.evaluate((node) => ((node.scrollTop = 20), node.scrollTop))).toBe(20);
    await page.keyboard.press('ArrowRight');
    expect(await trace.evaluate((node) => node.scrollTop)).toBe(0);
  });

  test('the narration of a very long battle follows the step in view', async () => {
    const team = [member('Shuckle', ['Splash']), member('Abra', ['Splash'])];
    const steps = Array.from({ length: 1500 }, (_, at) => `switch ${2 - (at % 2)}, switch ${2 - (at % 2)}`);
    const page = await open(scripted([team, team], steps, { turnLimit: 1500 }));
    await page.keyboard.press('End');
    expect(await page.innerText('[aria-current]')).toBe('The turn limit is reached. The battle is a tie.');
    expect(await page.locator('#log p').count()).toBeLessThan(2002);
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
