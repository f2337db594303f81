import { createRules, simulate } from 'gen2vm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formatPage } from '../../src/cli/simulate/page/page.js';
import { isSkipped, launchChromium } from '../support/browser.js';
import { rules } from '../support/game.js';
import { TEAMS } from './support.js';

const compareWith = createRules({
  mods: [{ id: 'test', register: (host) => host.patchContent('species', 'Snorlax', { stats: { hp: 20 } }) }],
});
const nameOf = (team) => `Premier League week 3, Snorlax_Zapdos_Cloyster_Steelix_Machamp_Starmie version ${team}`;

/** The text of each name or figure that is cut short or off the screen. */
function outOfSight() {
  for (const details of [...document.querySelectorAll('details')].slice(0, 2)) details.open = true;
  const isCut = (cell) => cell.scrollWidth > cell.clientWidth + 1 || cell.getBoundingClientRect().right > innerWidth;
  const cells = document.querySelectorAll('h1, li, summary, body > table :is(th, td), [open] :is(th, td)');
  return [...cells].filter(isCut).map((cell) => cell.textContent);
}

describe.skipIf(isSkipped)('the report in Chromium', () => {
  let browser, page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ offline: true });
  });
  afterAll(() => browser?.close());

  test.each([
    [2, 'a comparison'],
    [10, 'a comparison'],
    [32, 'a plain run'],
    [24, 'a comparison'],
    [32, 'a comparison'],
  ])('shows every name whole and every figure on screen, for %i teams in %s', async (length, kind) => {
    const teams = Array.from({ length }, (_, team) => ({ name: nameOf(team), members: TEAMS[team % 2].members }));
    const compared = kind === 'a comparison' && { compareWith };
    await page.setContent(formatPage(simulate({ rules, teams, battles: 1, seed: 1, bots: 'random', ...compared })));
    for (const width of [390, 840, 1100]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(outOfSight)).toEqual([]);
      const figures = await page.locator('.map td[data-foe]').allInnerTexts();
      expect(figures.filter((text) => /\d/.test(text))).toHaveLength(length > 2 ? length * (length - 1) : 0);
    }
  });
});
