import { createRules } from 'gen2vm';
import { stepOdds } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { ofType } from '../support/game.js';
import { addMove, lost, mod, mon, refusal, rulesWith, start } from './support.js';

const withStatus = (rules, status, p1 = mon('Mew')) =>
  start(rules, p1, mon('Ditto'), ({ sides }) => (sides[0].party[0].status = status));
const lossTo = (rules, status) => {
  const game = withStatus(rules, status);
  game.play('Splash', 'Splash');
  return lost(game.p1);
};
const base = (register) => mod('base', register, { version: '1.0.0' });
const onTop = (register) => mod('top', register, { dependencies: { base: '*' } });

describe("the game's hooks", () => {
  const burnFor = (hp) => (host) =>
    host.replaceHook('brn.afterAction', (turn, self) => void turn.hurt(self, hp, 'brn'));

  it("burn's damage can be replaced or removed, and poison's stays", () => {
    const all = [rulesWith(burnFor(3)), rulesWith((host) => host.removeHook('brn.afterAction')), createRules()];
    expect(all.map((rules) => [lossTo(rules, 'brn'), lossTo(rules, 'psn'), lossTo(rules, '')])).toEqual([
      [3, 50, 0],
      [0, 50, 0],
      [50, 50, 0],
    ]);
  });

  it('the thaw chance can be replaced', () => {
    const rules = rulesWith((host) =>
      host.replaceHook('frz.endOfTurn', (turn, self) => {
        if (turn.chance('thaw', 1, 5)) turn.cureStatus(self, 'thaw');
      }),
    );
    const odds = stepOdds(withStatus(rules, 'frz').battle, 'Splash', 'Splash');
    expect(odds.chance(({ p1 }) => p1.active.status === '')).toBeCloseTo(0.2, 10);
  });

  it("a held effect's can be replaced, and a timer removed", () => {
    const rules = rulesWith((host) => {
      host.replaceHook('leftovers.endOfTurn', (turn, self) => void turn.heal(self, 1, 'Leftovers'));
      host.removeHook('reflectTimer.endOfTurn');
    });
    const game = start(rules, mon('Mew', ['Reflect'], { item: 'Leftovers' }), mon('Ditto'), ({ sides }) => {
      sides[0].party[0].hp = 1;
    });
    for (let turn = 0; turn < 6; turn++) game.play('Reflect', 'Splash');
    expect([game.p1.hp, game.p1.reflect]).toEqual([7, 5]);
  });

  it('a replacement keeps its place in the order', () => {
    const game = start(rulesWith(burnFor(3)), mon('Mew'), mon('Ditto'), ({ sides }) => {
      sides[0].party[0].status = 'brn';
      sides[0].active.curse = true;
    });
    expect(ofType(game.play('Splash', 'Splash'), 'damage').map(({ cause }) => cause)).toEqual(['brn', 'curse']);
  });

  it('each has a name of its own, and can be removed', () => {
    const names = createRules().hooks.map(({ name }) => name);
    expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
    expect(
      lossTo(
        rulesWith((host) => names.forEach(host.removeHook)),
        'psn',
      ),
    ).toBe(0);
  });

  it('two mods may change one only if the second depends on the first', () => {
    expect(refusal(() => createRules({ mods: [base(burnFor(1)), mod('top', burnFor(2))] }))).toMatch(
      /^duplicate_claim .*hook "brn.afterAction" is already claimed by mod "base"/,
    );
    expect(lossTo(createRules({ mods: [onTop(burnFor(2)), base(burnFor(1))] }), 'brn')).toBe(2);
  });

  it("a mod's hook can be changed by a mod that depends on it, and by no other", () => {
    const drain = base((host) => host.on('endOfTurn', (turn, self) => void turn.hurt(self, 5, 'x'), { name: 'drain' }));
    const remove = (host) => host.removeHook('drain.endOfTurn');
    expect(lossTo(createRules({ mods: [drain, onTop(remove)] }), '')).toBe(0);
    for (const id of ['aardvark', 'zebra'])
      expect(refusal(() => createRules({ mods: [drain, mod(id, remove)] }))).toMatch(/^duplicate_claim .*"base"/);
  });

  it("a mod's hook that waits for one of the game's conditions is not taken for the game's own", () => {
    const rules = rulesWith((host) => {
      host.on('afterAction', (turn, self) => void turn.hurt(self, 5, 'x'), { while: 'curse' });
      host.removeHook('curse.afterAction');
    });
    const game = start(rules, mon('Mew'), mon('Ditto'), ({ sides }) => (sides[0].active.curse = true));
    game.play('Splash', 'Splash');
    expect(lost(game.p1)).toBe(5);
  });

  it.each([
    [(host) => host.removeHook('burn.afterAction'), /^unknown_name .*Did you mean "brn.afterAction"/],
    [(host) => host.removeHook('brn'), /^unknown_name .*its owner, a dot and its point/],
    [(host) => host.removeHook('brn.afterActoin'), /Did you mean "afterAction"/],
    [(host) => host.replaceHook('brn.afterAction'), /must be a function/],
    [(host) => [1, 2].forEach(() => host.removeHook('brn.afterAction')), /^duplicate_claim .*twice/],
    [(host) => host.registerEffectCommand('checkHit', () => {}), /^reserved_command .*wrapCommand/],
    [(host) => host.registerMoveEffect(0x1d, ['doTurn']), /^reserved_effect/],
    [(host) => host.wrapCommand('chekHit', () => {}), /^unknown_command .*Did you mean "checkHit"/],
    [(host) => host.wrapCommand('damageCalc', () => {}), /is a macro.*Wrap one of: critical, damageStats/],
    [(host) => host.wrapCommand('checkHit'), /must be a function/],
  ])('%s is refused', (register, problem) => {
    expect(refusal(() => rulesWith(register))).toMatch(problem);
  });

  it("a replacement's failure is its mod's", () => {
    const rules = rulesWith((host) =>
      host.replaceHook('brn.afterAction', (turn, self) => void turn.hurt(self, 0.5, '')),
    );
    expect(refusal(() => lossTo(rules, 'brn'))).toMatch(/^invalid_value Mod "alpha": hook "afterAction" of "brn"/);
  });
});

describe.each([true, false])('a wrapped command, compiled: %s', (compiled) => {
  const under = (...mods) => createRules({ mods, compiled });
  const play = (rules, move, rolls) => {
    const game = start(rules, mon('Mew', [move]), mon('Slowbro'));
    game.play(move, 'Splash', rolls);
    return game;
  };

  it("runs in the game's macros, a reserved list, a mod's macro and `turn.run`", () => {
    const rules = under(
      base((host) => {
        host.wrapCommand('dealDamage', (turn, run) => {
          turn.damage = 7;
          run();
        });
        host.registerEffectCommand('mine', { expandsTo: ['damageCalc', 'applyDamage'] });
        host.registerEffectCommand('byRun', (turn) => turn.run('dealDamage'));
        host.registerEffectCommand('byMacroRun', (turn) => turn.run('applyDamage'));
        for (const name of ['mine', 'byRun', 'byMacroRun']) addMove(host, name, [name], { power: 90 });
      }),
    );
    const moves = ['Pound', 'Ember', 'Double Kick', 'Seismic Toss', 'mine', 'byRun', 'byMacroRun'];
    expect(moves.map((move) => lost(play(rules, move).p2))).toEqual([7, 7, 14, 7, 7, 7, 7]);
  });

  it("runs where one of the game's commands runs it", () => {
    const rules = under(base((host) => host.wrapCommand('checkHit', (turn) => void (turn.missed = true))));
    expect(['Pound', 'Horn Drill'].map((move) => lost(play(rules, move).p2))).toEqual([0, 0]);
  });

  it('is given its operands, and a dependent mod wraps outside', () => {
    const told = [];
    const wrap = (id) => (host) =>
      host.wrapCommand('raiseStat', (_turn, run, ...operands) => {
        told.push([id, ...operands].join(' '));
        run();
      });
    const game = play(under(onTop(wrap('top')), base(wrap('base'))), 'Swords Dance');
    expect([told, game.p1.active.stages.attack]).toEqual([['top attack 2', 'base attack 2'], 2]);
  });

  it('can end the move in the middle of a macro', () => {
    const rules = under(base((host) => host.wrapCommand('typeEffect', (turn) => turn.end())));
    expect(lost(play(rules, 'Pound').p2)).toBe(0);
  });

  it('is blamed for running itself without end, and the step is undone', () => {
    const rules = under(base((host) => host.wrapCommand('critical', (turn) => turn.run('critical'))));
    expect(refusal(() => play(rules, 'Pound'))).toMatch(/Mod "base": command "critical" failed in Pound/);
  });
});

describe("a mod's trait", () => {
  const rules = rulesWith((host) => {
    host.registerMoveEffect('shout', ['plainHit'], { traits: ['sound'] });
    host.registerTrait('sound', 'Soundproof blocks it.');
    host.registerContent('move', { name: 'Shout', power: 40, effect: 'shout' });
    host.patchContent('move', 'Snore', { traits: ['sound'] });
    host.patchContent('move', 'Swift', { traits: ['sound'] });
    host.on('targeted', (_turn, _self, move) => move.traits.sound && 'block');
  });

  it('is true where a move or its effect lists it, beside the traits that they had', () => {
    const { move } = start(rules, mon('Mew'), mon('Mew')).battle.field.dex;
    expect(['Shout', 'Snore', 'Pound'].map((name) => move.get(name).traits.sound)).toEqual([true, true, false]);
    expect([move.get('Snore').traits.worksAsleep, rules.traits.get('sound')]).toEqual([true, 'Soundproof blocks it.']);
    expect(ofType(start(rules, mon('Mew', ['Swift']), mon('Mew')).play('Swift', 'Splash'), 'damage')).toEqual([]);
  });

  it.each([
    [(host) => host.registerTrait('crashes'), /^duplicate_claim/],
    [(host) => host.registerTrait('sound', 5), /doc of trait "sound" must be text/],
    [(host) => host.patchContent('move', 'Sing', { traits: ['sound'] }), /^invalid_content .*sound/],
    [(host) => host.registerMoveEffect('x', ['doTurn'], { traits: ['crash'] }), /no trait "crash".*"crashes"/],
  ])('%s is refused', (register, problem) => {
    expect(refusal(() => rulesWith(register))).toMatch(problem);
  });
});
