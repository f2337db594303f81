import { BOTS, createRules, FIRST_SWITCH, playBattle, RUN, searchBot, STAY } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { exampleTeam, rules } from '../support/game.js';
import { mon, picker, randomTeam, seeds } from './support.js';

const { greedy, random } = BOTS;
const search = searchBot(400);

/** p1's decision, with each fork taken from the next of `battles`. */
function decisionIn(battles, seed = 0) {
  let forks = 0;
  const pick = picker(seed);
  return {
    side: 0,
    choices: battles[0].choices(0),
    fork: (into) => battles[forks % battles.length].fork(0, `${seed} ${forks++}`, into),
    random: () => pick(seeds(100)) / 100,
  };
}

function after(teams, steps = [], under = rules) {
  const battle = under.createBattle({ teams, seed: 1 });
  for (const step of steps) battle.step(...step);
  return battle;
}

const choicesOf = (bot, battle) => [...new Set(seeds(8).map((seed) => bot.choose(decisionIn([battle], seed))))];

describe('greedy plays no move that is certain to fail while another would work', () => {
  // The move that works is a bad one, so that its worth alone would not get it played.
  test.each([
    ['Rest at full HP', mon('Jolteon', 'Rest', 'Tackle'), mon('Wobbuffet', 'Counter'), []],
    [
      'a status on a Pokémon that has one',
      mon('Jolteon', 'Thunder Wave', 'Tackle'),
      mon('Wobbuffet', 'Counter'),
      [[0, 0]],
    ],
    [
      'an attack that the foe is immune to',
      mon('Snorlax', 'Body Slam', 'Belly Drum'),
      mon('Gengar', 'Night Shade'),
      [],
    ],
    ['Sleep Talk when awake', mon('Jolteon', 'Sleep Talk', 'Tackle'), mon('Wobbuffet', 'Counter'), []],
    ['Roar at a last Pokémon', mon('Jolteon', 'Roar', 'Explosion'), mon('Steelix', 'Harden'), []],
    [
      'a stat that can rise no further',
      mon('Jolteon', 'Agility', 'Tackle'),
      mon('Wobbuffet', 'Counter'),
      Array(3).fill([0, 0]),
    ],
    [
      'one of them, though it will be knocked out first',
      mon('Caterpie', 'Rest', 'Growl'),
      mon('Moltres', 'Fire Blast'),
      [],
    ],
    [
      'anything but Sleep Talk in a sleep',
      mon('Snorlax', 'Rest', 'Sleep Talk', 'Tackle'),
      mon('Jolteon', 'Swift'),
      [[0, 0]],
    ],
  ])('%s', (_, own, foe, steps) => {
    expect(choicesOf(greedy, after([[own], [foe]], steps))).toEqual([1]);
  });

  test('in whole battles, by many trials of each move', () => {
    const pick = picker('futile');
    let judged = 0;
    const everWorks = (decision, move) =>
      seeds(60).some((trial) => {
        const fork = decision.fork();
        const own = [];
        fork.subscribe((event) => event.side === 0 && own.push(event.type));
        const replies = fork.choices(1);
        fork.step(move, replies[trial % replies.length]);
        return (own.includes('move') || own.includes('charge')) && !own.includes('fail');
      });
    const audited = {
      name: 'audited',
      choose(decision) {
        const choice = greedy.choose(decision);
        if (choice >= FIRST_SWITCH || everWorks(decision, choice)) return choice;
        judged++;
        expect(decision.choices.filter((each) => each < FIRST_SWITCH && everWorks(decision, each))).toEqual([]);
        return choice;
      },
    };
    for (const seed of seeds(12)) {
      const teams = seed % 2 ? [randomTeam(pick), randomTeam(pick)] : [exampleTeam('stall'), exampleTeam('balance')];
      playBattle(rules.createBattle({ teams, seed, turnLimit: 80 }), [audited, greedy], seed);
    }
    expect(judged).toBeGreaterThan(0);
  });
});

describe.each([greedy, search])('$name', (bot) => {
  test('leaves a foe that it cannot touch, for a Pokémon that the foe cannot touch', () => {
    const own = [mon('Raikou', 'Thunderbolt'), mon('Tentacruel', 'Tackle'), mon('Gyarados', 'Surf')];
    expect(choicesOf(bot, after([own, [mon('Marowak', 'Earthquake'), mon('Rhydon', 'Earthquake')]]))).toEqual([
      FIRST_SWITCH + 2,
    ]);
  });

  test('sets up on a foe that can do it no harm', () => {
    const foes = ['Blissey', 'Suicune', 'Umbreon', 'Miltank'].map((species, slot) =>
      mon(species, slot ? 'Surf' : 'Pound'),
    );
    expect(choicesOf(bot, after([[mon('Scizor', 'Steel Wing', 'Swords Dance')], foes]))).toEqual([1]);
  });

  test("uses a mod's weather, for what it does to its own attack", () => {
    const register = (host) => {
      host.registerWeather({
        name: 'gale',
        hooks: { damage: (turn, _, damage) => (turn.type.name === 'Flying' ? 5 * damage : damage) },
      });
      host.registerEffectCommand('blow', (turn) => void (turn.setWeather('gale', 8) || turn.fail()));
      host.registerMoveEffect(0xf0, ['usedMoveText', 'blow']);
      host.patchContent('move', 'Splash', { effect: 0xf0 });
    };
    const modded = createRules({ mods: [{ id: 'gale', register }] });
    const teams = [[mon('Pidgeot', 'Peck', 'Splash')], [mon('Snorlax', 'Tackle')]];
    expect(choicesOf(bot, after(teams))).toEqual([0]);
    expect(choicesOf(bot, after(teams, [], modded))).toEqual([1]);
  });

  test("inflicts a mod's status and lays its hazard, in place of a feeble attack", () => {
    const register = (host) => {
      const hurt = (turn, self) => void turn.hurt(self, self.fraction(8), 'blight');
      const thorns = host.declareField({ name: 'thorns', scope: 'side' });
      host.on('entering', (turn, self) => void (thorns.get(self) && hurt(turn, self)));
      host.registerStatus({ name: 'blight', hooks: { afterAction: hurt } });
      host.registerEffectCommand('layThorns', (turn) => thorns.set(turn.target, 1));
      host.registerMoveEffect(0xf0, ['usedMoveText', ['induce', 'blight']]);
      host.registerMoveEffect(0xf1, ['usedMoveText', 'layThorns']);
      host.patchContent('move', 'Splash', { effect: 0xf0 });
      host.patchContent('move', 'Teleport', { effect: 0xf1 });
    };
    const modded = createRules({ mods: [{ id: 'blight', register }] });
    const foes = ['Blissey', 'Suicune', 'Umbreon', 'Miltank'].map((species) => mon(species, 'Pound'));
    for (const move of ['Splash', 'Teleport']) {
      const teams = [[mon('Skarmory', 'Gust', move)], foes];
      expect(choicesOf(bot, after(teams))).toEqual([0]);
      expect(choicesOf(bot, after(teams, [], modded))).toEqual([1]);
    }
  });

  test("is not held up by a mod's move that rolls until it gets its way", () => {
    const register = (host) => {
      host.registerEffectCommand('insist', (turn) => {
        while (!turn.chance('insist', 1, 10));
      });
      host.registerMoveEffect(0xf0, ['usedMoveText', 'insist']);
      host.patchContent('move', 'Splash', { effect: 0xf0 });
    };
    const modded = createRules({ mods: [{ id: 'insist', register }] });
    expect(choicesOf(bot, after([[mon('Mew', 'Psychic', 'Splash')], [mon('Machamp', 'Tackle')]], [], modded))).toEqual([
      0,
    ]);
  });
});

describe('search.analyze', () => {
  const own = [mon('Mew', 'Thunderbolt', 'Surf', 'Splash')];

  test('values every choice, best first, and the first is what it plays', () => {
    const battle = after([own, [mon('Golem', 'Earthquake')]]);
    const { winRate, choices } = search.analyze(decisionIn([battle]));
    expect(choices.map(({ choice }) => choice).sort()).toEqual([0, 1, 2]);
    expect(choices[0]).toMatchObject({ choice: 1, winRate });
    expect(search.choose(decisionIn([battle]))).toBe(1);
    expect(winRate).toBeGreaterThan(0.95);
    expect(choices[1].winRate).toBeLessThan(winRate);
    expect(choices.reduce((sum, { playouts }) => sum + playouts, 0)).toBe(400);
  });

  test('gives the odds of a battle that one roll decides', () => {
    const lost = after([[{ ...mon('Caterpie', 'Tackle'), level: 5 }], [mon('Mewtwo', 'Psychic')]]);
    const duel = after([[mon('Dugtrio', 'Fissure')], [mon('Vaporeon', 'Surf')]]);
    expect(searchBot(3000).analyze(decisionIn([duel])).winRate).toBeCloseTo(0.3, 1);
    expect(search.analyze(decisionIn([lost])).winRate).toBeLessThan(0.01);
  });

  test('weighs guesses at the foe that differ in Pokémon, number and choices', () => {
    const guesses = [
      [mon('Gyarados', 'Double-Edge')],
      [mon('Golem', 'Earthquake', 'Rock Slide', 'Harden'), mon('Rhydon', 'Earthquake')],
      [mon('Rhydon', 'Earthquake', 'Rest'), mon('Golem', 'Earthquake'), mon('Onix', 'Tackle')],
    ].map((foe) => after([own, foe]));
    expect(search.choose(decisionIn(guesses.slice(0, 1)))).toBe(0);
    expect(search.choose(decisionIn(guesses))).toBe(1);
  });
});

test.each([random, greedy, searchBot(30)])('$name fights a story battle, and neither runs nor opens the bag', (bot) => {
  const party = [
    { species: 'Quilava', level: 28, moves: ['Ember', 'Quick Attack'], hp: 50 },
    { species: 'Geodude', level: 24, moves: ['Rock Throw', 'Magnitude'] },
  ];
  const [offered, chosen] = [new Set(), new Set()];
  for (const seed of seeds(10)) {
    const foe = seed % 2 ? { trainer: 'Whitney' } : { wild: { species: 'Onix', level: 30 } };
    const battle = rules.createStoryBattle({ party, ...foe, bag: { 'Super Potion': 3 }, seed });
    while (!battle.result) {
      const choice = bot.choose(decisionIn([battle], `${seed} ${battle.turn}`));
      for (const each of battle.choices(0)) offered.add(each);
      chosen.add(choice);
      battle.step(choice);
    }
    expect(battle.endReason).toBe('knockout');
  }
  expect([offered.has(STAY), offered.has(RUN), Math.max(...offered) > RUN]).toEqual([true, true, true]);
  expect(Math.max(...chosen)).toBeLessThan(RUN);
});
