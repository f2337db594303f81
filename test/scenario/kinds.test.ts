import { scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';

const mod = {
  id: 'kinds',
  register(host) {
    host.declareField({ name: 'chillLeft', scope: 'pokemon' });
    host.declareField({ name: 'deep', scope: 'active', holds: 'flag' });
    const depth = host.declareField({ name: 'depth', scope: 'active' });
    host.registerStatus({
      name: 'chill',
      lowers: { stat: 'speed', divisor: 2 },
      counter: { field: 'chillLeft', start: 4 },
      worse: { name: 'deepChill', field: 'deep', start: (self) => depth.set(self, 1) },
    });
    host.registerWeather({ name: 'hail' });
    host.registerAbility({ name: 'Quick', hooks: { priority: () => 1 } });
  },
};
const team = [{ species: 'Jolteon', moves: ['Splash'] }];
const start = (position) => scenario({ mods: [mod], p1: team, p2: team, position });

test("a mod's status brings its counter and its penalty, and its counter brings the status", () => {
  const { speed } = start().p1.active.stats;
  const { p1 } = start(({ sides: [side] }) => (side.party[0].status = 'chill'));
  expect([p1.mods.chillLeft, p1.active.stats.speed]).toEqual([4, speed >> 1]);
  expect(start(({ sides: [side] }) => (side.party[0].mods.chillLeft = 2)).p1).toMatchObject({
    status: 'chill',
    mods: { chillLeft: 2 },
  });
});

test('a worse form starts as in play, unless the position says otherwise', () => {
  const worsen = (side) => (side.party[0].status = 'deepChill');
  expect(start(({ sides: [side] }) => worsen(side)).p1).toMatchObject({
    status: 'deepChill',
    active: { mods: { deep: 1, depth: 1 } },
  });
  expect(start(({ sides: [side] }) => worsen(side) && (side.active.mods.depth = 5)).p1.active.mods.depth).toBe(5);
});

test("a position can give an ability and a mod's weather", () => {
  const game = start((draft) => {
    draft.sides[1].active.ability = 'Quick';
    draft.weather = 'hail';
  });
  expect([game.p1.ability, game.p2.ability, game.snapshot().weatherTurns]).toEqual([null, 'Quick', 5]);
  expect(game.play('Splash', 'Splash')[0]).toMatchObject({ type: 'move', side: 1 });
});
