import { stepOdds } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { ofType } from '../support/game.js';
import { addMove, lost, mon, refusal, replayOf, rulesWith, start } from './support.js';
import { viewerOf } from './viewer.js';

const rules = rulesWith((host) => {
  const left = host.declareField({ name: 'drowsyTurns', scope: 'pokemon' });
  host.registerStatus({
    name: 'drowsy',
    lowers: { stat: 'defense', divisor: 2 },
    immuneTypes: ['Dark'],
    counter: { field: 'drowsyTurns', start: 3 },
    hooks: {
      endOfTurn(turn, self) {
        if (left.get(self) > 1) return left.set(self, left.get(self) - 1);
        turn.cureStatus(self, 'time');
        turn.recalculateStats(self);
      },
    },
  });
  const deep = host.declareField({ name: 'deepWound', scope: 'active', holds: 'flag' });
  host.registerStatus({
    name: 'bleeding',
    worse: { name: 'gushing', field: 'deepWound' },
    hooks: { afterAction: (turn, self) => void turn.hurt(self, deep.get(self) ? 20 : 10, 'bleeding') },
  });
  for (const status of ['drowsy', 'bleeding', 'gushing'])
    addMove(host, status.toUpperCase(), ['checkHit', 'checkSafeguard', ['induce', status]]);

  host.registerWeather({ name: 'fog', hooks: { accuracy: (_turn, _self, accuracy) => accuracy >> 1 } });
  host.registerWeather({ name: 'wind', renewable: true });
  addMove(host, 'Fog', [['startWeather', 'fog']]);
  addMove(host, 'Wind', [['startWeather', 'wind']]);
  host.registerEffectCommand('clearSky', (turn) => void turn.setWeather('', 0));
  addMove(host, 'Defog', ['clearSky']);
});

describe("a mod's status", () => {
  const giver = mon('Jolteon', ['DROWSY', 'BLEEDING', 'GUSHING']);

  it('lowers its stat, counts down, and shows in snapshots and observations', () => {
    const game = start(rules, giver, mon('Mew'));
    const statuses = ['DROWSY', 'Splash', 'Splash'].map((move) => {
      game.play(move, 'Splash');
      return [game.p2.status, game.battle.observe(0).foe.party[0].status, game.p2.active.stats.defense];
    });
    expect(statuses).toEqual([
      ['drowsy', 'drowsy', 149],
      ['drowsy', 'drowsy', 149],
      ['', '', 298],
    ]);
  });

  it('stays on the bench and in a save, where its worse form does not', () => {
    const game = start(rules, giver, [mon('Mew'), mon('Ditto')]);
    game.play('GUSHING', 'Splash');
    expect([game.p2.status, lost(game.p2)]).toEqual(['gushing', 20]);
    expect(rules.restoreBattle(game.battle.save()).snapshot()).toEqual(game.snapshot());
    game.play('Splash', 'switch 2');
    game.play('Splash', 'switch 1');
    expect([game.p2.status, lost(game.p2)]).toEqual(['bleeding', 30]);
  });

  it.each([
    ['an immune type', mon('Umbreon'), () => {}, 'immune'],
    ['Safeguard', mon('Mew'), ({ sides }) => (sides[1].safeguard = 5), 'safeguard'],
    ['a substitute', mon('Mew'), ({ sides }) => (sides[1].active.substitute = 9), 'failed'],
    ['another status', mon('Mew'), ({ sides }) => (sides[1].party[0].status = 'bleeding'), 'failed'],
  ])('is kept off by %s', (_, target, position, reason) => {
    const events = start(rules, giver, target, position).play('DROWSY', 'Splash');
    expect([ofType(events, 'status'), ofType(events, 'fail')[0].reason]).toEqual([[], reason]);
  });

  it("keeps off the game's", () => {
    const game = start(rules, mon('Jolteon', ['BLEEDING', 'Thunder Wave']), mon('Mew'));
    game.play('BLEEDING', 'Splash');
    game.play('Thunder Wave', 'Splash');
    expect(game.p2.status).toBe('bleeding');
  });

  describe.each(['DROWSY', 'GUSHING'])('from %s', (move) => {
    const isWhole = ({ active, mods }) => active.stats.defense === 298 && !mods.drowsyTurns && !active.mods.deepWound;

    it('is cured by Heal Bell, on the bench too', () => {
      const game = start(rules, giver, [mon('Ditto'), mon('Mew', ['Heal Bell'])]);
      game.play(move, 'Splash');
      game.play(move, 'switch 2');
      game.play('Splash', 'Heal Bell');
      expect([...game.p2.party.map(({ status }) => status), isWhole(game.p2)]).toEqual(['', '', true]);
    });

    it('is cured by a Miracle Berry at once, and by no other', () => {
      const [miracle, mint] = ['Miracle Berry', 'Mint Berry'].map((item) => {
        const game = start(rules, giver, mon('Mew', [], { item }));
        game.play(move, 'Splash');
        return game.p2;
      });
      expect([miracle.status, miracle.item, isWhole(miracle), lost(miracle)]).toEqual(['', null, true, 0]);
      expect([mint.status, mint.item]).toEqual([move.toLowerCase(), 'Mint Berry']);
    });

    it('gives way to Rest', () => {
      const game = start(rules, giver, mon('Mew', ['Rest']), ({ sides }) => (sides[1].party[0].hp = 100));
      game.play(move, 'Rest');
      expect([game.p2.status, isWhole(game.p2), lost(game.p2)]).toEqual(['slp', true, 0]);
    });
  });

  it('counts in the odds', () => {
    const odds = stepOdds(start(rules, giver, mon('Mew')).battle, 'DROWSY', 'Splash');
    expect(odds.chance(({ p2 }) => p2.active.status === 'drowsy')).toBe(1);
  });

  it('starts with its counter and its worse form when a position sets it', () => {
    const at = (status) => start(rules, giver, mon('Mew'), ({ sides }) => (sides[1].party[0].status = status)).p2;
    expect([at('drowsy').mods.drowsyTurns, at('gushing').status]).toEqual([3, 'gushing']);
  });
});

describe("a mod's weather", () => {
  const maker = mon('Mew', ['Fog', 'Wind', 'Defog']);
  const inFog = (p1, p2) => start(rules, p1, p2, (draft) => (draft.weather = 'fog'));

  it("replaces the game's, is replaced by it, and takes its hooks along", () => {
    const game = start(rules, maker, mon('Snorlax', ['Rain Dance', 'Pound']));
    const after = (...choices) => {
      game.play(...choices);
      const hits = stepOdds(game.battle, 'Splash', 'Pound').chance(({ p1 }) => p1.active.hp < p1.active.maxHp);
      return [game.snapshot().weather, game.snapshot().weatherTurns, Math.round(hits * 256)];
    };
    expect(after('Splash', 'Rain Dance')).toEqual(['rain', 4, 256]);
    expect(after('Fog', 'Splash')).toEqual(['fog', 4, 127]);
    expect(after('Fog', 'Splash')).toEqual(['fog', 3, 127]);
    expect(after('Splash', 'Rain Dance')).toEqual(['rain', 4, 256]);
    expect(after('Wind', 'Splash')).toEqual(['wind', 4, 256]);
    expect(after('Wind', 'Splash')).toEqual(['wind', 4, 256]);
    expect(after('Defog', 'Splash')).toEqual(['', 0, 256]);
  });

  it('leaves Moonlight a quarter', () => {
    const game = start(rules, maker, mon('Umbreon', ['Moonlight']), ({ sides }) => (sides[1].party[0].hp = 1));
    game.play('Fog', 'Moonlight');
    expect(game.p2.hp).toBe(1 + (game.p2.maxHp >> 2));
  });

  it('makes Solar Beam charge again, once it has replaced the sun', () => {
    const game = start(rules, maker, mon('Exeggutor', ['Solar Beam']), (draft) => (draft.weather = 'sun'));
    expect(ofType(game.play('Splash', 'Solar Beam'), 'damage')).toHaveLength(1);
    expect(ofType(game.play('Wind', 'Solar Beam'), 'damage')).toHaveLength(0);
  });

  it('is in saves and observations, and is sent in the protocol as a condition of the field', () => {
    const { battle } = inFog(maker, mon('Ditto'));
    expect(rules.restoreBattle(battle.save()).observe(1)).toMatchObject({ weather: 'fog', weatherTurns: 5 });
    const { field } = viewerOf(replayOf(rules, [maker, mon('Ditto')], [['move 1', 'move 1']]));
    expect(Object.keys(field.pseudoWeather)).toEqual(['movefog']);
  });
});

it.each([
  ['registerStatus', { name: 'brn' }, /^duplicate_claim .*status "brn" already/],
  ['registerStatus', { name: 'tox' }, /^duplicate_claim/],
  ['registerStatus', { name: 'confusion' }, /^duplicate_claim/],
  ['registerStatus', { name: 'cold feet' }, /cannot name a status/],
  ['registerStatus', { name: 'x', immuneTypes: ['Icy'] }, /no type "Icy". Did you mean "Ice"/],
  ['registerStatus', { name: 'x', lowers: { stat: 'hp', divisor: 2 } }, /no stat "hp"/],
  ['registerStatus', { name: 'x', lowers: { stat: 'speed', divisor: 0.5 } }, /divisor of "x" must be a whole number/],
  ['registerStatus', { name: 'x', counter: { field: 'none', start: 2 } }, /no field of scope pokemon called "none"/],
  ['registerStatus', { name: 'x', worse: { name: 'y', field: 'none' } }, /no field of scope active called "none"/],
  ['registerWeather', { name: 'rain' }, /^duplicate_claim .*weather "rain" already/],
  ['registerWeather', { name: 'fog', turns: 5 }, /no option of a weather called "turns"/],
  ['registerWeather', { name: 'fog', renewable: 1 }, /must be true or false/],
])('%s refuses %j', (method, definition, problem) => {
  expect(refusal(() => rulesWith((host) => host[method](definition)))).toMatch(problem);
});

it.each([
  [(turn) => turn.setStatus(turn.target, 'frostbite'), /A status must be one of/],
  [(turn) => turn.giveStatus(turn.target, 'frostbite'), /A status must be one of/],
  [(turn) => turn.setWeather('hail', 5), /weather must be one of/],
  [(turn) => turn.setWeather('rain', 300), /weatherTurns must be a whole number/],
])('a command that calls %s is refused, and its step undone', (run, problem) => {
  const under = rulesWith((host) => {
    host.registerEffectCommand('trial', (turn) => void run(turn));
    addMove(host, 'Trial', ['trial']);
  });
  const game = start(under, mon('Mew', ['Trial']), mon('Ditto'));
  expect(refusal(() => game.play('Trial', 'Splash'))).toMatch(problem);
  expect(game.snapshot().weather).toBe('');
});
