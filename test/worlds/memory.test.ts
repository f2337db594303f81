import { createRules, createWorlds } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { mon } from '../bots/support.js';
import { throughJson } from '../support/random.js';

/** A battle in which each side has `value` in a field that is declared with these options. */
function battleWith(options, value = 1) {
  const register = (host) => {
    const kept = host.declareField({ name: 'kept', scope: 'active', ...options });
    host.on('endOfTurn', (_, self) => kept.set(self, value));
  };
  const rules = createRules({ mods: [{ id: 'keeper', register }] });
  const battle = rules.createBattle({ teams: [[mon('Mew', 'Splash')], [mon('Snorlax', 'Splash')]], seed: 1 });
  battle.step(0, 0);
  return { rules, battle };
}

describe("what a player remembers of a mod's field", () => {
  test.each([
    ['count', 7, 7],
    ['flag', 1, true],
    ['move', 33, 'Tackle'],
    [['none', 'low', 'high'], 2, 'high'],
    ['secretTurns', 3, [3, 3]],
  ])('a note of a %s is in the memory of whoever knows it, and in their worlds', (holds, value, note) => {
    const { rules, battle } = battleWith(
      { holds, remembers: (_, isOwn) => ({ kept: isOwn ? note : undefined }) },
      value,
    );
    const observation = throughJson(battle.observe(0));
    expect(observation.memory.own.active).toEqual({ kept: note });
    expect(observation.memory.foe.active).toEqual({});
    const [own, foe] = createWorlds(rules, observation, { team: battle.teams[0] }).draw(1).snapshot().sides;
    expect(own.active.mods).toEqual(battle.snapshot().sides[0].active.mods);
    expect(foe.active.mods).not.toEqual(own.active.mods);
  });

  test('nothing is noted while it is not set', () => {
    expect(battleWith({ remembers: () => ({ kept: 1 }) }, 0).battle.observe(0).memory.own.active).toEqual({});
  });

  test.each([
    [() => ({ kept: {} }), /keeper.*remembers of "kept" failed: "kept"/],
    [() => true, /keeper.*an object of notes/],
    [(self) => self.nothing.here, /keeper.*remembers of "kept" failed/],
  ])('a bad answer names the mod', (remembers, message) => {
    expect(() => battleWith({ remembers }).battle.observe(0)).toThrow(message);
  });

  test('it must be a function', () => {
    expect(() => battleWith({ remembers: 'both' })).toThrow('remembers of "kept" must be a function');
  });
});
