import { verifyRecording } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { rules } from '../support/game.js';
import { SAMPLE } from './sample.js';

const named = (name) => (entry) => entry[0] === name;
const isMove = (entry) => /^p[12] uses /.test(entry);
const remove = (log, fits) => log.splice(log.findIndex(fits), 1);

/** A finished battle, and a step in the middle of it with a hit that p2 could have met by switching. */
const isPlainHit = ({ log, next, state, legal }) =>
  next === 'turn' && log.some(named('damage')) && 'p2.hp' in state && legal[1].includes('switch 2');
const ORIGINAL = SAMPLE.find(({ id, result, steps }) => id.startsWith('basic') && result && steps.some(isPlainHit));
const AT = ORIGINAL.steps.findIndex(isPlainHit);
const LAST = ORIGINAL.steps.length - 1;

function differenceAfter(alter, original = ORIGINAL) {
  const recording = structuredClone(original);
  alter(recording.steps[AT], recording);
  return verifyRecording(rules, recording);
}

// prettier-ignore
test.each([
  ['an HP', ({ state }) => state['p2.hp'][0]++, 'The state differs', 'p2.hp'],
  ['a change left out', ({ state }) => delete state['p2.hp'], 'The state differs', 'p2.hp'],
  ['a key that the engine lacks', ({ state }) => (state['p2.mood'] = 1), 'The state differs', 'p2.mood'],
  ['a state key called result', ({ state }) => (state.result = 'p1'), 'The state differs', 'result'],
  ['what comes next', (step) => (step.next = 'switch'), 'The state differs', 'next'],
  ["a roll's value", ({ log }) => log.filter(named('critical')).forEach((roll) => (roll[1] = roll[1] < 17 ? 255 : 0)),
    'The state differs'],
  ['a roll out of range', ({ log }) => (log.find(named('damage'))[1] = 216), "outside the engine's 217 to 255"],
  ['a roll that is not whole', ({ log }) => (log.find(named('damage'))[1] = 230.5), 'outside'],
  ["a roll's name", ({ log }) => (log.find(named('damage'))[0] = 'psywave'), 'where the cartridge rolled psywave'],
  ['an extra roll', ({ log }) => log.push(['thaw', 0]), 'The rolls or moves differ'],
  ['a missing roll', ({ log }) => remove(log, named('damage')), 'The engine rolled damage where'],
  ['a move', ({ log }) => (log[log.findIndex(isMove)] = 'p1 uses Splash'), 'The rolls or moves differ'],
  ['a missing move', ({ log }) => remove(log, isMove), 'The rolls or moves differ'],
  ["a move's place among the rolls", ({ log }) => log.push(...remove(log, isMove)), 'The rolls or moves differ'],
  ['an extra legal choice', ({ legal }) => legal[0].push('pass'), 'The legal choices differ', 'p1.legal'],
  ['a missing legal choice', ({ legal }) => legal[1].pop(), 'The legal choices differ', 'p2.legal'],
  ['an illegal choice', ({ choices }) => (choices[0] = 'pass'), 'p1 cannot choose pass'],
])('%s is reported at its step', (_, alter, problem, key?) => {
  const difference = differenceAfter(alter);
  expect(difference).toMatchObject({ step: AT, problem: expect.stringContaining(problem) });
  if (key) expect(difference.keys).toMatchObject([{ key }]);
});

test.each([
  ['a stat', 0, (_, { teams }) => teams[1][1].stats[3]++, 'p2.team[2].stats'],
  ['an opening with a key left out', 0, (_, { steps }) => delete steps[0].state.weather, 'weather'],
  ['the result', LAST, (_, recording) => (recording.result = 'tie'), 'result'],
  ['a result that is withheld', LAST, (_, recording) => (recording.result = null), 'result'],
  ['a missing last step', LAST - 1, (_, { steps }) => steps.pop(), 'result'],
])('%s is reported', (_, step, alter, key) => {
  expect(differenceAfter(alter)).toMatchObject({ step, keys: [{ key }] });
});

test('a step after the end is reported', () => {
  const difference = differenceAfter((step, { steps }) => steps.push(step));
  expect(difference).toMatchObject({ step: LAST, keys: [{ key: 'result', cartridge: null }] });
});

test.each(Object.keys(ORIGINAL.steps[0].state))('a change to %s is reported', (key) => {
  const difference = differenceAfter(({ state }) => (state[key] = ['altered']));
  expect(difference).toMatchObject({ step: AT, keys: [{ key, cartridge: ['altered'] }] });
});

test("a pick outside the engine's candidates is reported", () => {
  const picks = ({ steps }) => steps.flatMap(({ log }) => log).filter(named('metronome'));
  const original = SAMPLE.find((recording) => picks(recording).length > 0);
  const difference = differenceAfter((_, recording) => (picks(recording)[0][1] = 165), original);
  expect(difference.problem).toContain("metronome roll of 165 is not among the engine's candidates");
});

test('messages, and the order of the legal choices, are only hints', () => {
  expect(differenceAfter(({ log, legal }) => log.push('SomethingElse') && legal[1].reverse())).toBeUndefined();
});

test('a recording with no steps is refused', () => {
  expect(() => verifyRecording(rules, { ...ORIGINAL, steps: [] })).toThrow('at least its opening step');
});
