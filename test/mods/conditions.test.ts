import { createRules } from 'gen2vm';
import { scenario } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { POINTS } from '../../src/vm/hook-points.js';
import { movesUsed, ofType } from '../support/game.js';
import { addMove, lost, mod, mon, refusal, rulesWith } from './support.js';

describe("a mod's state", () => {
  const FIELDS = {
    mine: { scope: 'pokemon' },
    slotOnly: { scope: 'active' },
    passed: { scope: 'active', batonPass: true },
    ours: { scope: 'side' },
    shared: { scope: 'field' },
  };
  const rules = rulesWith((host) => {
    const fields = Object.entries(FIELDS).map(([name, rest]) => host.declareField({ name, ...rest }));
    host.registerEffectCommand('count', ({ user }) => fields.forEach((field) => field.set(user, field.get(user) + 1)));
    addMove(host, 'Count', ['count']);
  });
  const counted = () => {
    const battle = scenario({ rules, p1: [mon('Mew', ['Count', 'Baton Pass']), mon('Ditto')], p2: [mon('Snorlax')] });
    battle.play('Count', 'Splash');
    return battle;
  };
  const stateOf = (battle, side = 0) => {
    const { mods, sides } = battle.snapshot();
    const { active, party } = sides[side];
    return { ...party[active.slot].mods, ...active.mods, ...sides[side].mods, ...mods };
  };
  const all = (count) => ({ mine: count, slotOnly: count, passed: count, ours: count, shared: count });

  it('belongs to its owner', () => {
    const { battle } = counted();
    expect([stateOf(battle, 0), stateOf(battle, 1)]).toEqual([all(1), { ...all(0), shared: 1 }]);
  });

  it('is carried by clones, forks and saves, each of which then has its own', () => {
    const { battle } = counted();
    for (const copy of [
      battle.clone(),
      battle.fork(0, 1),
      rules.restoreBattle(JSON.parse(JSON.stringify(battle.save()))),
    ]) {
      copy.step(0, 0);
      expect([stateOf(battle), stateOf(copy)]).toEqual([all(1), all(2)]);
    }
  });

  it('makes a save that other rules refuse', () => {
    expect(refusal(() => createRules().restoreBattle(counted().battle.save()))).toContain('alpha');
  });

  it('leaves the slot with a switch, but stays with the Pokémon', () => {
    const battle = counted();
    battle.play('switch 2', 'Splash');
    expect(stateOf(battle)).toEqual({ ...all(0), ours: 1, shared: 1 });
    battle.play('switch 1', 'Splash');
    expect(stateOf(battle)).toEqual({ ...all(1), slotOnly: 0, passed: 0 });
  });

  it('goes with Baton Pass only if it says so', () => {
    const battle = counted();
    battle.play('Baton Pass', 'Splash');
    battle.play('switch 2', 'pass');
    expect(stateOf(battle)).toEqual({ ...all(1), mine: 0, slotOnly: 0 });
  });
});

describe('a condition', () => {
  it.each(['pokemon', 'active', 'side', 'field'])('of scope %s lasts its turns, and then expires once', (scope) => {
    const rules = rulesWith((host) => {
      host.registerCondition({ name: 'timer', scope, turns: 3, expired: (turn) => turn.say('Time!') });
      addMove(host, 'Start', [['setFlag', 'timer', 'user']]);
    });
    const battle = scenario({ rules, p1: [mon('Mew', ['Start'])], p2: [mon('Snorlax')] });
    const told = ['Start', 'Start', 'Splash', 'Splash'].map((move) =>
      battle
        .play(move, 'Splash')
        .map(({ type }) => type)
        .filter((type) => /^(condition|message)/.test(type)),
    );
    expect(told).toEqual([['conditionStart'], [], ['conditionEnd', 'message'], []]);
  });

  it('modifies a stat as it is read, and leaves nothing behind', () => {
    const rules = rulesWith((host) => {
      const hooks = { stat: (_turn, _self, value, stat) => (stat === 'speed' ? value * 4 : value) };
      host.registerCondition({ name: 'tailwind', scope: 'side', turns: 2, hooks });
      addMove(host, 'Tailwind', [['setFlag', 'tailwind', 'user']]);
    });
    const battle = scenario({ rules, p1: [mon('Snorlax', ['Tailwind'])], p2: [mon('Mew')] });
    const { stats } = battle.p1.active;
    const firstMover = (move) => ofType(battle.play(move, 'Splash'), 'move')[0].side;
    expect(firstMover('Tailwind')).toBe(1);
    expect(battle.p1.active.stats).toEqual(stats);
    expect([firstMover('Splash'), firstMover('Splash')]).toEqual([0, 1]);
  });
});

describe('hooks', () => {
  it('run in the order in which the points are listed', () => {
    const rules = rulesWith((host) => {
      for (const point of Object.keys(POINTS).slice(1))
        host.on(point, (turn, self) => turn.emit(point, self.side.index));
    });
    const battle = scenario({ rules, p1: [mon('Mew', ['Body Slam'])], p2: [mon('Slowbro'), mon('Ditto')] });
    const told = (events) =>
      ofType(events, 'custom')
        .map(({ name, data }) => `${name} ${data + 1}`)
        .join(', ');
    const choosing = (side) =>
      `lockedIn ${side}, forceMove ${side}, ${`allowMove ${side}, `.repeat(3 - side)}allowFoeSwitch ${3 - side}, allowSwitch ${side}`;
    const both = (...points) => points.map((point) => `${point} 2, ${point} 1`).join(', ');
    expect(told(battle.play('Body Slam', 'Splash', { effectChance: true }))).toBe(
      [
        `${both('select')}, priority 1, priority 2, ${both('moveOrder')}, stat 1, stat 2`,
        'beforeAction 1, beforeMove 1, commanded 1, announced 1, critical 1, criticalOdds 1, stat 1, stat 2, scaledStats 2, damage 1',
        'weatherBoost 1, effectiveness 2, targeted 2, accuracy 1, evasion 2',
        'damageTaken 2, afterDamage 2, damageDealt 1, allowStatus 2, afflicted 2',
        'afterMove 1, afterFoeAction 2, afterAction 1',
        'beforeAction 2, beforeMove 2, commanded 2, announced 2, afterMove 2, afterFoeAction 1, afterAction 2',
        both('delayedMove', 'weather', 'binding', 'countdown', 'endOfTurn', 'startOfTurn'),
        `${choosing(1)}, ${choosing(2)}`,
      ].join(', '),
    );
    while (battle.p2.hp > 0) battle.play('Body Slam', 'Splash');
    expect(told(battle.events)).toMatch(/afterMove 1, afterFoeAction 2, fainting 2, foeFainted 1$/);
    expect(told(battle.play('pass', 'switch 2'))).toMatch(/^foeLeft 1, entering 2, delayedMove 2/);
  });

  it('at one point run by order, then held items, then by the order of mods', () => {
    const saying = (text) => (turn, self) => self.item && turn.say(text);
    const beta = mod('beta', (host) => {
      host.on('endOfTurn', saying('beta'));
      host.on('endOfTurn', saying('early'), { order: -1 });
      host.registerHeldEffect('bell', { endOfTurn: saying('item') });
      host.registerContent('item', { name: 'Bell', held: 'bell' });
    });
    const alpha = mod('alpha', (host) => {
      host.on('endOfTurn', saying('late'), { order: 1 });
      host.on('endOfTurn', saying('alpha'));
    });
    const battle = scenario({ mods: [beta, alpha], p1: [mon('Mew', [], { item: 'Bell' })], p2: [mon('Snorlax')] });
    const texts = ofType(battle.play('Splash', 'Splash'), 'message').map(({ text }) => text);
    expect(texts).toEqual(['early', 'item', 'alpha', 'beta', 'late']);
  });

  it("wait for one of the game's own fields", () => {
    const rules = rulesWith((host) =>
      host.on('endOfTurn', (turn, self) => turn.hurt(self, 1, 'chill'), { while: 'status', is: ['par'] }),
    );
    const battle = scenario({ rules, p1: [mon('Mew', ['Thunder Wave'])], p2: [mon('Snorlax')] });
    battle.play('Thunder Wave', 'Splash');
    expect([lost(battle.p1), lost(battle.p2)]).toEqual([0, 1]);
  });

  it('veto a move, a switch and a status', () => {
    const rules = rulesWith((host) => {
      host.on('allowSwitch', () => false);
      host.on('allowStatus', (_turn, _self, status) => status !== 'slp');
      host.on('beforeMove', (turn, _self, move) => move.name !== 'Pound' || turn.cant('truce'));
    });
    const battle = scenario({ rules, p1: [mon('Mew', ['Spore']), mon('Ditto')], p2: [mon('Snorlax', ['Pound'])] });
    expect(battle.battle.choices(0)).toEqual([0, 1]);
    const events = battle.play('Spore', 'Pound');
    expect(events).toContainEqual({ type: 'cant', side: 1, reason: 'truce' });
    expect([movesUsed(events), battle.p2.status]).toEqual([['Spore'], '']);
  });

  it('between moves see nothing of the last move, which a clone would not have', () => {
    const rules = rulesWith((host) => host.on('entering', (turn) => turn.run('lowerStat', 'attack', 1)));
    const battle = scenario({ rules, p1: [mon('Mew'), mon('Gyarados')], p2: [mon('Snorlax', ['Slam'])] });
    battle.play('Splash', 'Slam', { accuracy: false });
    battle.play('switch 2', 'Splash');
    expect(battle.p2.active.stages.attack).toBe(-2);
  });

  it('that knock a Pokémon out between turns make it faint', () => {
    const rules = rulesWith((host) => host.on('endOfTurn', (turn, self) => turn.hurt(self, 999, 'doom')));
    const battle = scenario({ rules, p1: [mon('Mew')], p2: [mon('Snorlax')] });
    expect(ofType(battle.play('Splash', 'Splash'), 'faint')).toHaveLength(2);
    expect(battle.battle.result).toBe('tie');
  });
});
