import { checkMod } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { ANNOUNCE } from '../fixtures/faulty-mods/support.js';
import { paste } from './support.js';

const runs = 200;

/** One mod, in versions that differ by these. */
function version({ names = ['charge', 'chillLeft', 'spark'], odds = [1, 4], limit = 2, turns = 5, more } = {}) {
  const register = (host) => {
    more?.(host);
    const charge = host.declareField({ name: names[0], scope: 'active' });
    host.declareField({ name: names[1], scope: 'pokemon' });
    host.registerStatus({ name: 'chill', counter: { field: names[1], start: 3 } });
    host.registerWeather({ name: 'hail' });
    host.registerEffectCommand('startHail', (turn) => void turn.setWeather('hail', turns));
    host.registerMoveEffect('hail', [...ANNOUNCE, 'startHail']);
    host.registerContent('move', { name: 'Hail', effect: 'hail' });
    const hooks = {
      afterDamage: (turn, self) =>
        turn.chance(names[2], ...odds) && charge.set(self, Math.min(limit, charge.get(self) + 1)),
      damage: (_turn, self, damage) => damage * (1 + charge.get(self)),
    };
    host.registerAbility({ name: 'Dynamo', hooks });
  };
  return { id: 'storm', register };
}

const against = version();

test('a refactor is silent, though it renames its fields and rolls and keeps new state', () => {
  const more = (host) => {
    const hits = host.declareField({ name: 'hits', scope: 'side' });
    host.on('afterDamage', (_turn, self) => hits.set(self, 1));
  };
  const mod = version({ names: ['power', 'cold', 'jolt'], odds: [25, 100], more });
  expect(checkMod(mod, { against, runs })).toMatchObject({ runs, findings: [] });
});

test.each([
  ['other odds', { odds: [1, 3] }, /roll "p\d.spark" \(1 in 4\) in place of .*\(1 in 3\)/, 1],
  ['a value that nobody has seen yet', { turns: 8 }, /weatherTurns is 7 in this one, and 4 in the other/, 1],
  ['a private count, by what it leads to', { limit: 1 }, /type: 'damage'/, 2],
  ['a patch', { more: (host) => host.patchContent('move', 'Pound', { power: 45 }) }, /type: 'damage'/, 1],
  ['a choice', { more: (host) => host.on('allowSwitch', () => false, { while: 'charge' }) }, /may choose/, 1],
  ['a failure', { more: (host) => host.on('fainting', (_, self) => self.item.name) }, /only this one fails/, 1],
])('%s is found, shrunk and printed as a test', (_, changes, message, turns) => {
  const mod = version(changes);
  const { findings } = checkMod(mod, { against, runs: 3 * runs });
  expect(findings).toMatchObject([{ kind: 'differs', message: expect.stringMatching(message) }]);
  expect(findings[0].turns).toBeLessThanOrEqual(turns);
  expect(paste(findings[0], { mod, against })).toThrow(findings[0].message);
});

test('what only the other version does is found too', () => {
  const other = (more) => checkMod(against, { against: version({ more }), runs }).findings[0].message;
  expect(other((host) => host.patchContent('move', 'Pound', { power: 45 }))).toContain("type: 'damage'");
  expect(other((host) => host.on('fainting', (_, self) => self.item.name))).toContain('only the other fails');
  const refuses = (host) => host.registerTeamCheck((team) => (team.length > 1 ? ['Too many.'] : []));
  expect(other(refuses)).toMatch(/only the other refuses a team.*Too many/);
});

test('a fault that both have is no difference', () => {
  const more = (host) => host.on('fainting', (_, self) => self.item.name);
  expect(checkMod(version({ more }), { against: version({ more }), runs }).findings).toEqual([]);
});

test('content that only one has is named, and the rest is still compared', () => {
  const mod = version({ turns: 8, more: (host) => host.registerContent('move', { name: 'Boom', power: 250 }) });
  expect(checkMod(mod, { against, runs }).findings).toMatchObject([
    { kind: 'differs', message: 'Only this version has move "Boom".' },
    { message: expect.stringContaining('weatherTurns') },
  ]);
});
