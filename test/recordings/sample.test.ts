import { statSync } from 'node:fs';
import { createRules, QUIRKS, STORY_QUIRKS } from 'gen2vm';
import { verifyRecording } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { namesOf, rules } from '../support/game.js';
import { SAMPLE, SAMPLE_PATH } from './sample.js';

const holding = (item) => SAMPLE.filter(({ teams }) => teams.flat().some((member) => member.item === item));

function noticesChange(recordings, register) {
  const changed = createRules({ mods: [{ id: 'change', register }] });
  return recordings.some((recording) => verifyRecording(changed, recording));
}

test('the engine matches every battle of the sample', () => {
  const differences = SAMPLE.map((recording) => [recording.id, verifyRecording(rules, recording)]);
  expect(differences.filter(([, difference]) => difference)).toEqual([]);
});

test('the sample is under 2 MB', () => {
  expect(statSync(SAMPLE_PATH).size).toBeLessThan(2_000_000);
});

test('each side uses every move in it', () => {
  const log = new Set(SAMPLE.flatMap(({ steps }) => steps.flatMap(({ log }) => log)));
  const uses = namesOf(rules.content.move.all).flatMap((move) => [`p1 uses ${move}`, `p2 uses ${move}`]);
  expect(uses.filter((use) => !log.has(use))).toEqual([]);
});

const STORY_ONLY = ['expShare', 'luckyEgg', 'everstone', 'escape'];
// Mail only stops Thief. Neither it nor Poison Barb decides anything in any recording, so test/mechanics has them.
const ITEMS = namesOf(rules.content.item.all.filter(({ held }) => held && !['mail', ...STORY_ONLY].includes(held)));

test('every held item that does something is held in it', () => {
  expect([...ITEMS, 'Flower Mail'].filter((item) => holding(item).length === 0)).toEqual([]);
});

test.each(ITEMS.filter((item) => item !== 'Poison Barb'))('it would not match if %s did nothing', (item) => {
  expect(noticesChange(holding(item), (host) => host.patchContent('item', item, { held: null }))).toBe(true);
});

// No recording has a King's Rock on a Beat Up with nobody to attack.
const RECORDED_QUIRKS = Object.keys(QUIRKS).filter((quirk) => quirk !== 'beatUpKingsRock' && !(quirk in STORY_QUIRKS));

test.each(RECORDED_QUIRKS)('it would not match without the %s quirk', (quirk) => {
  expect(noticesChange(SAMPLE, (host) => host.setQuirk(quirk, false))).toBe(true);
});
