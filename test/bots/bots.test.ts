import { join } from 'node:path';
import { BOTS, createRules, isSwitch, playBattle, searchBot } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { loadBot } from '../../src/node/bots.js';
import { scratch } from '../support/cli.js';
import { exampleTeam, rules } from '../support/game.js';
import { mon, picker, randomTeam, seeds, tally } from './support.js';

const { random, greedy } = BOTS;
const start = (seed = 1) => rules.createBattle({ teams: [exampleTeam('baton-pass'), exampleTeam('offense')], seed });

function stepsOf(battle, bots, seed) {
  const steps = [];
  playBattle(battle, bots, seed, (p1, p2) => {
    steps.push([p1, p2]);
    battle.step(p1, p2);
  });
  return steps;
}

describe('playBattle', () => {
  test.each([random, greedy, searchBot(20)])('$name plays the same battle for the same seed', (bot) => {
    const [recorded, plain] = [start(), start()];
    const steps = stepsOf(recorded, [bot, bot], 'a');
    playBattle(plain, [bot, bot], 'a');
    expect(plain.result).toBeDefined();
    expect(plain.save()).toEqual(recorded.save());
    expect(stepsOf(start(), [bot, bot], 'b')).not.toEqual(steps);
  });

  test('a bot is handed no way to the battle, and the same whatever the rolls to come', () => {
    const [one, other] = ['a', 'b'].map((seed) => {
      const handed = [];
      const spy = {
        name: 'spy',
        choose(decision) {
          handed.push([{ ...decision }, decision.random(), decision.fork().save()]);
          return decision.choices[0];
        },
      };
      playBattle(start(seed), [spy, random], 1);
      expect(handed.every(([{ choices }]) => choices.length > 1)).toBe(true);
      return handed[0];
    });
    expect(JSON.stringify(one)).toBe(JSON.stringify(other));
    expect(Object.keys(one[0]).sort()).toEqual(['choices', 'fork', 'random', 'side']);
  });

  test.each([
    [() => 4, /^Bot "odd" \(p2, turn 1\) returned 4, but must return one of 0 \(move 1\), 1/],
    [() => undefined, /returned undefined/],
    [() => '0', /returned the text "0"/],
    [() => 0n, /returned a value of type bigint/],
    [async () => 0, /returned a promise/],
    [(decision) => decision.plan(), /^Bot "odd" \(p2, turn 1\) threw: .*not a function/],
  ])('a bot that fails is named: %s', (choose, message) => {
    expect(() => playBattle(start(), [random, { name: 'odd', choose }], 1)).toThrow(message);
  });

  test('anything but two bots and a seed is refused', () => {
    expect(() => playBattle(start(), ['greedy', 'random'], 1)).toThrow('two bots');
    expect(() => playBattle(start(), [random], 1)).toThrow('two bots');
    expect(() => playBattle(start(), [random, random])).toThrow('a seed');
  });
});

describe.each([greedy, searchBot(300)])('$name', (bot) => {
  /** The bot's choices in the first step that `matters`, under several seeds. */
  function choicesIn(rules, teams, matters = () => true) {
    const still = { name: 'still', choose: ({ choices }) => choices[0] };
    const chosen = seeds(5).map((seed) =>
      stepsOf(rules.createBattle({ teams, seed, turnLimit: 3 }), [bot, still], seed),
    );
    return tally(chosen.map((steps) => steps.find(([choice]) => matters(choice))[0]));
  }

  test("finds a mod's move, though its power says nothing of it", () => {
    const register = (host) => {
      host.registerEffectCommand('doom', (turn) => void turn.hurt(turn.target, 9999, 'doom'));
      host.registerMoveEffect(0xf0, ['doom']);
      host.patchContent('move', 'Splash', { effect: 0xf0 });
    };
    const teams = [[mon('Mew', 'Psychic', 'Splash')], [mon('Snorlax', 'Body Slam')]];
    expect(choicesIn(rules, teams)).toEqual({ 0: 5 });
    expect(choicesIn(createRules({ mods: [{ id: 'doom', register }] }), teams)).toEqual({ 1: 5 });
  });

  test('sees past the turn in which a move charges', () => {
    expect(choicesIn(rules, [[mon('Venusaur', 'Tackle', 'Solar Beam')], [mon('Golem', 'Tackle')]])).toEqual({ 1: 5 });
  });

  test('replaces a fainted Pokémon with the one that can win', () => {
    const own = [mon('Electrode', 'Explosion'), mon('Jolteon', 'Thunderbolt'), mon('Starmie', 'Surf')];
    const battle = rules.createBattle({ teams: [own, [mon('Golem', 'Earthquake')]], seed: 1 });
    battle.step(0, 0);
    expect(stepsOf(battle, [bot, random], 1).find(([choice]) => isSwitch(choice))[0]).toBe(6);
  });
});

describe('strength, in mirror matches with seats alternating', () => {
  function wins(bot, rival, teams) {
    return teams.filter((team, index) => {
      const battle = rules.createBattle({ teams: [team, team], seed: index });
      playBattle(battle, index % 2 ? [rival, bot] : [bot, rival], index);
      return battle.result === (index % 2 ? 'p2' : 'p1');
    }).length;
  }

  const pick = picker('strength');
  const examples = ['balance', 'offense', 'baton-pass', 'stall'].map(exampleTeam);
  const teams = (count) => seeds(count).map((index) => (index % 4 < 2 ? randomTeam(pick) : pick(examples)));

  test('greedy beats random in nine battles of ten', () => {
    expect(wins(greedy, random, teams(100))).toBeGreaterThanOrEqual(90);
  });

  // So few battles cannot show the margin without luck. The benchmark plays enough to.
  test('search beats greedy in a clear majority, even on a small budget', { timeout: 600_000 }, () => {
    expect(wins(searchBot(300), greedy, teams(20))).toBeGreaterThanOrEqual(12);
  });
});

describe('loadBot', () => {
  test('knows the built-in bots', async () => {
    expect(await loadBot('greedy')).toBe(greedy);
    expect((await loadBot('search:50')).name).toBe('search:50');
  });

  test.each(['search:0', 'search:', 'search:lots', 'search:1.5', 'search:100001'])('refuses %s', async (name) => {
    await expect(loadBot(name)).rejects.toThrow('from 1 to 100000 playouts');
  });

  test.each(['gready', 'constructor', ''])('refuses "%s"', async (name) => {
    await expect(loadBot(name)).rejects.toThrow('No bot is called');
  });

  const body = '{ last: -1, choose({ choices }) { return choices.at(this.last); } }';

  test.each([
    ['last.ts', `import { FORCED } from 'gen2vm';\nconst unused: number = FORCED;\nexport default ${body};`],
    ['last.js', `\uFEFFexport default ${body};\r\n`],
    ['last.mjs', `export default ${body};`],
    ['last.cjs', `module.exports = ${body};`],
  ])('loads %s from any folder, and names it after its file', async (file, code) => {
    const bot = await loadBot(join(scratch({ [file]: code }), file));
    expect([bot.name, bot.choose({ choices: [1, 2] })]).toEqual(['last', 2]);
  });

  test('says what is wrong with a file', async () => {
    const folder = scratch({ 'empty.ts': 'export const x = 1;', 'broken.ts': '\nexport default {' });
    await expect(loadBot(join(folder, 'absent.ts'))).rejects.toThrow(/Cannot read .*absent.ts: no such file/);
    await expect(loadBot(join(folder, 'empty.ts'))).rejects.toThrow('must have "export default');
    await expect(loadBot(join(folder, 'broken.ts'))).rejects.toThrow(
      /^The bot in .*broken.ts failed to load: .*:2:.*$/,
    );
  });

  test('the example bot plays, and beats random', async () => {
    const slugger = await loadBot('examples/bots/slugger.ts');
    const results = seeds(20).map((seed) => {
      const battle = start(seed);
      playBattle(battle, [random, slugger], seed);
      return battle.result;
    });
    expect(tally(results).p2).toBeGreaterThan(15);
  });
});
