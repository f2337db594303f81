import fc from 'fast-check';
import { CHOICE_COUNT, createRules } from 'gen2vm';
import { scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { rules } from '../support/game.js';
import { ITEMS, mon, MOVES, picker, randomMember, randomTeam, seeds, tally } from './support.js';

/** Plays at random, and keeps from the events alone what each Pokémon has shown. */
function playSome(seed, steps) {
  const pick = picker(seed);
  const battle = rules.createBattle({ teams: [randomTeam(pick), randomTeam(pick)], seed });
  const shown = [[], []];
  const out = [];
  const note = (event) => {
    if (event.type === 'switch') out[event.side] = shown[event.side][event.slot] ??= new Set();
    if (event.type === 'item' && event.action === 'stolen') out[1 - event.side].add(event.item);
    for (const name of [event.move, event.item, event.cause]) out[event.side]?.add(name);
  };
  battle.openingEvents().forEach(note);
  battle.subscribe(note);
  for (let step = 0; step < steps && !battle.result; step++)
    battle.step(...[0, 1].map((side) => pick(battle.choices(side))));
  return { battle, shown, pick };
}

const positions = fc.record({ seed: fc.nat(), steps: fc.nat(120), side: fc.constantFrom(0, 1) });
const check = (property) => fc.assert(fc.property(positions, property), { seed: 1, numRuns: 100 });

/** The same Pokémon as far as its foe knows: other stats, another item and other moves, unless they were shown. */
function disguise(member, state, shown, pick) {
  const spare = MOVES.filter((move) => !member.moves.includes(move));
  const moves = member.moves.map((move) => (shown.has(move) ? move : spare.splice(pick(seeds(200)), 1)[0]));
  const statExp = member.statExp.map((value, stat) => (stat === 0 ? value : pick(seeds(1000))));
  const [other] = rules.buildTeam([{ ...member, moves, statExp, happiness: pick(seeds(256)), stats: undefined }]);
  const fresh = rules.createBattle({ teams: [[other], [other]], seed: 0 }).snapshot().sides[0].party[0];
  const pp = moves.map((move, slot) => (shown.has(move) ? state : fresh).pp[slot]);
  const item = shown.has(member.item) || state.item !== member.item ? state.item : pick([null, ...ITEMS]);
  const share = (hp) => Math.ceil((100 * hp) / state.maxHp);
  const hp =
    state.hp === state.maxHp ? state.hp : pick(seeds(state.maxHp).filter((hp) => share(hp) === share(state.hp)));
  const order = pick([
    [0, 1, 2, 3],
    [3, 2, 1, 0],
    [1, 2, 3, 0],
  ]);
  const shuffled = (list) => order.map((slot) => list[slot]);
  return [
    { ...other, moves: shuffled(moves) },
    { ...state, moves: shuffled(moves), pp: shuffled(pp), item, hp },
  ];
}

function stranger(pick) {
  const team = rules.buildTeam([{ ...randomMember(pick), level: pick([5, 50, 100]) }]);
  return [
    team[0],
    { ...rules.createBattle({ teams: [team, team], seed: 0 }).save().state.sides[0].party[0], seen: false },
  ];
}

function changeAllHidden({ battle, shown, pick }, side) {
  const saved = structuredClone(battle.fork(side, pick(seeds(100))).save());
  const foe = saved.state.sides[1 - side];
  const team = saved.teams[1 - side];
  foe.party.forEach((state, slot) => {
    const seen = shown[1 - side][slot];
    [team[slot], foe.party[slot]] = seen ? disguise(team[slot], state, seen, pick) : stranger(pick);
  });
  const { active } = foe;
  if (active.substitute > 0) active.substitute = pick([1, 20]);
  for (const stat of Object.keys(active.stats)) active.stats[stat] = active.rawStats[stat] = pick([5, 500]);
  Object.assign(active, { rage: pick([true, false]), furyCutterHits: pick([0, 2]), protectStreak: pick([0, 1]) });
  if (saved.state.pause === '') {
    Object.assign(active, { selectedMove: pick(MOVES), selectedSlot: pick([0, 3]) });
    foe.choice = pick([0, 3]);
  }
  return rules.restoreBattle(saved);
}

test('changing anything hidden leaves the observation as it was', () => {
  check(({ seed, steps, side }) => {
    const played = playSome(seed, steps);
    const changed = changeAllHidden(played, side);
    expect(changed.observe(side)).toEqual(played.battle.observe(side));
    expect(changed.observe(1 - side)).not.toEqual(played.battle.observe(1 - side));
  });
});

test("it lists just the foe's Pokémon that came out, and only moves and items that the events named", () => {
  check(({ seed, steps, side }) => {
    const { battle, shown } = playSome(seed, steps);
    battle.observe(side).foe.party.forEach((pokemon, slot) => {
      const seen = shown[1 - side][slot];
      expect(pokemon !== null).toBe(seen !== undefined);
      for (const name of [...(pokemon?.moves ?? []), ...(pokemon?.item ? [pokemon.item] : [])])
        expect(seen).toContain(name);
    });
  });
});

test('it is plain JSON, with a mask of one size that matches the choices', () => {
  check(({ seed, steps, side }) => {
    const { battle } = playSome(seed, steps);
    const observation = battle.observe(side);
    expect(JSON.parse(JSON.stringify(observation))).toStrictEqual(observation);
    expect(observation.mask).toEqual(seeds(CHOICE_COUNT).map((choice) => +battle.choices(side).includes(choice)));
  });
});

test('a player learns of the foe as the battle goes on', () => {
  const snorlax = { ...mon('Snorlax', 'Reflect', 'Rest', 'Curse'), item: 'Leftovers' };
  const story = scenario({ p1: [mon('Jolteon', 'Seismic Toss', 'Confuse Ray')], p2: [snorlax, mon('Mew', 'Pound')] });
  const observe = () => story.battle.observe(0);
  expect(observe().foe.party).toMatchObject([{ species: 'Snorlax', hpPercent: 100, item: null, moves: [] }, null]);

  story.play('Seismic Toss', 'Reflect');
  story.play('Confuse Ray', 'Curse');
  const { own, foe } = observe();
  expect(foe.party[0]).toMatchObject({
    hpPercent: 94,
    item: 'Leftovers',
    moves: ['Curse', 'Reflect'],
    ppSpent: [1, 1],
  });
  expect(foe.active).toMatchObject({ lastMove: 'Curse', stages: { attack: 1, speed: -1 } });
  expect([foe.active.conditions, foe.conditions]).toEqual([{ confusion: 1 }, { reflect: 3 }]);
  expect(own.active).toMatchObject({ moves: ['Seismic Toss', 'Confuse Ray'], pp: [31, 15], types: ['Electric'] });
  expect(own.party[0]).toMatchObject({ hp: 333, maxHp: 333, item: null });
});

test('a move shows once it has been used, though its PP is full', () => {
  const known = (story) => story.battle.observe(0).foe.party[0];
  const talker = scenario({
    p1: [mon('Smeargle', 'Spore', 'Splash')],
    p2: [mon('Snorlax', 'Sleep Talk', 'Curse', 'Pound')],
  });
  talker.play('Spore', 'Sleep Talk', { sleepTurns: 3, sleepTalk: 2 });
  expect(known(talker)).toMatchObject({ moves: ['Curse', 'Sleep Talk'], ppSpent: [0, 1] });

  const holder = { ...mon('Snorlax', 'Rain Dance', 'Pound'), item: 'Mystery Berry', ppUps: 0 };
  const eater = scenario({ p1: [mon('Mew', 'Splash')], p2: [holder] });
  for (let use = 0; use < 5; use++) eater.play('Splash', 'Rain Dance');
  expect(known(eater)).toMatchObject({ item: null, moves: ['Rain Dance'], ppSpent: [0] });
});

test('both sides count the turns of a sleep, and know one that came from Rest', () => {
  const p2 = [mon('Snorlax', 'Sleep Talk', 'Rest'), mon('Mew', 'Splash')];
  const story = scenario({ p1: [mon('Smeargle', 'Spore', 'Splash', 'Pound')], p2 });
  const after = (...turn) => {
    story.play(...turn);
    const { conditions } = story.battle.observe(0).foe.party[0];
    expect(story.battle.observe(1).own.party[0].conditions).toEqual(conditions);
    return conditions;
  };
  expect(after('Spore', 'Rest', { sleepTurns: 5 })).toEqual({ turnsSlept: 1 });
  expect(after('Splash', 'switch 2')).toEqual({ turnsSlept: 1 });
  expect(after('Pound', 'switch 1')).toEqual({ turnsSlept: 1 });
  expect(after('Splash', 'Rest')).toEqual({ turnsSlept: 2 });
  expect(after('Splash', 'Sleep Talk')).toEqual({ resting: 1 });
  expect(after('Splash', 'Rest')).toEqual({ resting: 1, turnsSlept: 1 });
  expect(after('Splash', 'Rest')).toEqual({ resting: 1, turnsSlept: 2 });
  expect(after('Splash', 'Rest')).toEqual({});
});

test('the Toxic count shows for as long as it counts', () => {
  const story = scenario({ p1: [mon('Mew', 'Toxic', 'Splash')], p2: [mon('Snorlax', 'Splash'), mon('Mew', 'Pound')] });
  const counts = [
    ['Toxic', 'Splash'],
    ['Splash', 'Splash'],
    ['Splash', 'switch 2'],
  ].map((turn) => {
    story.play(...turn);
    return story.battle.observe(0).foe.active.conditions;
  });
  expect(counts).toEqual([{ toxicTurns: 1 }, { toxicTurns: 2 }, {}]);
});

test('a choice that the foe has yet to play stays hidden', () => {
  const observations = ['Rage', 'Tackle'].map((move) => {
    const p1 = [mon('Jolteon', 'Baton Pass', 'Splash'), mon('Mew', 'Pound')];
    const story = scenario({ p1, p2: [mon('Snorlax', 'Rage', 'Tackle')] });
    story.play('Splash', 'Rage');
    story.play('Baton Pass', move);
    return JSON.stringify(story.battle.observe(0));
  });
  expect(Object.values(tally(observations))).toEqual([2]);
});

test("a mod's conditions show without their turns, and its fields do not show", () => {
  const register = (host) => {
    const fog = host.registerCondition({ name: 'fog', scope: 'field', turns: 5 });
    const plan = host.declareField({ name: 'plan', scope: 'active' });
    host.on('entering', (turn, self) => void (fog.start(turn, self), plan.set(self, 7)));
  };
  const story = scenario({
    rules: createRules({ mods: [{ id: 'fog', register }] }),
    p1: [mon('Mew', 'Pound')],
    p2: [mon('Mew', 'Pound')],
  });
  expect(story.battle.observe(0).conditions).toEqual({ fog: 1 });
  expect(JSON.stringify(story.battle.observe(0))).not.toContain('plan');
  expect(() => story.battle.observe('p1')).toThrow('A side is 0 or 1');
});
