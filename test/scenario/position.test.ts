import { editBattle, scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';

const PARTIES = {
  p1: [
    { species: 'Tauros', moves: ['Splash', 'Swords Dance', 'Thrash', 'Fly'] },
    { species: 'Marowak', moves: ['Earthquake'] },
  ],
  p2: [{ species: 'Snorlax', moves: ['Splash', 'Thunder Wave', 'Hypnosis', 'Strength'] }],
};

/** Edits p1's side. */
const at = (edit) => scenario({ ...PARTIES, position: (draft) => edit(draft.sides[0], draft) });
const typesOf = (events) => events.map(({ type }) => type);

test('stored stats follow stages and status, as playing there would leave them', () => {
  const played = scenario(PARTIES);
  played.play('Swords Dance', 'Thunder Wave');
  const edited = at(({ active, party }) => {
    active.stages.attack = 2;
    party[0].status = 'par';
  });
  expect(edited.p1.active.stats).toEqual(played.p1.active.stats);
  expect(edited.p1.active.stats).toMatchObject({ attack: 596, speed: 79 });
});

test('a stat that the edit sets is kept', () => {
  const game = at(({ active }) => {
    Object.assign(active.stages, { attack: 2, speed: 2 });
    active.stats.attack = 7;
  });
  expect(game.p1.active.stats).toMatchObject({ attack: 7, speed: 636 });
});

test('sleep lasts two turns unless its counter is set', () => {
  const game = at(({ party }) => (party[0].status = 'slp'));
  const loses = () => typesOf(game.play('Splash', 'Splash')).includes('cant');
  expect([loses(), loses(), loses()]).toEqual([true, true, false]);
  expect(at(({ party }) => (party[0].sleepTurns = 5)).p1).toMatchObject({ status: 'slp', sleepTurns: 5 });
});

test('bad poison grows, and can be edited back to plain poison', () => {
  const game = at(({ party }) => (party[0].status = 'tox'));
  game.play('Splash', 'Splash');
  game.play('Splash', 'Splash');
  expect(game.p1.hp).toBe(353 - 22 - 44);
  for (const edit of [({ party }) => (party[0].status = 'psn'), ({ active }) => (active.toxic = false)]) {
    const [side] = editBattle(game.battle, ({ sides }) => edit(sides[0])).snapshot().sides;
    expect([side.party[0].status, side.active.toxic]).toEqual(['psn', false]);
  }
});

test('another active slot brings its own Pokémon, and the rest of the edit applies to it', () => {
  const game = at((side) => {
    side.active.stages.attack = 2;
    side.active.slot = 1;
    side.party[1].status = 'brn';
    side.spikes = true;
  });
  expect(game.p1).toMatchObject({ species: 'Marowak', hp: 323, status: 'brn' });
  expect(game.p1.active).toMatchObject({ moves: ['Earthquake'], pp: [16], stats: { attack: 258, speed: 188 } });
  expect(game.events[0]).toMatchObject({ type: 'switch', species: 'Marowak', status: 'brn' });
  expect(game.play('Earthquake', 'Splash')[0]).toMatchObject({ move: 'Earthquake' });
});

test('an active Pokémon with no HP is replaced before the same turn', () => {
  const game = at(({ party }) => (party[0].hp = 0));
  expect(game.battle.next).toBe('switch');
  game.play('switch 2', 'pass');
  expect([game.p1.species, game.battle.turn, game.battle.next]).toEqual(['Marowak', 1, 'turn']);
});

test('weather and confusion get counters', () => {
  const game = at(({ active }, draft) => {
    draft.weather = 'rain';
    active.confusion = true;
  });
  game.play('Splash', 'Splash', { confusion: true });
  expect([game.snapshot().weatherTurns, game.p1.active.confusionTurns]).toEqual([4, 4]);
  expect(at(({ active }) => (active.confusionTurns = 2)).p1.active.confusion).toBe(true);
});

test('PP is the same in the party and in the slot, and a new move has its own', () => {
  expect(at(({ party }) => (party[0].pp[0] = 1)).p1.active.pp[0]).toBe(1);
  expect(at(({ active }) => (active.pp[0] = 1)).p1.pp[0]).toBe(1);
  expect(at(({ active }) => (active.moves = ['Splash', 'Surf'])).p1.active.pp).toEqual([61, 15]);
});

test('a Pokémon put in the air is out of reach, and comes down with Fly', () => {
  const game = at(({ active }) => {
    active.hiding = 'flying';
    active.stages.speed = -6;
  });
  game.play('Fly', 'Strength');
  expect(game.p1).toMatchObject({ hp: 353, active: { hiding: '', charging: false } });
  expect(game.p2.hp).toBeLessThan(523);
});

test('Encore repeats the last move, and spends its PP', () => {
  const game = at(({ active }) => Object.assign(active, { encoreTurns: 3, lastMove: 'Swords Dance' }));
  game.play('Swords Dance', 'Splash');
  expect(game.p1.active).toMatchObject({ stages: { attack: 2 }, pp: [61, 47, 32, 24] });
});

test("a mod's field can be set", () => {
  const mods = [{ id: 'toll', register: (host) => void host.declareField({ name: 'toll', scope: 'side', max: 3 }) }];
  const toll = (amount) => scenario({ ...PARTIES, mods, position: ({ sides }) => (sides[0].mods.toll = amount) });
  expect(toll(2).p1.mods.toll).toBe(2);
  expect(() => toll(4)).toThrow('sides[0].mods.toll');
});

test('an edit returns a copy, and keeps the generator and hidden counters', () => {
  const game = scenario(PARTIES);
  game.play('Thrash', 'Hypnosis');
  const saved = game.battle.save();
  expect(editBattle(game.battle, () => {}).save()).toEqual(saved);
  expect(editBattle(game.battle, ({ sides }) => (sides[0].party[0].hp = 5)).snapshot().sides[0].party[0].hp).toBe(5);
  expect(game.battle.save()).toEqual(saved);
});

test.each([
  [({ party }) => (party[0].hp = 354), 'sides[0].party[0].hp must be at most 353.'],
  [({ active }) => (active.stages.attack = 7), 'sides[0].active.stages'],
  [({ active }) => (active.confusoin = true), 'Did you mean "confusion"?'],
  [({ active }) => (active.slot = 2), 'sides[0].active.slot must be below 2.'],
  [({ active }) => (active.moves = ['Surff']), 'Did you mean "Surf"?'],
  [({ party }) => (party[0].species = 'Mew'), 'as in its team'],
  [({ party }) => party.pop(), 'sides[0].party must be a list of 2.'],
  [(side) => delete side.active, 'sides[0].active must be an object.'],
  [({ party }) => party.forEach((member) => (member.hp = 0)), 'has no Pokémon left'],
])('an impossible position is refused (%#)', (edit, message) => {
  expect(() => at(edit)).toThrow(message);
});
