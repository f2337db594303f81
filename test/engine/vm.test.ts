import { createRules, ModError } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { rules } from '../support/game.js';
import { duel, eventsOf, refusalOf } from '../support/random.js';

const modded = (register) => createRules({ mods: [{ id: 'test', register }] });
const hpOf = (battle) => battle.snapshot().sides.map(({ party }) => party[0].hp);

/** Full damage, and each chance as named. */
const forcing = (chances) => ({ rolls: { chance: ({ name }) => chances[name], range: ({ high }) => high } });

describe('a list that names no failure command', () => {
  const under = modded((host) => {
    // prettier-ignore
    host.registerMoveEffect(0xf0, [
      'usedMoveText', 'doTurn', 'damageCalc', 'checkHit', 'applyDamage', 'recoil', 'checkFaint', 'endMove',
    ]);
    // prettier-ignore
    host.registerContent('move', {
      number: 256, name: 'Static Field', type: 'Electric', power: 95, accuracy: 90, pp: 10, effect: 0xf0,
    });
  });
  const staticField = () => duel([['Mew', 'Static Field']], [['Mew', 'Splash']], { under });

  test('hits, pays its PP and recoils', () => {
    const battle = staticField();
    battle.step(0, 0, forcing({ speedTie: true, critical: false, accuracy: true }));
    // Between equal stats, 42 × 95 / 50 + 2 = 81, and a quarter of that is 20.
    expect(hpOf(battle)).toEqual([403 - 20, 403 - 81]);
    expect(battle.snapshot().sides[0].active.pp).toEqual([15]);
  });

  test('reports a miss, with no damage and no recoil', () => {
    const battle = staticField();
    const events = eventsOf(battle);
    battle.step(0, 0, forcing({ speedTie: true, critical: false, accuracy: false }));
    expect(hpOf(battle)).toEqual([403, 403]);
    expect(events).toContainEqual({ type: 'fail', side: 0, reason: 'missed' });
  });
});

test('replacing a list affects that byte alone, and keeps its traits', () => {
  const under = modded((host) => host.registerMoveEffect(0x67, ['usedMoveText', ['hurtFraction', 'target', 1]]));
  const quick = duel([['Snorlax', 'Quick Attack']], [['Mew', 'Seismic Toss']], { under });
  quick.step(0, 0);
  expect(hpOf(quick)).toEqual([523, 0]);
  expect(under.effects[0x00].list).toEqual(rules.effects[0x67].list);
});

describe('the game protects', () => {
  const RESERVED = [0x07, 0x1d, 0x28, 0x29, 0x2c, 0x4d, 0x57, 0x58, 0x75, 0x84, 0x85, 0x86];

  /** The keys that `register` is refused, all in one mod, since building rules for each would be slow. */
  function refusedAmong(keys, code, register) {
    const refused = [];
    modded((host) => {
      for (const key of keys) {
        try {
          register(host, key);
        } catch (error) {
          expect(error).toMatchObject({ code, mod: 'test' });
          refused.push(key);
        }
      }
    });
    return refused;
  }
  const replace = (host, effect) => host.registerMoveEffect(effect, ['usedMoveText']);

  test('twelve effect bytes and no others', () => {
    expect(refusedAmong(Array(256).keys(), 'reserved_effect', replace)).toEqual(RESERVED);
  });

  test('the same effects by name', () => {
    const names = RESERVED.map((byte) => rules.effects[byte].name);
    expect(refusedAmong(names, 'reserved_effect', replace)).toEqual(names);
  });

  test('the name of every built-in command', () => {
    const names = ['label', ...rules.commands.map(({ name }) => name)];
    const register = (host, name) => host.registerEffectCommand(name, () => {});
    expect(refusedAmong([...names, 'mine'], 'reserved_command', register)).toEqual(names);
  });
});

test("a mod's move may use a reserved byte", () => {
  const under = modded((host) =>
    host.registerContent('move', { number: 256, name: 'Seventy', type: 'Normal', power: 70, pp: 5, effect: 0x29 }),
  );
  const battle = duel([['Mew', 'Seventy']], [['Snorlax', 'Splash']], { under });
  battle.step(0, 0);
  expect(hpOf(battle)).toEqual([403, 523 - 70]);
});

test('two rule sets run side by side', () => {
  const louder = modded((host) => host.patchContent('move', 'Dragon Rage', { power: 90 }));
  const battles = [rules, louder, createRules()].map((under) =>
    duel([['Mew', 'Dragon Rage']], [['Snorlax', 'Splash']], { under }),
  );
  for (const battle of [...battles, ...battles]) battle.step(0, 0);
  expect(battles.map((battle) => hpOf(battle)[1])).toEqual([523 - 80, 523 - 180, 523 - 80]);
});

test.each([
  ['threw', () => JSON.parse('{')],
  ['invalid_value', (turn) => void (turn.target.hp = 0.5)],
  ['runaway', (turn) => turn.callMove('Splash')],
])("a mod's fault (%s) undoes the whole step", (code, fault) => {
  const under = modded((host) => {
    host.registerEffectCommand('fault', fault);
    host.registerMoveEffect('splash', ['usedMoveText', 'doTurn', 'fault']);
  });
  const battle = duel([['Mew', 'Pound']], [['Snorlax', 'Splash', 'Harden']], { under });
  const untouched = battle.clone();
  const error = refusalOf(() => battle.step(0, 0));
  expect(error).toBeInstanceOf(ModError);
  expect(error).toMatchObject({ code, mod: 'test' });
  for (const each of [battle, untouched]) each.step(0, 1);
  expect(battle.save()).toEqual(untouched.save());
});
