import { scenario } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { movesUsed, ofType } from '../support/game.js';
import { addMove, lost, mon, refusal, rulesWith, rulesWithCommand } from './support.js';

const duel = (rules) => scenario({ rules, p1: [mon('Mew', ['Trial']), mon('Ditto')], p2: [mon('Snorlax', ['Pound'])] });

describe('a custom command', () => {
  it('reads both sides, deals damage, heals, and sets status and stages', () => {
    const battle = duel(
      rulesWithCommand((turn) => {
        const { user, target } = turn;
        turn.damage = user.level + target.side.party.length;
        turn.run('applyDamage');
        turn.hurt(user, 50, 'trial');
        turn.heal(user, 20, 'trial');
        turn.setStatus(target, 'brn');
        turn.changeStage(user, 'speed', 2);
        turn.run('lowerStat', 'defense', 1);
      }),
    );
    const { speed } = battle.p1.active.stats;
    const events = battle.play('Trial', 'Splash');
    expect(ofType(events, 'damage')[0]).toMatchObject({ side: 1, amount: 101, cause: 'move' });
    expect(lost(battle.p1)).toBe(30);
    expect(battle.p2).toMatchObject({ status: 'brn', active: { stages: { defense: -1 } } });
    expect(battle.p1.active.stats.speed).toBe(2 * speed);
  });

  it('rolls, and emits an event of its own that nobody can write to', () => {
    const battle = duel(
      rulesWithCommand((turn) =>
        turn.emit('rolled', [turn.chance('coin', 1, 2), turn.range('die', 1, 6), turn.pick('suit', ['club', 'heart'])]),
      ),
    );
    const [event] = ofType(battle.play('Trial', 'Splash', { coin: true, die: 4, suit: 'heart' }), 'custom');
    expect(event).toEqual({ type: 'custom', name: 'rolled', data: [true, 4, 'heart'] });
    expect(Object.isFrozen(event.data)).toBe(true);
  });

  it('calls a move', () => {
    const battle = duel(rulesWithCommand((turn) => turn.callMove('Dragon Rage')));
    expect(movesUsed(battle.play('Trial', 'Splash'))).toEqual(['Trial', 'Dragon Rage', 'Splash']);
    expect(lost(battle.p2)).toBe(40);
  });

  it('pauses for a switch, after which its list goes on, in a restored save too', () => {
    const rules = rulesWith((host) => {
      host.registerEffectCommand('leave', (turn) => turn.requestSwitch());
      addMove(host, 'Trial', ['leave', ['raiseStat', 'attack', 1]]);
    });
    const battle = duel(rules);
    expect(movesUsed(battle.play('Trial', 'Pound'))).toEqual(['Trial']);
    const restored = rules.restoreBattle(JSON.parse(JSON.stringify(battle.battle.save())));
    expect(movesUsed(battle.play('switch 2', 'pass'))).toEqual(['Pound']);
    expect(battle.p1).toMatchObject({ species: 'Ditto', active: { stages: { attack: 1 } } });
    restored.step(restored.choices(0)[0], restored.choices(1)[0]);
    expect(restored.snapshot().sides[0].active).toMatchObject({ slot: 1, stages: { attack: 1 } });
  });

  it('pauses only once in a move, so that a loop cannot hold up the turn for ever', () => {
    const battle = duel(
      rulesWith((host) => addMove(host, 'Trial', [['label', 'again'], 'switchOut', ['skipTo', 'again']])),
    );
    battle.play('Trial', 'Splash');
    expect(refusal(() => battle.play('switch 2', 'pass'))).toMatch(/^runaway Mod "alpha"/);
  });

  it('takes operands, labels among them', () => {
    const rules = rulesWith((host) => {
      host.registerEffectCommand('chip', {
        operands: [
          { name: 'who', type: ['user', 'target'] },
          { name: 'amount', type: 'integer', min: 1 },
          { name: 'next', type: 'label' },
        ],
        run(turn, who, amount, next) {
          turn.hurt(turn[who], amount, 'chip');
          turn.jump(next);
        },
      });
      addMove(host, 'Trial', [['chip', 'target', 7, 'end'], 'selfdestruct', ['label', 'end']]);
    });
    const battle = duel(rules);
    battle.play('Trial', 'Splash');
    expect([lost(battle.p1), lost(battle.p2)]).toEqual([0, 7]);
  });

  it('has huge damage held to what the target has', () => {
    for (const damage of [1e9, Infinity]) {
      const battle = duel(
        rulesWithCommand((turn) => {
          turn.damage = damage;
          turn.run('applyDamage');
        }),
      );
      battle.play('Trial', 'Splash');
      expect([battle.p2.hp, battle.battle.result]).toEqual([0, 'p1']);
    }
  });
});

describe('a step that fails', () => {
  /** Plays a turn in which the foe has already struck, and checks that nothing of it is left. */
  function failure(rules) {
    const teams = [[mon('Snorlax', ['Trial'])], [mon('Mew', ['Pound'])]];
    const battle = rules.createBattle({ teams, seed: 1 });
    battle.step(1, 1);
    const events = [];
    battle.subscribe((event) => events.push(event));
    const before = battle.save();
    const twin = battle.clone();
    const said = refusal(() => battle.step(0, 0));
    expect([battle.save(), events]).toEqual([before, []]);
    for (const either of [battle, twin]) either.step(1, 0);
    expect(battle.save()).toEqual(twin.save());
    return said;
  }

  it('names the mod, command, move and turn of a throw', () => {
    const rules = rulesWithCommand((turn) => {
      turn.hurt(turn.target, 9999, 'trial');
      throw new Error('oops');
    });
    expect(failure(rules)).toBe('threw Mod "alpha": command "trial" failed in Trial on turn 2: oops');
  });

  it('names the hook that threw', () => {
    const rules = rulesWith((host) => {
      const doom = host.registerCondition({ name: 'doom', scope: 'active', hooks: { damage: () => doom.missing() } });
      addMove(host, 'Trial', [['setFlag', 'doom', 'user'], 'damageCalc'], { power: 40 });
    });
    expect(failure(rules)).toMatch(/^threw Mod "alpha": hook "damage" of "doom" failed in Trial on turn 2: /);
  });

  it.each([
    [
      'skipTo again',
      rulesWith((host) =>
        addMove(host, 'Trial', [
          ['label', 'again'],
          ['skipTo', 'again'],
        ]),
      ),
    ],
    ['trial', rulesWithCommand((turn) => turn.callMove('Trial'))],
  ])('stops the runaway "%s"', (command, rules) => {
    expect(failure(rules)).toContain(
      `runaway Mod "alpha": command "${command}" of Trial was still going after 10000 jumps on turn 2`,
    );
  });

  it('stops a command that runs itself, and one that would wait', () => {
    expect(failure(rulesWithCommand((turn) => turn.run('trial')))).toMatch(/^threw Mod "alpha": command "trial"/);
    expect(failure(rulesWithCommand(async () => {}))).toContain('a turn cannot wait');
  });

  const WRITES = {
    damage: (turn, value) => (turn.damage = value),
    power: (turn, value) => (turn.power = value),
    hp: (turn, value) => (turn.target.hp = value),
    substitute: (turn, value) => (turn.target.substitute = value),
    weather: (turn, value) => (turn.field.weather = value),
    hurt: (turn, value) => turn.hurt(turn.target, value, 'trial'),
    heal: (turn, value) => turn.heal(turn.user, value, 'trial'),
    stage: (turn, value) => turn.changeStage(turn.user, 'attack', value),
    status: (turn, value) => turn.setStatus(turn.user, value),
    pp: (turn, value) => turn.user.setPp(0, value),
    odds: (turn, value) => turn.chance('luck', value, 4),
    jump: (turn, value) => turn.jump(value),
    call: (turn, value) => turn.callMove(String(value)),
  };

  it.each(Object.keys(WRITES))('refuses NaN, a fraction, a negative or a string for %s', (what) => {
    let value;
    const rules = rulesWithCommand((turn) => WRITES[what](turn, value));
    for (value of [NaN, 1.5, -20, 'ten', undefined])
      expect(failure(rules)).toMatch(/^invalid_value Mod "alpha": command "trial" failed in Trial on turn 2: /);
  });

  it.each([NaN, 0.5, -1, 11, 2 ** 32])('refuses %d in a field that runs to 10', (value) => {
    const rules = rulesWith((host) => {
      const count = host.declareField({ name: 'count', scope: 'side', max: 10 });
      host.registerEffectCommand('trial', (turn) => count.set(turn.user, value));
      addMove(host, 'Trial', ['trial']);
    });
    expect(failure(rules)).toContain(`count must be a whole number from 0 to 10, not ${value}`);
  });

  it.each([NaN, 0.5, -1, null])('refuses %s from a modifier', (value) => {
    const rules = rulesWith((host) => {
      host.on('damage', (turn, _self, damage) => (turn.move.name === 'Trial' ? value : damage));
      host.registerContent('move', { name: 'Trial', power: 40 });
    });
    expect(failure(rules)).toMatch(/^invalid_value Mod "alpha": hook "damage" failed in Trial on turn 2/);
  });
});

it("reports a mod's subscriber that throws, and plays on", () => {
  const rules = rulesWith((host) => host.subscribe('battle', (event) => (event.type = 'changed')));
  const errors = [];
  const teams = [[mon('Mew')], [mon('Mew')]];
  const battle = rules.createBattle({ teams, seed: 1, onSubscriberError: (error) => errors.push(error.message) });
  battle.clone().step(0, 0);
  expect(errors).toEqual([]);
  battle.step(0, 0);
  expect(errors[0]).toMatch(/^Mod "alpha": its subscriber threw: /);
  expect(battle.turn).toBe(2);
});

it('refuses a team check that returns no list', () => {
  const rules = rulesWith((host) => host.registerTeamCheck(() => 'banned'));
  expect(refusal(() => rules.buildTeam([mon('Mew')]))).toMatch(/^threw Mod "alpha": its team check failed: .* a list/);
});
