import { BOTS, createRules, playBattle, simulate, simulatedBattle, SimulationError } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { rules } from '../support/game.js';
import { lone, TEAMS } from './support.js';

const PAIR = TEAMS.slice(0, 2);
const RUN = { rules, teams: PAIR, battles: 40, seed: 1, bots: 'random' };
const IDLE = lone('Magikarp', 'Splash');

const modded = (register) => createRules({ mods: [{ id: 'test', register }] });

function playAgain(options, index) {
  const setUp = simulatedBattle(options, index);
  const battle = options.rules.createBattle(setUp);
  playBattle(battle, setUp.bots, setUp.seed);
  return { winner: setUp.players[['p1', 'p2'].indexOf(battle.result)], turns: battle.turn };
}

const playAllAgain = (options, count) => Array.from({ length: count }, (_, index) => playAgain(options, index));

describe('a run', () => {
  test('counts what its battles give when each is played again from the seed and its index', () => {
    const options = { ...RUN, teams: TEAMS, battles: 7 };
    const run = simulate(options);
    const battles = playAllAgain(options, 42);
    expect(run).toMatchObject({ battles: 42, planned: 42, partial: false });
    expect(run.wins).toEqual(TEAMS.map(({ name }) => battles.filter(({ winner }) => winner === name).length));
    expect(run.turns).toBe(battles.reduce((sum, { turns }) => sum + turns, 0));
    expect(run.matchups.map(({ teams, battles }) => `${teams} ${battles}`)).toEqual(
      ['0,1', '0,2', '0,3', '1,2', '1,3', '2,3'].map((pair) => `${pair} 7`),
    );
    for (const { wins, losses, ties } of run.teams) expect(wins + losses + ties).toBe(21);
  });

  test('depends on its seed, whether that is a number or text', () => {
    expect(simulate({ ...RUN, seed: '1' })).toEqual(simulate(RUN));
    expect(simulate({ ...RUN, seed: 2 }).turns).not.toBe(simulate(RUN).turns);
  });

  test('names its seed, rules and bots, which are greedy unless it is told otherwise', () => {
    expect(simulate({ rules, teams: PAIR, battles: 1, seed: 5 })).toMatchObject({
      seed: '5',
      bots: ['greedy', 'greedy'],
      rules: { fingerprint: 'cartridge', mods: [] },
    });
  });

  test('alternates seats, and a bot goes with its team', () => {
    const sides = [];
    const spy = { name: 'spy', choose: ({ side, choices }) => (sides.push(side), choices[0]) };
    const teams = [lone('Mewtwo', 'Swift', 'Tackle'), [{ ...IDLE[0], level: 2 }]];
    expect(simulate({ ...RUN, teams, battles: 4, bots: [spy, BOTS.random] }).wins).toEqual([4, 0]);
    expect(sides).toEqual([0, 1, 0, 1]);
  });

  test('counts ties at the turn limit apart from the others', () => {
    const stalled = simulate({ ...RUN, teams: [IDLE, IDLE], turnLimit: 3 });
    expect(stalled).toMatchObject({ wins: [0, 0], ties: 40, turnLimits: 40, turns: 120 });
    expect(stalled.length.value).toBe(3);
    const blownUp = simulate({ ...RUN, teams: [lone('Electrode', 'Explosion'), IDLE] });
    expect(blownUp).toMatchObject({ wins: [0, 0], ties: 40, turnLimits: 0 });
  });

  test('tells the sides of a mirror match apart', () => {
    const { teams } = simulate({ ...RUN, battles: 1, teams: [TEAMS[0], TEAMS[0], IDLE] });
    expect(teams.map(({ name }) => name)).toEqual(['balance', 'balance (2)', 'Team 3']);
  });

  test('fails at a battle that throws, and names it', () => {
    let battles = 0;
    const choose = ({ choices }) => (battles++ === 6 ? null.boom : choices[0]);
    const teams = [lone('Mewtwo', 'Swift', 'Tackle'), IDLE];
    const run = () => simulate({ ...RUN, teams, turnLimit: 1, bots: { name: 'frail', choose } });
    expect(run).toThrow(/^Battle 6 of the run with seed "1" failed: Bot "frail"/);
    battles = 0;
    expect(run).toThrow(expect.objectContaining({ constructor: SimulationError, index: 6, cause: expect.any(Error) }));
  });

  test.each([
    [{ teams: [IDLE] }, 'from 2 to 500 teams, but has 1'],
    [{ teams: Array(501).fill(IDLE) }, 'from 2 to 500 teams, but has 501'],
    [{ teams: [IDLE, lone('Missingno', 'Splash')] }, 'Team "Team 2": Pokémon 1'],
    [{ teams: [IDLE, null] }, 'must be a list of Pokémon'],
    [{ battles: 0 }, 'from 1 to 1000000000 battles'],
    [{ battles: 1.5 }, 'from 1 to 1000000000 battles'],
    [{ seed: undefined }, 'a seed'],
    [{ rules: undefined }, 'rules, from createRules'],
    [{ turnLimit: 0 }, 'a turn limit'],
    [{ bots: 'constructor' }, 'one of random, greedy'],
    [{ bots: ['random', 'random', 'random'] }, 'one for each of its 2 teams'],
  ])('refuses bad options %#', (options, message) => {
    expect(() => simulate({ ...RUN, ...options })).toThrow(message);
  });
});

describe('figures for Pokémon and moves', () => {
  const inOrder = (...choices) => ({
    name: 'script',
    choose: (decision) => choices[Math.min(decision.fork().turn, choices.length) - 1],
  });
  const figuresOf = (team, foe, options = {}) =>
    simulate({ ...RUN, battles: 2, teams: [team, foe], ...options }).teams.map(({ pokemon }) => pokemon);
  const valuesOf = ({ name, uses, damage, knockOuts }) => [name, uses.value, damage.value, knockOuts.value];
  const hpOf = (team) => rules.buildTeam(team)[0].stats[0];

  test('credit a move with its uses, the HP that it took and its knock-out', () => {
    const [[attacker], [victim]] = figuresOf(lone('Machamp', 'Seismic Toss'), IDLE);
    expect(attacker.moves.map(valuesOf)).toEqual([
      ['Seismic Toss', 3, hpOf(IDLE), 1],
      ['(other)', 0, 0, 0],
    ]);
    expect(attacker).toMatchObject({ damage: { value: hpOf(IDLE) }, knockOuts: { value: 1 }, faintRate: { value: 0 } });
    expect(victim).toMatchObject({ damage: { value: 0 }, damageTaken: { value: hpOf(IDLE) }, faintRate: { value: 1 } });
  });

  test('credit nobody with a Pokémon that takes its own HP', () => {
    const [[ghost], [bomb]] = figuresOf(lone('Gengar', 'Night Shade'), lone('Golem', 'Explosion'));
    expect(bomb.faintRate.value).toBe(1);
    expect([ghost.damage.value, ghost.knockOuts.value]).toEqual([100, 0]);
  });

  test('credit a called move to its caller, and a copied one to (other)', () => {
    const foe = lone('Alakazam', 'Seismic Toss');
    const [[caller]] = figuresOf(lone('Snorlax', 'Mirror Move'), foe, { turnLimit: 1 });
    expect(valuesOf(caller.moves[0])).toEqual(['Mirror Move', 1, 100, 0]);
    const [[copier]] = figuresOf(lone('Ditto', 'Transform'), foe, { turnLimit: 2 });
    expect(copier.moves.map(valuesOf)).toEqual([
      ['Transform', 1, 0, 0],
      ['(other)', 1, 100, 0],
    ]);
  });

  test('credit Future Sight to a user that has left, and mark who was never sent out', () => {
    const sure = modded((host) => host.patchContent('move', 'Future Sight', { accuracy: 100 }));
    const team = [...lone('Xatu', 'Future Sight'), ...IDLE, ...IDLE];
    const [[seer, relief, reserve], [victim]] = figuresOf(team, IDLE, {
      rules: sure,
      turnLimit: 3,
      bots: inOrder(0, 5, 0),
    });
    expect(victim.damageTaken.value).toBeGreaterThan(0);
    expect(seer.moves[0].damage).toEqual(victim.damageTaken);
    expect([relief.damage.value, relief.useRate.value, reserve.useRate.value]).toEqual([0, 1, 0]);
  });

  test("are the same when a mod's subscriber watches, which sees every battle", () => {
    const seen = { lead: 0, end: 0 };
    const watched = modded((host) => host.subscribe('battle', ({ type, cause }) => seen[cause ?? type]++));
    expect(simulate({ ...RUN, rules: watched }).teams).toEqual(simulate(RUN).teams);
    expect(seen).toMatchObject({ lead: 80, end: 40 });
  });

  test('can be left out, which changes nothing else', () => {
    const run = simulate(RUN);
    const teams = run.teams.map((team) => ({ ...team, pokemon: undefined }));
    expect(simulate({ ...RUN, stats: false })).toEqual({ ...run, teams });
  });
});

describe('a comparison', () => {
  const weaker = modded((host) => host.patchContent('species', 'Snorlax', { stats: { hp: 20 } }));

  test('plays the same seeds under both rules, and takes its interval from the pairs', () => {
    const { comparison, ...plain } = simulate({ ...RUN, compareWith: weaker });
    const { change, edits, ...other } = comparison;
    expect(edits).toHaveLength(1);
    expect(plain).toEqual(simulate(RUN));
    expect(simulate({ ...RUN, rules: weaker })).toMatchObject(other);
    expect(change.wins).toEqual(other.wins.map((wins, team) => wins - plain.wins[team]));

    const before = playAllAgain(RUN, 40);
    const gaps = playAllAgain({ ...RUN, rules: weaker }, 40).map(({ turns }, index) => turns - before[index].turns);
    const average = gaps.reduce((sum, gap) => sum + gap) / 40;
    // The high end allows for one more pair, which differs by as much as the longest battle.
    const padded = [...gaps, Math.max(...before.flatMap(({ turns }, index) => [turns, turns + gaps[index]]))];
    const centre = padded.reduce((sum, gap) => sum + gap) / 41;
    const error = Math.sqrt(padded.reduce((sum, gap) => sum + (gap - centre) ** 2, 0) / 40 / 41);
    expect(change.length.value).toBeCloseTo(average, 5);
    expect((change.length.interval[1] - centre) / error).toBeCloseTo(2.021, 2);
  });

  test('finds no change from a mod that does not touch the teams', () => {
    const idle = modded((host) => host.patchContent('species', 'Unown', { stats: { hp: 20 } }));
    const { change } = simulate({ ...RUN, compareWith: idle }).comparison;
    expect(change).toMatchObject({ wins: [0, 0], length: { value: 0 } });
    expect(change.teams[0].pokemon[0].damage.value).toBe(0);
  });

  test("reports the change in a Pokémon's and a move's figures", () => {
    const teams = [lone('Machamp', 'Seismic Toss'), lone('Snorlax', 'Splash')];
    const [machamp] = simulate({ ...RUN, teams, compareWith: weaker }).comparison.change.teams[0].pokemon;
    expect(machamp.damage.value).toBe(-280);
    expect(machamp.damage.interval[1]).toBeLessThan(-200);
    expect(machamp.moves[0].uses.value).toBe(-3);
  });

  test('says when a team is valid under only one of the rule sets', () => {
    const strict = modded((host) => host.registerTeamCheck((team) => (team.length === 1 ? ['Too few.'] : [])));
    const teams = [TEAMS[0], IDLE];
    expect(() => simulate({ ...RUN, teams, compareWith: strict })).toThrow(
      /only without the compared mod.*Team 2.*Too few/,
    );
    expect(() => simulate({ ...RUN, teams, rules: strict, compareWith: rules })).toThrow('only with the compared mod');
  });

  test('says when it was the compared rules that threw', () => {
    const broken = modded((host) => host.on('entering', () => null.boom));
    expect(() => simulate({ ...RUN, compareWith: broken })).toThrow(/Battle 0 .* With the compared mod: Mod "test"/);
  });
});
