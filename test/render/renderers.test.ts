import { createRules, formatReplay, parseReplay, renderEvents, renderReplay } from 'gen2vm';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { randomPairings } from '../../bench/workload.js';
import { framesOf } from '../../src/render/html/frames.js';
import { titleOf } from '../../src/render/words.js';
import { rules } from '../support/game.js';
import { entangledPairings, foreignReplay, member, randomBattle, scripted } from './support.js';

const replay = scripted([[member('Chansey', ['Seismic Toss'])], [member('Snorlax', ['Splash'])]], ['move 1, move 1']);

function renderWith(renderer) {
  const { renderers } = createRules({
    mods: [{ id: 'log', register: (host) => host.registerRenderer('mine', renderer) }],
  });
  return renderReplay(replay, { format: 'mine', renderers });
}

test("a mod's renderer is given each event with the view after it", () => {
  const text = renderWith({
    begin: () => '<',
    event: ({ type }, { sides }) => (type === 'damage' ? JSON.stringify(sides[1]) : ''),
    end: ({ turn }) => `${turn}>`,
  });
  expect(text).toBe('<{"species":"Snorlax","name":"Snorlax","level":100,"hp":423,"maxHp":523,"status":""}2>');
});

test('a renderer is handed only plain values that it cannot change', () => {
  const handed = [];
  const collect = (value) => value instanceof Object && handed.push(value) && Object.values(value).forEach(collect);
  renderWith({ event: (...given) => void given.forEach(collect) });
  expect(handed.length).toBeGreaterThan(replay.events.length * 3);
  for (const value of handed) {
    expect(value).toSatisfy(Object.isFrozen);
    expect([Object.prototype, Array.prototype]).toContain(Object.getPrototypeOf(value));
  }
});

test.each([
  [{ begin: () => JSON.parse('{'), event: () => '' }, 'Renderer "mine" failed in begin(): '],
  [{ event: (_, { sides }) => sides[1].name }, 'Renderer "mine" failed on a "switch" event in turn 0: Cannot read'],
  [{ event: () => '', end: () => 7 }, 'Renderer "mine" failed in end(): it must return a string'],
  [{ event: () => Promise.reject(new Error('later')) }, 'it must return a string, not a promise'],
])('a renderer that fails is named, with where it was (%#)', (renderer, message) => {
  expect(() => renderWith(renderer)).toThrow(message);
});

test('an unknown format is refused, with a way forward', () => {
  expect(() => renderReplay(replay, { format: 'showdwon' })).toThrow(
    'There is no format "showdwon". Did you mean "showdown"?',
  );
  expect(() => renderReplay(replay, { format: 'constructor' })).toThrow('Use text, showdown, html, or load the mod');
});

const FLAGS = 'attract confusion curse destinyBond focusEnergy foresight leechSeed mist nightmare substitute'.split(
  ' ',
);
const viewOf = ({ species, name, level, hp, maxHp, status }) => ({ species, name, level, hp, maxHp, status });

const STAGE = /[+−]\d$/;
/** A snapshot does not say which move trapped it. */
const withoutCause = (label) => label.replace(/^(Trapped):.*/, '$1');

function labelsOf({ active, ...side }, foe) {
  return [
    ...FLAGS.filter((flag) => active[flag]).map((flag) => titleOf(flag)),
    ...['reflect', 'lightScreen', 'safeguard', 'spikes'].filter((flag) => side[flag]).map((flag) => titleOf(flag)),
    active.bideTurns > 0 && 'Bide',
    active.disableTurns > 0 && `Disable: ${active.moves[active.disabledSlot]}`,
    active.encoreTurns > 0 && `Encore: ${active.lastMove}`,
    active.perishTurns > 0 && `Perish Song: ${active.perishTurns}`,
    active.transform && `Transform: ${active.species}`,
    active.wrapTurns > 0 && `Held: ${active.wrapMove}`,
    foe.active.meanLook && 'Trapped',
    side.futureTurns > 0 && 'Future Sight',
  ].filter(Boolean);
}

test("after every turn, the views and the page's parties, items and labels agree with the engine", () => {
  const pairings = [...randomPairings(rules, { items: true, count: 20, seed: 'views' }), ...entangledPairings(40)];
  for (const [seed, teams] of pairings.entries()) {
    const snapshots = [];
    const afterStep = ({ battle }) => battle.next === 'turn' && snapshots.push(battle.snapshot());
    const played = randomBattle(teams, seed, { afterStep, turnLimit: 100 });
    const views = [];
    renderEvents(played.events, { event: ({ turn }, view) => void (turn > 1 && views.push(view)) });
    const frames = [...framesOf(played)];
    const memberOf = (each) => ({ ...viewOf(each), item: each.item ?? '' });

    for (const [index, { turn, weather, sides }] of snapshots.entries()) {
      const frame = frames.findLast((each) => each.turn < turn);
      const seen = {
        view: views[index],
        parties: frame.sides.map(({ party }) => party.map(memberOf)),
        labels: frame.sides.map(({ labels }) =>
          labels
            .filter((label) => !STAGE.test(label) && !/^(Type|Mimic):/.test(label))
            .map(withoutCause)
            .sort(),
        ),
      };
      const actual = {
        view: { turn, weather, sides: sides.map(({ party, active }) => viewOf(party[active.slot])) },
        parties: sides.map(({ party }) => party.map(memberOf)),
        labels: sides.map((side, at) => labelsOf(side, sides[1 - at]).sort()),
      };
      if (!isDeepStrictEqual(seen, actual)) expect(seen, `battle ${seed}, turn ${turn}`).toEqual(actual);
    }
  }
});

test("the page labels a mod's status, weather and conditions, from a file too", () => {
  const frames = [...framesOf(parseReplay(formatReplay(foreignReplay())))];
  const shown = [1, 2, 3, 4].map((turn) => {
    const { field, sides } = frames.findLast((frame) => frame.turn === turn);
    return [field, sides[0].party[0].badge, ...sides[0].labels];
  });
  expect(shown).toEqual([
    ['Acid Fog', 'Frostbite', 'Old Wound', 'Taunt'],
    ['', 'Frostbite'],
    ['', 'Frostbite', 'Old Wound'],
    ['', '', 'Old Wound'],
  ]);
});

test('a replay that starts conditions without end makes a page in proportion', () => {
  const start = (_, at) => ({ type: 'conditionStart', side: 0, scope: 'active', condition: `hex${at}` });
  const events = [...replay.events, ...Array.from({ length: 5000 }, start)];
  expect([...framesOf({ ...replay, events })].at(-1).sides[0].labels).toHaveLength(100);
});

test("a step of the page holds one side's action, beside the commands of its moves", () => {
  for (const [seed, teams] of randomPairings(rules, { items: true, count: 40, seed: 'steps' }).entries()) {
    for (const { lines, trace } of framesOf(randomBattle(teams, seed, { trace: true }))) {
      const moves = trace.filter((entry) => 'move' in entry);
      const told = lines.flatMap((line) => /(?: uses (?!up )|^It turns into )(.*)\.$/.exec(line)?.[1] ?? []);
      expect(new Set(moves.map(({ side }) => side)).size, lines.join(' ')).toBeLessThan(2);
      expect(
        moves.map(({ move }) => move),
        lines.join(' '),
      ).toEqual(expect.arrayContaining(told));
    }
  }
});
