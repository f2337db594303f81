import { createRules, renderEvents, renderReplay } from 'gen2vm';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { randomPairings } from '../../bench/workload.js';
import { framesOf } from '../../src/render/html/frames.js';
import { titleOf } from '../../src/render/words.js';
import { rules } from '../support/game.js';
import { member, randomBattle, scripted } from './support.js';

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

const FLAGS = ['confusion', 'curse', 'focusEnergy', 'foresight', 'leechSeed', 'mist', 'substitute'];
const viewOf = ({ species, name, level, hp, maxHp, status }) => ({ species, name, level, hp, maxHp, status });

test("after every turn, the views and the page's parties and labels agree with the engine", () => {
  for (const [seed, teams] of randomPairings(rules, { items: true, count: 40, seed: 'views' }).entries()) {
    const snapshots = [];
    const afterStep = ({ battle }) => battle.next === 'turn' && snapshots.push(battle.snapshot());
    const played = randomBattle(teams, seed, { afterStep });
    const views = [];
    renderEvents(played.events, { event: ({ turn }, view) => void (turn > 1 && views.push(view)) });
    const frames = framesOf(played);

    for (const [index, { turn, weather, sides }] of snapshots.entries()) {
      const frame = frames.findLast((each) => each.turn < turn);
      const seen = {
        view: views[index],
        parties: frame.sides.map(({ party }) => party),
        labels: frame.sides.map(({ labels }) => labels.filter((label) => !/\d$/.test(label)).sort()),
      };
      const labelsOf = ({ active, ...side }) => [
        ...FLAGS.filter((flag) => active[flag]),
        ...(active.perishTurns > 0 ? ['perishSong'] : []),
        ...['reflect', 'lightScreen', 'safeguard', 'spikes'].filter((flag) => side[flag]),
      ];
      const actual = {
        view: { turn, weather, sides: sides.map(({ party, active }) => viewOf(party[active.slot])) },
        parties: sides.map(({ party }) => party.map(viewOf)),
        labels: sides.map((side) =>
          labelsOf(side)
            .map((name) => titleOf(name))
            .sort(),
        ),
      };
      if (!isDeepStrictEqual(seen, actual)) expect(seen, `battle ${seed}, turn ${turn}`).toEqual(actual);
    }
  }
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
