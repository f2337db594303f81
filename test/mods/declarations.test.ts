import { FORCED } from 'gen2vm';
import { describe, expect, it } from 'vitest';
import { movesUsed, ofType } from '../support/game.js';
import { addMove, dataRules, lost, mon, refusal, rulesWith, start } from './support.js';

/** A battle in which p1 has just used Mark, which starts the condition on itself. */
function marked(definition, foe = 'Splash') {
  const rules = rulesWith((host) => {
    host.registerCondition({ name: 'mark', scope: 'active', ...definition });
    addMove(host, 'Mark', [['setFlag', 'mark', 'user']]);
  });
  const game = start(rules, [mon('Jolteon', ['Mark']), mon('Ditto')], [mon('Snorlax', ['Pound']), mon('Ditto')]);
  game.play('Mark', foe);
  return game;
}

describe('a condition', () => {
  it.each([
    ['afterDamage', 'Pound', 0],
    ['afterDamage', 'Splash', 1],
    ['afterMove', 'Splash', 0],
    ['endOfTurn', 'Splash', 0],
  ])('that endsAt %s, after a %s, is %i', (point, move, value) => {
    const game = marked({ endsAt: [point] }, move);
    expect([game.p1.active.mods.mark, ofType(game.events, 'conditionEnd').length]).toEqual([value, 1 - value]);
  });

  it('that endsSilently has no event for it', () => {
    const game = marked({ endsAt: ['endOfTurn'], endsSilently: true });
    expect([game.p1.active.mods.mark, ofType(game.events, 'conditionEnd')]).toEqual([0, []]);
  });

  it('runs its own hook at the point at which it ends', () => {
    const hooks = { endOfTurn: (turn, self) => void turn.hurt(self, 5, 'mark') };
    const game = marked({ endsAt: ['endOfTurn'], hooks });
    expect([game.p1.active.mods.mark, lost(game.p1)]).toEqual([0, 5]);
  });

  it('that locksIn repeats the move until its turns are over', () => {
    const game = marked({ locksIn: true, traps: 'self', turns: 2 });
    expect(game.battle.choices(0)).toEqual([FORCED]);
    expect(movesUsed(game.play('forced', 'Splash'))).toEqual(['Mark', 'Splash']);
    expect(game.battle.choices(0)).toEqual([0, 1, 5]);
  });

  it.each([
    ['self', [0, 1], [0, 1, 5]],
    ['foe', [0, 1, 5], [0, 1]],
  ])('that traps %s', (traps, own, foes) => {
    const { battle } = marked({ traps });
    expect([battle.choices(0), battle.choices(1)]).toEqual([own, foes]);
  });

  it.each([
    [{}, { mark: 1 }, { mark: 1 }],
    [{ visibleTo: 'owner' }, { mark: 1 }, {}],
    [{ visibleTo: 'nobody' }, {}, {}],
    [{ turns: 4 }, { mark: 1 }, { mark: 1 }],
    [{ turns: 4, showsCount: true, shownAs: 'brand' }, { brand: 3 }, { brand: 3 }],
  ])('declared %j is observed', (definition, byOwner, byFoe) => {
    const game = marked(definition);
    expect(game.battle.observe(0).own.active.conditions).toEqual(byOwner);
    expect(game.battle.observe(1).foe.active.conditions).toEqual(byFoe);
    expect(ofType(game.events, 'conditionStart')[0].condition).toBe(definition.shownAs ?? 'mark');
  });

  it.each([
    [{}, 0],
    [{ lasting: true }, 1],
  ])('declared %j is %i after a switch', (definition, value) => {
    const game = marked(definition);
    game.play('switch 2', 'Splash');
    expect(game.p1.active.mods.mark).toBe(value);
  });

  it.each([
    [-50, ['mark', 'Leftovers']],
    [100, ['Leftovers', 'mark']],
  ])('with a timerOrder of %i expires in its place', (timerOrder, causes) => {
    const rules = rulesWith((host) => {
      const expired = (turn, self) => void turn.heal(self, 1, 'mark');
      host.registerCondition({ name: 'mark', scope: 'active', turns: 1, timerOrder, expired });
    });
    const game = start(rules, mon('Mew', [], { item: 'Leftovers' }), mon('Ditto'), ({ sides }) => {
      sides[0].party[0].hp = sides[0].active.mods.mark = 1;
    });
    expect(ofType(game.play('Splash', 'Splash'), 'heal').map(({ cause }) => cause)).toEqual(causes);
  });
});

describe('a field', () => {
  /** A battle in which p1 has just set the field. */
  function holding(definition, valueOf, more = () => {}) {
    const rules = rulesWith((host) => {
      const field = host.declareField({ name: 'kept', scope: 'active', ...definition });
      host.registerEffectCommand('keep', (turn) => field.set(turn.user, valueOf(turn)));
      addMove(host, 'Keep', ['keep']);
      more(host, field);
    });
    const game = start(rules, mon('Jolteon', ['Keep']), mon('Snorlax'));
    game.play('Keep', 'Splash', definition.holds === 'secretTurns' ? { secret: 5 } : {});
    return game;
  }

  it.each([
    [{ holds: 'flag' }, () => 1, 1],
    [{ min: -9, max: 9 }, () => -9, -9],
    [{ holds: 'move' }, (turn) => turn.dex.move.get('Surf').number, 57],
    [{ holds: ['', 'sword', 'shield'] }, () => 2, 2],
    [{ holds: 'secretTurns' }, (turn) => turn.secretTurns('secret', 2, 9), 5],
  ])('declared %j keeps its value through a save', (definition, valueOf, shown) => {
    const game = holding(definition, valueOf);
    expect(game.p1.active.mods.kept).toBe(shown);
    const restored = game.rules.restoreBattle(JSON.parse(JSON.stringify(game.battle.save())));
    expect(restored.save()).toEqual(game.battle.save());
  });

  it.each([
    [{ holds: 'flag' }, 2],
    [{ max: 3 }, 4],
    [{}, -1],
    [{ holds: 'move' }, 9000],
    [{ holds: ['', 'sword'] }, 2],
    [{ holds: ['', 'sword'] }, 'sword'],
  ])('declared %j refuses %j', (definition, value) => {
    expect(refusal(() => holding(definition, () => value))).toMatch(/^invalid_value .*kept must be/);
  });

  it('of words is waited for with `is`', () => {
    const hurtAs = (word) => (host) =>
      host.on('endOfTurn', (turn, self) => void turn.hurt(self, 5, word), { while: 'kept', is: [word] });
    const losses = ['sword', 'shield'].map((word) =>
      holding({ holds: ['', 'sword', 'shield'] }, () => 2, hurtAs(word)),
    );
    expect(losses.map(({ p1 }) => lost(p1))).toEqual([0, 5]);
  });

  it('of secret turns is drawn afresh in a fork', () => {
    const { battle } = holding({ holds: 'secretTurns' }, (turn) => turn.secretTurns('secret', 2, 9));
    const drawn = Array.from({ length: 60 }, (_, seed) => battle.fork(1, seed).snapshot().sides[0].active.mods.kept);
    expect([...new Set(drawn)].sort()).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it('that followsChoice is forgotten by a fork while the choice is a secret', () => {
    const rules = rulesWith((host) => {
      const focus = host.declareField({ name: 'focus', scope: 'active', holds: 'flag', followsChoice: true });
      host.on('select', (_turn, self, move) => void (move.name === 'Pound' && focus.set(self, 1)));
    });
    const game = start(rules, [mon('Jolteon', ['Baton Pass']), mon('Ditto')], mon('Snorlax', ['Pound']));
    game.play('Baton Pass', 'Pound');
    const forks = Array.from({ length: 20 }, (_, seed) => game.battle.fork(0, seed).snapshot().sides[1].active);
    expect(new Set(forks.map(({ selectedMove, mods }) => `${selectedMove} ${mods.focus}`))).toEqual(
      new Set(['Pound 1', 'Splash 0']),
    );
  });
});

it.each([
  [{ endsAt: ['damage'] }, /no notice "damage"/],
  [{ endsAt: 'endOfTurn' }, /endsAt of "mark" must be a list/],
  [{ locksIn: 'yes' }, /locksIn of "mark" must be true or false/],
  [{ traps: true }, /no value of traps "true".*self, foe/],
  [{ visibleTo: 'foe' }, /no value of visibleTo "foe"/],
  [{ holds: 'text' }, /no kind of value "text"/],
  [{ holds: ['only'] }, /number of words/],
  [{ holds: ['', 'a', 'a'] }, /words that "mark" holds/],
  [{ holds: ['', 1] }, /words that "mark" holds/],
  [{ holds: 'flag', turns: 3 }, /"mark" cannot count its turns/],
  [{ holds: 'move', turns: 3 }, /"mark" cannot count its turns/],
  [{ holds: 'count', max: 2, turns: 3 }, /"mark" cannot count its turns/],
  [{ holds: 'flag', max: 3 }, /"mark" needs to hold a count for/],
  [{ min: 1 }, /min of "mark"/],
  [{ scope: 'side', batonPass: true }, /needs the scope "active" for batonPass/],
  [{ scope: 'field', lasting: true }, /needs the scope "active" for lasting/],
  [{ shownAs: 'two words' }, /cannot name a condition/],
  [{ shownWhile: 'nothing' }, /nothing/],
  [{ turns: 2, timerOrder: 'last' }, /order.* must be a whole number/],
  [{ order: { damage: 1 }, hooks: { stat() {} } }, /no option of the order of "mark" called "damage"/],
  [{ name: 'weather' }, /already a field or condition of the game/],
])('a condition declared %j is refused', (definition, problem) => {
  const register = (host) => host.registerCondition({ name: 'mark', scope: 'active', ...definition });
  expect(refusal(() => rulesWith(register))).toMatch(problem);
});

describe('a mod that is data alone', () => {
  const moveOf = (name, list, fields) => ({
    effects: [{ name, list }],
    content: { move: [{ name, effect: name, ...fields }] },
  });

  it("tests and clears one of the game's conditions", async () => {
    const list = [
      'announce',
      ['skipUnless', 'leechSeed', 'target', 'none'],
      ['clearFlag', 'leechSeed', 'target'],
      ['hurtFraction', 'target', 4],
      'endMove',
      ['label', 'none'],
      'fail',
    ];
    const game = start(await dataRules(moveOf('Harvest', list)), mon('Mew', ['Harvest', 'Leech Seed']), mon('Snorlax'));
    expect(ofType(game.play('Harvest', 'Splash'), 'fail')).toHaveLength(1);
    game.play('Leech Seed', 'Splash');
    expect(ofType(game.play('Harvest', 'Splash'), 'damage')).toMatchObject([{ amount: 130, cause: 'Harvest' }]);
    expect(game.p2.active.leechSeed).toBe(false);
  });

  it("gives a flag a declaration's options", async () => {
    const flags = [{ name: 'rooted', scope: 'active', traps: 'self', endsAt: ['afterDamage'], visibleTo: 'owner' }];
    const rules = await dataRules({ flags, ...moveOf('Root', ['announce', ['setFlag', 'rooted', 'user']]) });
    const game = start(rules, [mon('Mew', ['Root']), mon('Ditto')], mon('Snorlax', ['Pound']));
    game.play('Root', 'Splash');
    expect([game.battle.choices(0), game.battle.observe(1).foe.active.conditions]).toEqual([[0, 1], {}]);
    game.play('Splash', 'Pound');
    expect(game.battle.choices(0)).toEqual([0, 1, 5]);
  });

  it('adds a status, a weather and a trait, words them, and removes a hook', async () => {
    const rules = await dataRules({
      traits: { sound: 'It is heard.' },
      statuses: [{ name: 'brittle', lowers: { stat: 'defense', divisor: 2 }, immuneTypes: ['Steel'] }],
      weathers: [{ name: 'fog' }],
      removeHooks: ['brn.afterAction'],
      portrayals: { brittle: { inflicted: { text: '{who} turns brittle.' } } },
      ...moveOf('Shriek', ['aim', ['induce', 'brittle'], ['startWeather', 'fog']], { traits: ['sound'] }),
    });
    const game = start(rules, mon('Mew', ['Shriek']), mon('Mew'), ({ sides }) => (sides[0].party[0].status = 'brn'));
    game.play('Shriek', 'Splash');
    expect([game.p2.active.stats.defense, game.snapshot().weather, lost(game.p1)]).toEqual([149, 'fog', 0]);
    expect(game.narration).toContain('turns brittle.');
  });

  it.each([
    [{ flags: [{ name: 'a', scope: 'active', endsAt: ['endofturn'] }] }, /flags\.0\.endsAt\.0: .*"endOfTurn"/],
    [{ statuses: [{ name: 'a', hooks: {} }] }, /statuses\.0\.hooks: There is no such field/],
    [{ removeHooks: ['burn.afterAction'] }, /Did you mean "brn.afterAction"/],
    [{ portrayals: { a: { colour: 'red' } } }, /portrayals\.a\.colour: Expected a colour/],
  ])('refuses %j', async (data, problem) => {
    await expect(dataRules(data)).rejects.toThrow(problem);
  });
});
