import assert from 'node:assert/strict';
import { createRules } from 'gen2vm';
import { afterEach, expect, test, vi } from 'vitest';
import { duel, eventsOf, forAll, plans, playOn, refusalOf, start } from '../support/random.js';

const tossing = (options?) => duel([['Mew', 'Seismic Toss']], [['Snorlax', 'Seismic Toss']], options);
const typesOf = (events) => events.map(({ type }) => type);
const TURN = ['move', 'damage', 'move', 'damage', 'turn'];
const OPENING = ['switch', 'switch', 'turn'];

afterEach(() => vi.restoreAllMocks());

function isPlainAndFrozen(value) {
  if (typeof value !== 'object' || value === null) return value !== undefined && typeof value !== 'function';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.isFrozen(value) && Object.values(value).every(isPlainAndFrozen);
}

test('every event is plain data, frozen all the way down', () => {
  forAll(300, plans, (plan) => {
    const battle = start(plan);
    const events = eventsOf(battle);
    playOn(battle, plan.picks);
    assert(events.every(isPlainAndFrozen));
  });
});

test('events come in order, with the opening ahead of the first step', () => {
  const battle = tossing();
  const events = eventsOf(battle);
  expect(typesOf(battle.openingEvents())).toEqual(OPENING);
  battle.step(0, 0);
  battle.step(0, 0);
  expect(typesOf(events)).toEqual([...OPENING, ...TURN, ...TURN]);
  expect(events[4]).toEqual({ type: 'damage', side: 1, amount: 100, hp: 423, maxHp: 523, cause: 'move' });
});

test('battles in one process each tell of a move by their own name for it', () => {
  const mod = { id: 'renamer', register: (host) => host.patchContent('move', 'Seismic Toss', { name: 'Earth Throw' }) };
  const renamed = createRules({ mods: [mod] });
  const team = renamed.buildTeam([{ species: 'Mew', moves: ['Earth Throw'] }]);
  const movesIn = (battle) => {
    const events = eventsOf(battle);
    battle.step(0, 0);
    return events.filter(({ type }) => type === 'move').map(({ move }) => move);
  };
  expect([tossing(), renamed.createBattle({ teams: [team, team], seed: 1 }), tossing()].map(movesIn)).toEqual([
    ['Seismic Toss', 'Seismic Toss'],
    ['Earth Throw', 'Earth Throw'],
    ['Seismic Toss', 'Seismic Toss'],
  ]);
});

test('every turn of a long battle has its own number', () => {
  const rules = createRules();
  const team = rules.buildTeam(['Mew', 'Ditto'].map((species) => ({ species, moves: ['Splash'] })));
  const battle = rules.createBattle({ teams: [team, team], seed: 1, turnLimit: 2500 });
  const events = eventsOf(battle);
  while (!battle.result) battle.step(battle.choices(0).at(-1), battle.choices(1).at(-1));
  const turns = events.filter(({ type }) => type === 'turn').map(({ turn }) => turn);
  expect(turns).toEqual(Array.from({ length: 2500 }, (_, at) => at + 1));
});

test('a handler is called only once the step has finished, with the event and nothing else', () => {
  const battle = tossing();
  const seen = new Set();
  battle.subscribe((...given) => seen.add(`${given.length} argument, ${battle.snapshot().sides[0].party[0].hp} HP`));
  battle.step(0, 0);
  expect([...seen]).toEqual(['1 argument, 303 HP']);
});

test("a handler's return value is ignored", () => {
  const battle = tossing();
  battle.subscribe(() => false);
  const events = eventsOf(battle);
  battle.step(0, 0);
  expect(typesOf(events)).toEqual([...OPENING, ...TURN]);
});

test.each([
  ['step', (battle) => battle.step(0, 0)],
  ['overwrite', (battle) => battle.copyFrom(tossing())],
])('a handler cannot %s the battle that it is watching', (_, meddle) => {
  const codes = new Set();
  const battle = tossing({ onSubscriberError: ({ code }) => codes.add(code) });
  battle.subscribe(() => meddle(battle));
  battle.step(0, 0);
  expect([...codes]).toEqual(['in_delivery']);
  expect(battle.turn).toBe(2);
});

test('a handler may step a clone', () => {
  const battle = tossing();
  const turns = new Set();
  battle.subscribe(() => turns.add(playOn(battle.clone(), [[0, 0]]).turn));
  battle.step(0, 0);
  expect([...turns]).toEqual([3]);
});

const boom = () => {
  throw new Error('boom');
};

test('a handler that throws is reported, and stops neither the battle nor the other handlers', () => {
  const reported = [];
  const battle = tossing({ onSubscriberError: (_, event) => reported.push(event) });
  battle.subscribe(boom);
  const events = eventsOf(battle);
  battle.step(0, 0);
  battle.step(0, 0);
  expect(typesOf(events)).toEqual([...OPENING, ...TURN, ...TURN]);
  expect(reported).toEqual(events);
});

test('the report goes to the console by default, for an async handler too', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const battle = tossing();
  battle.subscribe(async ({ type }) => type === 'damage' && boom());
  battle.step(0, 0);
  await vi.waitFor(() => expect(error).toHaveBeenCalledTimes(2));
  expect(error.mock.calls[0][0]).toContain('"damage" event');
});

test('a reporter that throws stops nothing either', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const battle = tossing({ onSubscriberError: boom });
  battle.subscribe(boom);
  const events = eventsOf(battle);
  battle.step(0, 0);
  expect(typesOf(events)).toEqual([...OPENING, ...TURN]);
  expect(error).toHaveBeenCalledTimes(events.length);
});

test('a handler that stops hears no more, and one that joins in mid-delivery starts with the next step', () => {
  const battle = tossing();
  let late;
  const once = vi.fn(() => {
    stop();
    late = eventsOf(battle);
  });
  const stop = battle.subscribe(once);
  battle.step(0, 0);
  battle.step(0, 0);
  expect(once).toHaveBeenCalledOnce();
  expect(typesOf(late)).toEqual(TURN);
});

test('with no subscriber no event is built', () => {
  const battle = tossing();
  const isBuilding = () => {
    let events;
    battle.step(0, 0, { watcher: (_, turn, run) => (run(), (events = turn.events)) });
    return events !== undefined;
  };
  expect(isBuilding()).toBe(false);
  const stop = battle.subscribe(() => {});
  expect(isBuilding()).toBe(true);
  stop();
  expect(isBuilding()).toBe(false);
});

test("no subscriber, a mod's included, fires on a clone or a fork", () => {
  const heard = vi.fn();
  const battle = tossing({
    under: createRules({ mods: [{ id: 'ear', register: (host) => host.subscribe('battle', heard) }] }),
  });
  battle.subscribe(heard);
  battle.clone().step(0, 0);
  battle.fork(0, 'search').step(0, 0);
  expect(heard).not.toHaveBeenCalled();
  battle.step(0, 0);
  expect(heard).toHaveBeenCalledTimes(2 * (OPENING.length + TURN.length));
});

test('a step that fails delivers nothing', () => {
  const battle = tossing();
  const events = eventsOf(battle);
  expect(refusalOf(() => battle.step(0, 0, { watcher: boom })).message).toBe('boom');
  expect(events).toEqual([]);
  battle.step(0, 0);
  expect(typesOf(events)).toEqual([...OPENING, ...TURN]);
});
