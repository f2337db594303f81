import { join } from 'node:path';
import { simulate } from 'gen2vm';
import { loadRules, loadTeam, loadTeams, simulateOnQueue, simulateOnThreads, startQueueWorker } from 'gen2vm/node';
import { expect, onTestFinished, test } from 'vitest';
import { acceptOrder, orderOf, planWith } from '../../src/node/sim/order.js';
import { loadRunCode } from '../../src/node/sim/run-code.js';
import { gen2vm, scratch } from '../support/cli.js';
import { rules } from '../support/game.js';
import { HAS_REDIS, startRedis } from './redis.js';
import { modFiles } from './support.js';

const MOD = modFiles(
  'boss',
  `host.patchContent('trainer', 'Whitney', { party: [{ species: 'Mewtwo', level: 100, moves: ['Psychic'] }] });`,
);
const RUN = { battles: 20, seed: 1, bots: 'random' };
const TRAINERS = ['trainer:Morty', 'trainer:Whitney'];
const figuresOf = ({ wins, teams, matchups }) => ({ wins, teams, matchups });

async function setUp() {
  const mod = join(scratch(MOD), 'boss');
  const modded = await loadRules([mod]);
  const [plain, alone] = [rules, modded].map((under) =>
    simulate({ ...RUN, rules: under, teams: TRAINERS.map((name) => loadTeam(under, name)) }),
  );
  expect([plain.wins[0] > 0, alone.wins]).toEqual([true, [0, 20]]);
  const check = (run) => expect([run, run.comparison].map(figuresOf)).toEqual([plain, alone].map(figuresOf));
  return { mod, modded, check, teams: TRAINERS.map((name) => loadTeam(rules, name)) };
}

test('each arm plays the trainer that its own rules have, here, on threads and from the command line', async () => {
  const { mod, modded, check, teams } = await setUp();
  check(simulate({ ...RUN, teams, rules, compareWith: modded }));
  check(await simulateOnThreads({ ...RUN, teams, compareMods: [mod], workers: 1 }));
  const options = ['--battles', '20', '--seed', '1', '--bot', 'random', '--compare-mod', mod, '--json'];
  check(gen2vm(['simulate', ...TRAINERS, ...options]).json());
});

test.runIf(HAS_REDIS)('and on a queue', async () => {
  const { mod, check, teams } = await setUp();
  const options = { queue: (await startRedis()).url, compareMods: [mod] };
  const worker = await startQueueWorker({ ...options, workers: 1 });
  onTestFinished(() => worker.close());
  check(await simulateOnQueue({ ...RUN, ...options, teams }));
});

test('each arm reads a team file, or a list, as its own rules would', async () => {
  // Rules with no abilities pass over the line.
  const mod = join(scratch(modFiles('able', `host.registerContent('ability', { name: 'Guts' });`)), 'able');
  const file = join(
    scratch({ 'teams.txt': '=== A ===\nMew\n- Pound\n\n=== B ===\nMachamp\nAbility: Guts\n- Strength\n' }),
    'teams.txt',
  );
  const listed = rules.buildTeam([{ species: 'Mew', ability: 'Guts', moves: ['Pound'] }]);
  const code = await loadRunCode({ compareMods: [mod] });
  const plan = planWith(code, { ...RUN, teams: [...loadTeams(rules, file), listed] });
  const sent = acceptOrder(code, JSON.parse(JSON.stringify(orderOf(code, plan))));
  for (const { arenas } of [plan, sent])
    expect(arenas.map(({ teams }) => teams.map(([{ ability = '-' }]) => ability).join())).toEqual([
      '-,-,-',
      '-,Guts,Guts',
    ]);
});

test('a team that other rules read is played as it is given', async () => {
  const { modded } = await setUp();
  const teams = [rules.trainerTeam('Morty'), modded.trainerTeam('Whitney')];
  const { comparison } = simulate({ ...RUN, teams, rules, compareWith: await loadRules(['bugfixes']) });
  expect(comparison.teams[1].pokemon.map(({ species }) => species)).toEqual(['Mewtwo']);
});
