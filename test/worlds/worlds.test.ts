import { createRules, createWorlds } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { scenario } from 'gen2vm/testing';
import { describe, expect, test } from 'vitest';
import { mon, picker, seeds, tally } from '../bots/support.js';
import { exampleTeam, rules } from '../support/game.js';
import { forAll, plans, playOn, start, throughJson } from '../support/random.js';

const worldsOf = (battle, pool?, under = rules) =>
  createWorlds(under, throughJson(battle.observe(0)), { team: battle.teams[0], pool });
const drawn = (worlds, count, read) => seeds(count).map((seed) => read(worlds.draw(seed)));
const foeOf = (world) => world.snapshot().sides[1];
const distinct = (values) => [...new Set(values)].sort();

describe('a world looks as its observation does', () => {
  function expectToLookAlike(battle, side, pool) {
    const observation = battle.observe(side);
    const world = createWorlds(rules, throughJson(observation), { team: battle.teams[side], pool }).draw(battle.turn);
    expect(world.observe(side)).toEqual(observation);
    if (world.result) return;
    // It is a whole battle: it passes the loader's checks, and plays on.
    rules.restoreBattle(throughJson(world.save()));
    const pick = picker(battle.turn);
    for (let step = 0; step < 4 && !world.result; step++) world.step(pick(world.choices(0)), pick(world.choices(1)));
  }

  // Under 100 HP, a guess with other DVs may have no amount that shows as the same percentage.
  const grown = plans.map((plan) => ({
    ...plan,
    picks: plan.picks.slice(0, 30),
    teams: plan.teams.map((team) => team.map((member) => ({ ...member, level: 100 }))),
  }));

  test.each([
    ['the true team', (battle, side) => [battle.teams[1 - side]]],
    ['other teams', () => others],
    ['learnsets', () => undefined],
  ])('when guessed from %s', (_, poolFor) => {
    forAll(6, grown, (plan) => {
      const battle = start(plan);
      const side = plan.seed % 2;
      playOn(battle, plan.picks, () => expectToLookAlike(battle, side, poolFor(battle, side)));
    });
  });
  const others = ['balance', 'offense'].map(exampleTeam);
});

describe('guesses', () => {
  const lax = (...moves) => ({ ...mon('Snorlax', ...moves), item: 'Leftovers' });
  const curser = [lax('Curse', 'Body Slam', 'Rest', 'Earthquake'), mon('Zapdos', 'Thunder'), mon('Golem', 'Roar')];
  const drummer = [lax('Belly Drum', 'Body Slam', 'Lovely Kiss'), mon('Raikou', 'Thunder'), mon('Jynx', 'Psychic')];
  const pool = [curser, drummer];
  const meet = (p2, ...moves) => {
    const story = scenario({ p1: [mon('Skarmory', 'Splash', 'Peck')], p2 });
    for (const move of moves) story.play('Splash', move);
    return story;
  };

  test('one team that fits is the foe, slot for slot', () => {
    const { battle } = meet(curser, 'Curse');
    expect(worldsOf(battle, [curser]).draw(1).teams).toEqual(battle.teams);
    expect(foeOf(worldsOf(battle, [curser]).draw(1)).active).toEqual(foeOf(battle).active);
  });

  test('a move that has been seen picks out the sets, and mostly the teams, that have it', () => {
    const benchOf = (world) => foeOf(world).party[1].species;
    expect(distinct(drawn(worldsOf(meet(curser).battle, pool), 50, benchOf))).toEqual(['Raikou', 'Zapdos']);
    const worlds = worldsOf(meet(curser, 'Curse').battle, pool);
    expect(distinct(drawn(worlds, 50, (world) => `${foeOf(world).party[0].moves}`))).toEqual([`${curser[0].moves}`]);
    expect(tally(drawn(worlds, 200, benchOf)).Zapdos).toBeGreaterThan(160);
  });

  test('a move that no set has is worked into one', () => {
    for (const { moves } of drawn(
      worldsOf(meet([lax('Amnesia')], 'Amnesia').battle, [curser]),
      20,
      (world) => foeOf(world).party[0],
    )) {
      expect(moves).toContain('Amnesia');
      expect(moves.filter((move) => curser[0].moves.includes(move))).toHaveLength(3);
    }
  });

  test('with no pool, moves are those that the species can learn, and no species comes twice', () => {
    const { learnset, machines } = rules.content.species.get('Snorlax');
    const parties = drawn(worldsOf(meet(curser).battle), 100, (world) => foeOf(world).party);
    const moves = distinct(parties.flatMap(([lead]) => lead.moves));
    expect([...machines, ...learnset.map(([, move]) => move)]).toEqual(expect.arrayContaining(moves));
    expect(moves.length).toBeGreaterThan(10);
    for (const party of parties) expect(distinct(party.map(({ species }) => species))).toHaveLength(3);
  });

  test("with no pool, they keep to a mod's team check", () => {
    const register = (host) =>
      host.registerTeamCheck((team) => (team.some(({ moves }) => moves.includes('Body Slam')) ? ['No.'] : []));
    const strict = createRules({ mods: [{ id: 'strict', register }] });
    const battle = strict.createBattle({ teams: [[mon('Mew', 'Pound')], [mon('Snorlax', 'Rest')]], seed: 1 });
    const movesUnder = (under) =>
      drawn(worldsOf(battle, undefined, under), 100, (world) => foeOf(world).party[0].moves).flat();
    expect(movesUnder(rules)).toContain('Body Slam');
    expect(movesUnder(strict)).not.toContain('Body Slam');
  });

  test('one that ended a turn hurt, and was not healed, holds no Leftovers', () => {
    const story = meet([mon('Snorlax', 'Curse')]);
    expect(foeOf(worldsOf(story.battle, pool).draw(1)).party[0].item).toBe('Leftovers');
    story.play('Peck', 'Curse');
    expect(foeOf(worldsOf(story.battle, pool).draw(1)).party[0].item).toBe(null);
  });

  test('the same seed gives the same world, whatever was drawn before', () => {
    const { battle } = meet(curser, 'Curse');
    const [fresh, used] = [worldsOf(battle, []), worldsOf(battle, [])];
    const into = used.draw('other');
    drawn(used, 30, () => {});
    expect(used.draw(7, into)).toBe(into);
    expect(into.save()).toEqual(fresh.draw(7).save());
  });
});

describe('hidden counters', () => {
  const after = (move, forced, turns) => {
    const story = scenario({ p1: [mon('Jolteon', 'Splash', move)], p2: [mon('Snorlax', 'Harden', 'Rest')] });
    story.play(move, 'Harden', forced);
    for (let turn = 0; turn < turns; turn++) story.play('Splash', 'Harden');
    return story;
  };
  const valuesOf = ({ battle }, read) => distinct(drawn(worldsOf(battle), 100, (world) => read(foeOf(world))));

  test('sleep and confusion have any length that fits the turns gone by', () => {
    expect(valuesOf(after('Spore', { sleepTurns: 4 }, 2), ({ party }) => party[0].sleepTurns)).toEqual([1, 2, 3, 4]);
    expect(valuesOf(after('Confuse Ray', { confusionTurns: 5 }, 2), ({ active }) => active.confusionTurns)).toEqual([
      1, 2,
    ]);
  });

  test("Rest's length is known", () => {
    const story = after('Tackle', {}, 0);
    story.play('Splash', 'Rest');
    story.play('Splash', 'Harden');
    expect(valuesOf(story, ({ party }) => party[0].sleepTurns)).toEqual([2]);
  });

  test('under Sleep Clause, a foe that Rests does not keep its teammates awake', async () => {
    const under = await loadRules(['gen2ou']);
    const story = scenario({
      rules: under,
      p1: [mon('Jolteon', 'Tackle', 'Spore')],
      p2: [mon('Snorlax', 'Rest'), mon('Chansey', 'Rest')],
    });
    story.play('Tackle', 'Rest');
    const world = worldsOf(story.battle, [story.battle.teams[1]], under).draw(1);
    world.step(1, 5);
    expect(foeOf(world).party.map(({ status }) => status)).toEqual(['slp', 'slp']);
  });

  test('HP is any amount that shows as the percentage', () => {
    const story = after('Seismic Toss', {}, 0);
    const hp = drawn(worldsOf(story.battle, [story.battle.teams[1]]), 100, (world) => foeOf(world).party[0].hp);
    // 423 of 523 is 81%.
    expect(distinct(hp)).toEqual([419, 420, 421, 422, 423]);
  });
});

test('bad arguments are refused by name', () => {
  const battle = rules.createBattle({ teams: ['balance', 'offense'].map(exampleTeam), seed: 1 });
  const [observation, team] = [battle.observe(0), battle.teams[0]];
  expect(() => createWorlds(rules, observation, { team: battle.teams[1] })).toThrow('its own party is');
  expect(() => createWorlds(rules, { ...observation, foe: {} }, { team })).toThrow('No battle can be built');
  expect(() => createWorlds(rules, observation, { team, pool: team })).toThrow('A pool is a list of teams');
  const story = rules.createStoryBattle({ party: team, trainer: 'Whitney', seed: 1 });
  expect(() => createWorlds(rules, story.observe(0), { team })).toThrow('only for a link battle');
  expect(() => createWorlds(rules, observation, { team }).draw()).toThrow('needs a seed');
});
