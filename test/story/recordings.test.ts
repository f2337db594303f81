import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createRules, STORY_QUIRKS } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { verifyRecording } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { rules } from '../support/game.js';

const FILE = readFileSync(new URL('../fixtures/story-recordings.jsonl.gz', import.meta.url));
/** It begins with the shortest recording that shows each quirk and held item. */
const SAMPLE = gunzipSync(FILE)
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function noticesChange(register) {
  const changed = createRules({ mods: [{ id: 'change', register }] });
  return SAMPLE.some((recording) => verifyRecording(changed, recording));
}

function differenceAfter(fits, alter) {
  const recording = structuredClone(SAMPLE.find(fits));
  alter(recording);
  return verifyRecording(rules, recording);
}

test('the engine matches every battle of the sample, which is under 2 MB', () => {
  const differences = SAMPLE.map((recording) => [recording.id, verifyRecording(rules, recording)]);
  expect(differences.filter(([, difference]) => difference)).toEqual([]);
  expect(FILE.length).toBeLessThan(2_000_000);
});

/** No recording reaches these, so each has a scenario. */
const UNRECORDED = ['wildTeleport', 'caughtAsDitto', 'pursuitKeepsStatus'];

test.each(Object.keys(STORY_QUIRKS).filter((quirk) => !UNRECORDED.includes(quirk)))(
  'it would not match without the %s quirk',
  (quirk) => expect(noticesChange((host) => host.setQuirk(quirk, false))).toBe(true),
);

test('bugfixes turns every one of those quirks off', async () => {
  const { quirks } = await loadRules(['bugfixes']);
  expect(Object.keys(STORY_QUIRKS).filter((quirk) => quirks[quirk])).toEqual([]);
});

test.each(['Exp. Share', 'Lucky Egg', 'Smoke Ball'])('it would not match if %s did nothing', (item) => {
  expect(noticesChange((host) => host.patchContent('item', item, { held: null }))).toBe(true);
});

test("the AI's odds are reported when they are moved by 0.001", () => {
  const openOdds = ({ steps }) =>
    steps.flatMap(({ log }) => log).find((entry) => entry[0] === 'aiMove' && Object.keys(entry[2]).length > 1)?.[2];
  const difference = differenceAfter(openOdds, (recording) => {
    const odds = openOdds(recording);
    const [first, second] = Object.keys(odds);
    odds[first] += 0.001;
    odds[second] -= 0.001;
  });
  expect(JSON.stringify(difference)).toMatch(/aiMove/);
});

test('so is a party that is left otherwise', () => {
  expect(
    differenceAfter(
      ({ after }) => after,
      ({ after }) => after[0].happiness++,
    ),
  ).toBeDefined();
});
