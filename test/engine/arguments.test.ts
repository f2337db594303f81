import { createRules } from 'gen2vm';
import { expect, test } from 'vitest';

const circle = {};
circle.self = circle;

// As a mod in plain JavaScript might write them. Each would otherwise make an event that no replay could hold.
const MISUSES = {
  'hurt with no cause': (turn, self) => turn.hurt(self, 5),
  'heal with no cause': (turn, self) => turn.heal(self, 5),
  'cureStatus with no cause': (turn, self) => turn.cureStatus(self),
  'setStatus to nothing': (turn, self) => turn.setStatus(self, ''),
  'cant with no reason': (turn) => turn.cant(),
  'fail for an unknown reason': (turn) => turn.fail('nope'),
  'started with no condition': (turn, self) => turn.started(self),
  'ended in an unknown scope': (turn, self) => turn.ended(self, 'x', 'team'),
  'activated with an object': (turn, self) => turn.activated(self, 'x', {}),
  'useItem with an unknown action': (turn, self) => turn.useItem(self, 'eaten'),
  'say with no text': (turn) => turn.say(),
  'emit with no name': (turn) => turn.emit(),
  'emit with data that is no JSON': (turn) => turn.emit('x', circle),
};

test.each(Object.entries(MISUSES))('%s is refused, watched or not', (_, misuse) => {
  const rules = createRules({ mods: [{ id: 'loose', register: (host) => host.on('beforeMove', misuse) }] });
  const team = rules.buildTeam([{ species: 'Mew', moves: ['Pound'] }]);
  for (const isWatched of [false, true]) {
    const battle = rules.createBattle({ teams: [team, team], seed: 1 });
    if (isWatched) battle.subscribe(() => {});
    expect(() => battle.step(0, 0)).toThrow(/^Mod "loose": hook "beforeMove" failed/);
  }
});

test('a hook cannot end the move that it runs in', () => {
  const rules = createRules({
    mods: [{ id: 'rude', register: (host) => host.on('damageTaken', (turn) => turn.end()) }],
  });
  const team = rules.buildTeam([{ species: 'Mew', moves: ['Pound'] }]);
  expect(() => rules.createBattle({ teams: [team, team], seed: 1 }).step(0, 0)).toThrow(/only a command can end/);
});
