import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createRules, Gen2Error, parseChoice } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { rules } from '../support/game.js';
import { duel, forAll, plans, playOn, refusalOf, start, throughJson } from '../support/random.js';

const saveUnder = (under) => throughJson(duel([['Mew', 'Pound']], [['Snorlax', 'Splash']], { under }).save());

test('a format 1 save, paused in a Baton Pass, still opens and reaches the same end', () => {
  const fixture = new URL('../fixtures/saves/format-1.json', import.meta.url);
  const { save, choices, ending } = JSON.parse(readFileSync(fixture, 'utf8'));
  const battle = rules.restoreBattle(save);
  expect([save.format, battle.snapshot().pause]).toEqual([1, 'batonPass']);
  for (const step of choices) battle.step(...step.split('/').map(parseChoice));
  const hp = battle.snapshot().sides.map(({ party }) => party.map(({ hp }) => hp));
  expect({ result: battle.result, turn: battle.turn, hp }).toEqual(ending);
});

describe('under mods', () => {
  const stronger = (power) => ({
    id: 'stronger',
    version: '1.0.0',
    register: (host) => host.patchContent('move', 'Pound', { power }),
  });
  const withMods = (...mods) => createRules({ mods });

  test("a save opens under equal rules, with the mods' own fields", () => {
    const tally = {
      id: 'tally',
      register(host) {
        const turns = host.declareField({ name: 'tally', scope: 'side' });
        host.on('endOfTurn', (_, self) => turns.set(self, turns.get(self) + 1));
      },
    };
    const first = playOn(withMods(tally).restoreBattle(saveUnder(withMods(tally))), [[0, 0]]);
    const second = playOn(withMods(tally).restoreBattle(throughJson(first.save())), [[0, 0]]);
    expect(second.snapshot().sides[0].mods).toEqual({ tally: 2 });
  });

  test.each([
    ['it needs mod stronger 1.0.0', [stronger(50)], []],
    ['it was made without mod stronger 1.0.0', [], [stronger(50)]],
    ['mod stronger 1.0.0 had other files or options', [stronger(50)], [stronger(60)]],
    ['mod stronger 1.0.0 had other files or options', [stronger(50)], [{ ...stronger(50), options: { hard: true } }]],
  ])('a save is refused because %s', (reason, then, now) => {
    expect(refusalOf(() => withMods(...now).restoreBattle(saveUnder(withMods(...then))))).toMatchObject({
      code: 'other_rules',
      message: `This battle was saved under other rules: ${reason}.`,
    });
  });
});

describe('a damaged save', () => {
  const nested = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));

  test.each([
    ['format 2, by a later gen2vm', (save) => (save.format = 2)],
    ['"teams" is missing or wrong', (save) => delete save.teams],
    ['there is no species "Mewthree"', (save) => (save.teams[0][0].species = 'Mewthree')],
    ['sides[1].party[0].hp must be at most 523', (save) => (save.state.sides[1].party[0].hp = 524)],
    ['sides[0].active.stages', (save) => (save.state.sides[0].active.stages.attack = 7)],
    ['battle.weather is missing', (save) => delete save.state.weather],
    ['has no field "wether". Did you mean "weather"?', (save) => (save.state.wether = '')],
    ['nobody has fainted', (save) => (save.state.pause = 'replacement')],
    ['sides[0].party[0].moves must be ["Pound"]', (save) => (save.state.sides[0].party[0].moves = nested)],
    ['battle.turn', (save) => (save.state.turn = nested)],
  ])('is refused with: %s', (reason, damage) => {
    const save = saveUnder(rules);
    damage(save);
    expect(refusalOf(() => rules.restoreBattle(save))).toMatchObject({
      code: 'invalid_save',
      message: expect.stringContaining(reason),
    });
  });

  test.each([[undefined], [null], ['{}'], [[]]])('such as %o is refused', (save) => {
    expect(() => rules.restoreBattle(save)).toThrow('This is not a saved battle.');
  });

  function placesIn(value) {
    if (typeof value !== 'object' || value === null) return [];
    return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
  }

  // Most wild values are refused at once, so most changes keep the old value's type, to reach the battle itself.
  const WORDS = ['', 'replacement', 'batonPass', 'uTurn', 'slp', 'frz', 'tox', 'flying', 'sand', 'p1', 'knockout'];
  const NAMES = ['Baton Pass', 'Future Sight', 'Bide', 'Struggle', 'Pursuit', 'Mystery Berry', 'Ditto', '???', null];
  const changes = fc.record({
    place: fc.noBias(fc.nat()),
    isAimed: fc.boolean(),
    number: fc.constantFrom(0, 0, 1, 1, 2, 3, 5, 11, 255, 999, 65_535),
    word: fc.constantFrom(...WORDS, ...NAMES),
    wild: fc.option(fc.jsonValue({ maxDepth: 2 }), { freq: 2, nil: undefined }),
    kind: fc.constantFrom('alike', 'alike', 'alike', 'alike', 'wild'),
  });

  /** The few fields that steer the turn, where damage does the most harm. Half the changes are aimed at them. */
  const STEERING =
    /^(pause|resumeAt|firstSide|choice|slot|hp|turn|[a-z]+Move$|selectedSlot|charging|inLoop|futureTurns)/;

  function change(save, { place, isAimed, number, word, wild, kind }) {
    const places = placesIn(save).filter(([, key]) => !isAimed || STEERING.test(key));
    const [owner, key] = places[place % places.length];
    const old = owner[key];
    owner[key] = kind === 'wild' ? wild : ({ number, boolean: !old }[typeof old] ?? word);
  }

  test('is either refused with a Gen2Error or plays on without throwing', () => {
    const outcomes = new Set();
    forAll(30, fc.tuple(plans, fc.array(changes, { minLength: 40, maxLength: 40 })), ([plan, list]) => {
      const battle = start(plan);
      let save = battle.save();
      playOn(
        battle,
        plan.picks.slice(0, 12),
        () => battle.next === 'switch' && plan.seed % 2 && (save = battle.save()),
      );
      // Each change that is accepted stays, so that they add up to positions that no battle would reach.
      for (const each of list) {
        const damaged = throughJson(save);
        change(damaged, each);
        let restored;
        try {
          restored = rules.restoreBattle(throughJson(damaged));
        } catch (error) {
          if (!(error instanceof Gen2Error)) throw error;
          outcomes.add('refused');
          continue;
        }
        outcomes.add('played');
        save = damaged;
        playOn(restored, plan.picks, () => assert(restored.result || restored.choices(0).length > 0));
      }
    });
    expect(outcomes).toEqual(new Set(['refused', 'played']));
  });
});
