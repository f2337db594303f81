import { join } from 'node:path';
import { BOTS, closedSheets, createRules, playBattle, searchBot } from 'gen2vm';
import { loadPool } from 'gen2vm/node';
import { editBattle, scenario } from 'gen2vm/testing';
import { describe, expect, test } from 'vitest';
import { mon, picker, randomMember, randomTeam, seeds } from '../bots/support.js';
import { gen2vm, scratch } from '../support/cli.js';
import { exampleTeam, rules } from '../support/game.js';
import { throughJson } from '../support/random.js';

const STOP = new Error('one decision is enough');

/** What p1's bot chooses, and three of the forks that it was given. */
function decide(battle, bot, wrap = closedSheets) {
  let outcome;
  const choose = (decision) => {
    const forks = seeds(3).map(() => decision.fork().save());
    outcome = { forks, choice: bot.choose(decision) };
    return outcome.choice;
  };
  const stop = () => {
    throw STOP;
  };
  expect(() => playBattle(battle.clone(), [wrap({ name: 'spy', choose }), BOTS.random], 1, stop)).toThrow(STOP);
  return outcome;
}

function expectSameDecision(one, other, wrap?) {
  expect(one.observe(0)).toEqual(other.observe(0));
  expect(one.save()).not.toEqual(other.save());
  for (const bot of [BOTS.greedy, searchBot(50)]) expect(decide(one, bot, wrap)).toEqual(decide(other, bot, wrap));
}

describe('two battles that look the same to a side give its bot the same choice', () => {
  /** The same battle, but for the foe's unseen Pokémon, moves, items, happiness and countdowns, and the rolls to come. */
  function twinOf(battle, pick) {
    const saved = throughJson(battle.fork(0, 'twin').save());
    const { party, active } = saved.state.sides[1];
    battle.observe(0).foe.party.forEach((shown, slot) => {
      if (shown && slot === active.slot) return void (saved.teams[1][slot].happiness = 7);
      const other = randomMember(pick);
      const kept = party[slot].moves.map((move) => (shown?.moves.includes(move) ? move : undefined));
      const moves = kept.map(
        (move, at) => move ?? (kept.includes(other.moves[at]) ? party[slot].moves[at] : other.moves[at]),
      );
      const team = rules.buildTeam([shown ? { ...saved.teams[1][slot], moves } : other]);
      const [fresh] = rules.createBattle({ teams: [team, team], seed: 1 }).save().state.sides[0].party;
      const pp = kept.map((move, at) => (move ? party[slot].pp[at] : fresh.pp[at]));
      saved.teams[1][slot] = team[0];
      party[slot] = shown
        ? { ...party[slot], moves, pp, item: shown.itemSeen ? shown.item : other.item }
        : { ...fresh, seen: false, status: party[slot].status };
    });
    return rules.restoreBattle(saved);
  }

  test('in random battles', () => {
    let compared = 0;
    for (const seed of seeds(4)) {
      const pick = picker(seed);
      const battle = rules.createBattle({ teams: [randomTeam(pick), randomTeam(pick)], seed });
      for (let step = 0; step < 16 && !battle.result; step++) {
        battle.step(pick(battle.choices(0)), pick(battle.choices(1)));
        if (step % 4 !== 1 || battle.choices(0).length < 2) continue;
        const pool = seed % 2 ? [battle.teams[1], exampleTeam('balance')] : [];
        expectSameDecision(battle, twinOf(battle, pick), (bot) => closedSheets(bot, pool));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(10);
  });

  test('which they do not with open sheets', () => {
    const against = (move) =>
      rules.createBattle({ teams: [[mon('Raikou', 'Tackle'), mon('Zapdos', 'Peck')], [mon('Golem', move)]], seed: 1 });
    const open = (bot) => bot;
    expect(decide(against('Earthquake'), BOTS.greedy, open)).not.toEqual(decide(against('Splash'), BOTS.greedy, open));
    expectSameDecision(against('Earthquake'), against('Splash'));
  });

  describe.each(['pokemon', 'active', 'side', 'field'])("with what a mod's select hook stored on the %s", (scope) => {
    const register = (host) => {
      const [plan, other] = ['plan', 'other'].map((name) => host.declareField({ name, scope, max: 9999 }));
      host.on('select', (turn, self, move) => {
        if (self.side.index === 1 && move.power > 0) plan.set(self, plan.get(self) + move.number);
      });
      host.on('endOfTurn', (turn, self) => other.set(self, 5));
    };
    const modded = createRules({ mods: [{ id: 'planner', register }] });
    const paused = (move) => {
      const p1 = [mon('Jolteon', 'Baton Pass', 'Splash'), mon('Blissey', 'Pound'), mon('Zapdos', 'Peck')];
      const story = scenario({ rules: modded, p1, p2: [mon('Snorlax', 'Pound', 'Earthquake', 'Harden')] });
      story.play('Splash', 'Pound');
      story.play('Baton Pass', move);
      return story.battle;
    };
    const modsOf = ({ sides: [, side], mods }) =>
      ({ pokemon: side.party[0].mods, active: side.active.mods, side: side.mods, field: mods })[scope];

    test('with closed sheets', () => expectSameDecision(paused('Earthquake'), paused('Harden')));

    test('with open ones', () => expectSameDecision(paused('Earthquake'), paused('Harden'), (bot) => bot));

    test('after a save', () => {
      const [one, other] = ['Earthquake', 'Harden'].map((move) =>
        modded.restoreBattle(throughJson(paused(move).save())),
      );
      expectSameDecision(one, other, (bot) => bot);
    });

    test('and a fork has what the drawn move stores, on top of what was there', () => {
      for (const seed of seeds(10)) {
        const fork = paused('Earthquake').fork(0, seed).fork(0, seed).snapshot();
        const plan = 1 + { Pound: 1, Earthquake: 89, Harden: 0 }[fork.sides[1].active.selectedMove];
        expect(modsOf(fork)).toEqual({ plan, other: 5 });
      }
    });
  });

  describe('after editBattle', () => {
    const battle = rules.createBattle({ teams: ['balance', 'offense'].map(exampleTeam), seed: 1 });
    const lengths = (edited, read) => new Set(seeds(100).map((seed) => read(edited.fork(0, seed).snapshot().sides[1])));

    test.each([
      ['sleepTurns', 7, (side) => side.party[0]],
      ['confusionTurns', 5, (side) => side.active],
      ['encoreTurns', 6, (side) => side.active],
      ['wrapTurns', 6, (side) => side.active],
    ])('%s is drawn from 1 to %i', (name, longest, holder) => {
      const [short, long] = [1, 4].map((turns) => editBattle(battle, ({ sides }) => (holder(sides[1])[name] = turns)));
      expect(holder(long.snapshot().sides[1])[name]).toBe(4);
      expect(lengths(long, (side) => holder(side)[name])).toEqual(new Set(seeds(longest).map((at) => at + 1)));
      expectSameDecision(short, long);
      expectSameDecision(short, long, (bot) => bot);
    });
  });
});

test('a mod whose condition needs a field that nobody sees still plays', () => {
  const register = (host) => {
    const fuse = host.declareField({ name: 'fuse', scope: 'field' });
    const lit = host.registerCondition({ name: 'lit', scope: 'field' });
    host.on('entering', (turn, self) => lit.start(turn, self) && fuse.set(self, 200));
    host.on('endOfTurn', (turn, self) => fuse.set(self, fuse.get(self) - 1), { while: 'lit' });
  };
  const modded = createRules({ mods: [{ id: 'fuse', register }] });
  const team = [mon('Mew', 'Psychic', 'Splash')];
  const battle = modded.createBattle({ teams: [team, team], seed: 1, turnLimit: 5 });
  playBattle(battle, [closedSheets(BOTS.greedy), BOTS.greedy], 1);
  expect(battle.result).toBeDefined();
});

describe('the command line', () => {
  const files = {
    'peek.js': `export default { choose(d) { console.error('sees', d.fork().teams[1 - d.side][1].species); return d.choices[0]; } };`,
    'mine.txt': 'Mew\n- Pound\n- Splash\n\nUnown\n- Hidden Power',
    'pool/a.txt': 'Mew\n- Psychic\n\nTogepi\n- Charm',
    'pool/broken.txt': 'Mewthree\n- Psychic',
    'sets.json': JSON.stringify({
      stats: {
        Zapdos: { Usual: { moves: ['Hidden Power Ice'], hpType: 'Ice' } },
        Lucario: { Later: { moves: ['Pound'] } },
      },
    }),
  };
  const play = (...options) => {
    const cwd = scratch(files);
    return gen2vm(['play', 'mine.txt', 'mine.txt', '--bot', 'peek.js', '--seed', '1', ...options], {
      cwd,
      input: '2\n',
    });
  };

  test("play's bot is not shown the player's team unless it is asked for", () => {
    expect(play().stderr).toMatch(/^sees (?!Unown)/);
    expect(play('--sheets', 'open').stderr).toBe('sees Unown\n');
  });

  test('it guesses from --pool', () => {
    expect(play('--pool', 'pool').stderr).toMatch(/^Left out of the pool: .*broken.txt.*\nsees Togepi\n$/s);
    expect(play('--pool', 'pool', '--sheets', 'open')).toMatchObject({ status: 2, stderr: /needs --sheets closed/ });
  });

  test('simulate closes the sheets on other threads too', () => {
    const options = [
      '--bot',
      'peek.js',
      '--battles',
      '1',
      '--seed',
      '1',
      '--json',
      '--sheets',
      'closed',
      '--pool',
      'pool/a.txt',
    ];
    const run = gen2vm(['simulate', 'mine.txt', 'mine.txt', ...options], { cwd: scratch(files) });
    expect(run.json().bots).toEqual(['peek (closed sheets)', 'peek (closed sheets)']);
    expect(run.stderr).toMatch(/^sees Togepi\n/);
  });

  test("Smogon's sets are a pool, without those that the rules refuse", () => {
    const [[zapdos], ...rest] = loadPool(rules, [join(scratch(files), 'sets.json')]);
    expect([zapdos.species, zapdos.dvs.defense, rest]).toEqual(['Zapdos', 13, []]);
    expect(loadPool(rules, ['smogon']).map(([{ species }]) => species)).toContain('Snorlax');
  });
});
