import { BOTS, createRules, fight, healed, parsePlayer, PASS, usualBadges } from 'gen2vm';
import { loadPlayer } from 'gen2vm/node';
import { stepOdds } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { fightWith, loadFightCode } from '../../src/node/sim/fights.js';
import { acceptOrder, orderOf } from '../../src/node/sim/order.js';
import { readJob, readOutcome } from '../../src/node/sim/queue/messages.js';
import { BatchPlayer } from '../../src/sim/batch.js';
import { addTally } from '../../src/sim/tally.js';
import { rules } from '../support/game.js';

const FIRST = { name: 'first', choose: ({ choices }) => choices[0] };
const SAVE = loadPlayer(rules, 'examples/saves/crystal.sav');
const KNOWN = { dvs: { attack: 8, defense: 8, speed: 8, special: 8 }, statExp: [0, 0, 0, 0, 0] };
const playerOf = (...party) => ({ party: party.map((member) => ({ ...KNOWN, ...member })), boxed: [] });

/** The set-up of each battle that a fight starts. */
function setupsOf(options) {
  const setups = new Map();
  const choose = ({ fork, choices }) => {
    const { setup } = fork();
    setups.set(setup.trainer?.name ?? setup.wild.species, setup);
    return choices[0];
  };
  fight({ rules, seed: 1, battles: 1, lead: '1', bot: { name: 'spy', choose }, ...options });
  return [...setups.values()];
}

test('the win rate is the exact chance, within its interval', () => {
  const player = playerOf({ species: 'Rattata', level: 4, moves: ['Slam', 'Tackle'], hp: 6 });
  const start = rules.createStoryBattle({ party: player.party, trainer: 'Joey#1', seed: 0, turnLimit: 2 });
  const chanceOf = (battle) =>
    battle.result
      ? Number(battle.result === 'p1')
      : stepOdds(battle, 0, PASS).outcomes.reduce((sum, next) => sum + next.probability * chanceOf(next.battle()), 0);
  const run = fight({ rules, player, opponents: ['trainer:Joey#1'], bot: FIRST, battles: 1500, seed: 1, turnLimit: 2 });
  const exact = chanceOf(start);
  expect(exact).toBeGreaterThan(0.1);
  expect(run.winRate.interval[0]).toBeLessThan(exact);
  expect(run.winRate.interval[1]).toBeGreaterThan(exact);
  expect(run.flawless).toBe(run.wins);
  expect(run.pokemon[0].faints).toBe(run.battles - run.wins - run.turnLimits);
});

test("a save's badges, style and damage are played, and its bag only when asked for", () => {
  const [setup] = setupsOf({ player: SAVE, opponents: ['trainer:Whitney'] });
  expect(setup).toMatchObject({ badges: SAVE.badges, style: SAVE.style, timeOfDay: 'day' });
  expect(setup.bag).toEqual({});
  expect(setup.party.map(({ hp }) => hp)).toEqual(SAVE.party.map(({ hp }) => hp));

  const stated = { badges: ['Fog'], style: 'set', timeOfDay: 'night' };
  const [other] = setupsOf({ player: SAVE, opponents: ['trainer:Whitney'], ...stated, bag: 'all', heal: 'first' });
  expect(other).toMatchObject({ ...stated, bag: { 'Super Potion': SAVE.bag['Super Potion'] } });
  expect(other.party).toEqual(other.party.map(healed));
});

test('PP, experience and evolution carry over, and badges follow the opponent', () => {
  const player = playerOf({ species: 'Quilava', level: 35, exp: 40_000, moves: ['Flamethrower', 'Leer'] });
  const opponents = ['trainer:Falkner', 'trainer:Bugsy'];
  const [, second] = setupsOf({ player, opponents });
  expect(second.party[0]).toMatchObject({ species: 'Typhlosion', level: 36, pp: [13, 30] });
  expect(second.badges).toEqual(usualBadges(rules.content, { trainer: 'Bugsy' }).badges);
  expect(setupsOf({ player, opponents, heal: 'first' })[1].party[0].pp).toEqual([13, 30]);
  expect(setupsOf({ player, opponents, heal: 'each' })[1].party[0].pp).toEqual([15, 30]);
});

test("each lead has a row, which --lead repeats, and the fight's own figures are those of the party's order", () => {
  const options = { rules, player: SAVE, opponents: ['trainer:Whitney'], bot: FIRST, battles: 15, seed: 1 };
  const run = fight(options);
  expect(run.leads.map(({ lead }) => lead.name)).toEqual(['Pip', 'Twig', 'Mochi']);
  expect(run).toMatchObject(run.leads[0]);
  const { wins, length, pokemon, line } = run.leads[2];
  expect(fight({ ...options, lead: 'mochi' })).toMatchObject({ wins, length, pokemon, line });
  expect(() => fight({ ...options, lead: 'BIG RED' })).toThrow('has fainted');
});

test('a faint is put down to the Pokémon that fell and to what did it, whoever leads', () => {
  const player = playerOf(
    { species: 'Mewtwo', level: 70, moves: ['Psychic'] },
    { species: 'Magikarp', level: 5, moves: ['Splash'], hp: 1, status: 'psn' },
  );
  const run = fight({ rules, player, opponents: ['wild:Metapod:5'], bot: FIRST, lead: '2', battles: 5, seed: 1 });
  expect(run).toMatchObject({ wins: 5, flawless: 0, firstLoss: null, firstFaint: 0 });
  expect(run.pokemon.map(({ causes }) => causes.map(({ cause, count }) => [cause, count]))).toEqual([
    [],
    [['poison', 5]],
  ]);
  expect(run.line).toEqual(['Against Metapod L5, Magikarp uses Splash; then Mewtwo uses Psychic.']);
});

test('a typed party is told what was assumed', () => {
  const player = parsePlayer(rules.content, 'Quilava\nLevel: 18\n- Ember');
  const { assumptions, badges } = fight({
    rules,
    player,
    opponents: ['trainer:Whitney'],
    bot: FIRST,
    battles: 1,
    seed: 1,
  });
  expect(badges).toEqual(['Zephyr', 'Hive']);
  expect(assumptions.join(' ')).toMatch(/DVs are drawn.*stat experience.*Badges/);
});

test("a compared mod's change is that of the paired battles", () => {
  const patch = (host) => host.patchContent('move', 'Tackle', { power: 250, accuracy: 100 });
  const compareWith = createRules({ mods: [{ id: 'hard-tackle', register: patch }] });
  const options = { player: SAVE, opponents: ['trainer:Whitney'], bot: FIRST, lead: '1', battles: 20, seed: 1 };
  const { comparison, wins } = fight({ ...options, rules, compareWith });
  expect(comparison.wins).toBe(fight({ ...options, rules: compareWith }).wins);
  expect(comparison.change.wins).toBe(comparison.wins - wins);
  expect(comparison.change.winRate.interval[0]).toBeGreaterThan(0);
});

test("a queue's worker plays a job as this thread would, in any batches", async () => {
  const options = { player: SAVE, opponents: ['trainer:Bugsy'], bot: 'planner:50', bag: 'all', battles: 2, seed: 1 };
  const code = await loadFightCode(options);
  const plan = fightWith(code, options);
  const overWire = (data) => JSON.parse(JSON.stringify(data));
  const [later, earlier] = [
    { from: 2, to: 6 },
    { from: 0, to: 2 },
  ].map((batch) => {
    const job = readJob(overWire({ format: 2, order: orderOf(code, plan), ...batch }));
    const outcome = new BatchPlayer(acceptOrder(code, job.order)).play(job);
    return readOutcome(overWire({ ...outcome, milliseconds: 1 }), plan, batch).tally;
  });
  addTally(later, earlier);
  expect(JSON.stringify(plan.summarize(later))).toBe(JSON.stringify(fight({ ...options, rules })));
});

test.each([
  [{ opponents: ['Whitney'] }, 'Write trainer:NAME'],
  [{ opponents: ['wild:Sudowoodo'] }, 'wild:SPECIES:LEVEL'],
  [{ opponents: ['trainer:Falkner', 'trainer:Whitny'] }, 'Whitney'],
  [{ goal: 'catch' }, 'needs a wild Pokémon'],
  [{ goal: 'lose' }, 'goal must be one of'],
  [{ bag: { Repel: 1 } }, 'no use in battle'],
  [{ lead: 'Pop' }, 'Pip'],
])('%j is refused before any battle', (options, message) => {
  const run = () =>
    fight({ rules, player: SAVE, opponents: ['trainer:Whitney'], bot: BOTS.random, seed: 1, ...options });
  expect(run).toThrow(message);
  expect(run).not.toThrow('Battle 0');
});
