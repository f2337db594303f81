import { createRules } from 'gen2vm';
import { scenario } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { addMove, lost, mod, mon, refusal, rulesWith } from './support.js';

const HIT = ['usedMoveText', 'doTurn', 'damageCalc', 'checkHit', 'applyDamage', 'checkFaint'];
const nothing = () => {};
const effectNamed = (rules, wanted) => rules.effects.find(({ name }) => name === wanted);

describe('effects', () => {
  it('runs a list at a free byte, and a miss deals neither damage nor recoil', () => {
    const rules = rulesWith((host) => {
      host.registerMoveEffect(0xf0, [...HIT.slice(0, -1), 'recoil', 'checkFaint', 'endMove']);
      host.registerContent('move', { number: 256, name: 'Static Field', power: 95, accuracy: 90, effect: 0xf0 });
    });
    const battle = scenario({ rules, p1: [mon('Pikachu', ['Static Field'])], p2: [mon('Snorlax')] });
    expect(battle.play('Static Field', 'Splash', { accuracy: false })).toContainEqual({
      type: 'fail',
      side: 0,
      reason: 'missed',
    });
    expect([lost(battle.p1), lost(battle.p2)]).toEqual([0, 0]);
    battle.play('Static Field', 'Splash');
    expect(lost(battle.p2)).toBeGreaterThan(20);
    expect(lost(battle.p1)).toBe(lost(battle.p2) >> 2);
  });

  it("replaces the list of one of the game's bytes, and keeps its traits and its twins", () => {
    const rules = rulesWith((host) => host.registerMoveEffect(0x11, ['usedMoveText', ['say', 'Replaced']]));
    expect(effectNamed(rules, 'alwaysHit')).toMatchObject({ mod: 'alpha', traits: ['alwaysHits'] });
    const battle = scenario({ rules, p1: [mon('Mew', ['Swift'])], p2: [mon('Snorlax', ['Pound'])] });
    expect(battle.play('Swift', 'Pound')).toContainEqual({ type: 'message', text: 'Replaced' });
    expect(lost(battle.p2)).toBe(0);
    expect(lost(battle.p1)).toBeGreaterThan(0);
  });

  it('lets a move use a reserved byte', () => {
    const rules = rulesWith((host) => host.registerContent('move', { name: 'Dual Chop', power: 40, effect: 0x2c }));
    const battle = scenario({ rules, p1: [mon('Mew', ['Dual Chop'])], p2: [mon('Snorlax')] });
    expect(battle.play('Dual Chop', 'Splash')).toContainEqual({ type: 'hits', side: 1, count: 2 });
  });

  it('assigns bytes, numbers and the fingerprint alike in any order of loading', () => {
    const zeta = mod('a', (host) => addMove(host, 'Zeta', ['haze']));
    const beta = mod('b', (host) => addMove(host, 'Beta', ['haze']));
    const fixed = mod('c', (host) => {
      host.registerMoveEffect(157, HIT);
      host.registerContent('move', { number: 256, name: 'Fixed', effect: 157 });
    });
    const [one, other] = [
      [zeta, beta, fixed],
      [fixed, beta, zeta],
    ].map((mods) => createRules({ mods }));
    expect(one.content.move.all.slice(-3).map(({ name, number, effect }) => [name, number, effect])).toEqual([
      ['Fixed', 256, 157],
      ['Beta', 257, 158],
      ['Zeta', 258, 159],
    ]);
    expect(other.content.move.all).toEqual(one.content.move.all);
    expect(other.fingerprint).toBe(one.fingerprint);
  });
});

describe('refusals', () => {
  const list =
    (...instructions) =>
    (host) =>
      host.registerMoveEffect('mine', instructions);

  it.each([0x07, 0x1d, 0x28, 0x29, 0x2c, 0x4d, 0x57, 0x58, 0x75, 0x84, 0x85, 0x86])('byte %i is reserved', (byte) => {
    expect(refusal(() => rulesWith((host) => host.registerMoveEffect(byte, HIT)))).toMatch(
      /^reserved_effect Mod "alpha": effect byte 0x\w\w \(\w+\) is reserved/,
    );
  });

  // prettier-ignore
  it.each([
    ['reserved_effect', '(rollout) is reserved', (host) => host.registerMoveEffect('rollout', HIT)],
    ['reserved_command', '"checkHit" is a built-in command', (host) => host.registerEffectCommand('checkHit', nothing)],
    ['unknown_command', 'no command "damgeCalc". Did you mean "damageCalc"', list('damgeCalc')],
    ['invalid_operands', 'not ["attack"]', list(['raiseStat', 'attack'])],
    ['invalid_operands', 'stat (one of attack, defense', list(['raiseStat', 'luck', 1])],
    ['invalid_operands', 'a whole number from 1 to 12', list(['raiseStat', 'attack', 1.5])],
    ['invalid_operands', '"doTurn" takes no operands', list(['doTurn', 1])],
    ['invalid_operands', '"damageCalc" takes no operands', list(['damageCalc', 1])],
    ['invalid_operands', 'text of up to 500 characters', list(['say', 'x'.repeat(501)])],
    ['invalid_operands', 'no condition "charged"', list(['setFlag', 'charged', 'user'])],
    ['invalid_effect', 'is empty', list()],
    ['invalid_effect', 'at most 200', list(...Array(201).fill('haze'))],
    ['invalid_effect', 'neither a command', list(7)],
    ['invalid_effect', 'from 0 to 255, not 256', (host) => host.registerMoveEffect(256, HIT)],
    ['invalid_effect', 'from 0 to 255, not -1', (host) => host.registerMoveEffect(-1, HIT)],
    ['invalid_effect', '"skipTo" has no target. Add ["label", "out"]', list(['skipTo', 'out'])],
    ['invalid_effect', '"repeatHit" has no target', list(['repeatHit', 'twice', 'hit'])],
    ['invalid_effect', 'label "a" stands twice', list(['label', 'a'], ['label', 'a'])],
    ['invalid_effect', 'no byte is left', (host) => { for (let n = 0; n < 100; n++) host.registerMoveEffect(`e${n}`, HIT); }],
    ['duplicate_claim', 'registers effect "mine" twice', (host) => [HIT, HIT].forEach((hit) => list(...hit)(host))],
    ['duplicate_claim', '"reflect" is already a field', (host) => host.declareField({ name: 'reflect', scope: 'side' })],
    ['invalid_declaration', 'Did you mean "endOfTurn"', (host) => host.on('endofturn', nothing)],
    ['invalid_declaration', 'Did you mean "reflect"', (host) => host.on('endOfTurn', nothing, { while: 'reflct' })],
    ['invalid_declaration', 'Did you mean "turns"', (host) => host.registerCondition({ name: 'a', scope: 'side', turn: 5 })],
    ['invalid_declaration', 'scope "active" for batonPass', (host) => host.declareField({ name: 'a', scope: 'side', batonPass: true })],
    ['invalid_declaration', 'Did you mean "alwaysHits"', (host) => host.registerMoveEffect('a', HIT, { traits: ['alwaysHit'] })],
    ['invalid_declaration', 'must not be async', async () => {}],
    ['unknown_name', 'Did you mean "statWrap"', (host) => host.setQuirk('statwrap', false)],
    ['invalid_content', 'field powr', (host) => host.registerContent('move', { name: 'A', powr: 1 })],
    ['invalid_content', 'no move effect "missing"', (host) => host.registerContent('move', { name: 'A', effect: 'missing' })],
    ['threw', 'register threw: oops', () => { throw new Error('oops'); }],
  ])('%s: %s', (code, words, register) => {
    const said = refusal(() => rulesWith(register));
    expect(said).toMatch(new RegExp(`^${code} Mod "alpha": `));
    expect(said).toContain(words);
  });

  it('closes the host when register returns', () => {
    let kept;
    rulesWith((host) => (kept = host));
    expect(refusal(() => kept.on('endOfTurn', nothing))).toContain('on was called after register had returned');
  });

  it('refuses macros that expand for ever', () => {
    const base = mod('base', (host) => {
      host.registerEffectCommand('inner', nothing);
      host.registerEffectCommand('outer', { expandsTo: ['inner'] });
      host.registerMoveEffect('mine', ['outer']);
    });
    const over = mod('over', (host) => host.registerEffectCommand('inner', { expandsTo: ['outer'] }), {
      dependencies: { base: '*' },
    });
    expect(refusal(() => createRules({ mods: [base, over] }))).toMatch(/^invalid_effect .* its macros expand to over/);
  });

  it('keeps nothing of a mod that failed', () => {
    const half = (host) => {
      addMove(host, 'Half', ['haze']);
      host.patchContent('move', 'Surf', { power: 1 });
      host.setQuirk('statWrap', false);
      host.registerMoveEffect(0x07, HIT);
    };
    expect(refusal(() => rulesWith(half))).toMatch(/^reserved_effect/);
    const { content, effects, quirks } = createRules();
    expect([content.move.find('Half'), content.move.get('Surf').power, effects.length, quirks.statWrap]).toEqual([
      undefined,
      95,
      157,
      true,
    ]);
  });
});

describe.each([
  ['effect byte 0xF0', (host) => host.registerMoveEffect(0xf0, HIT)],
  ['effect byte 0x00', (host) => host.registerMoveEffect('normalHit', HIT)],
  ['effect "shared"', (host) => host.registerMoveEffect('shared', HIT)],
  ['command "shared"', (host) => host.registerEffectCommand('shared', nothing)],
  ['held effect "shared"', (host) => host.registerHeldEffect('shared', {})],
  ['move "Shared"', (host) => host.registerContent('move', { name: 'Shared' })],
  ['move 300', (host) => host.registerContent('move', { name: host.id, number: 300 })],
  ['field power of move "Surf"', (host) => host.patchContent('move', 'Surf', { power: 90 })],
  ['quirk "statWrap"', (host) => host.setQuirk('statWrap', host.id === 'beta')],
])('two mods that claim %s', (subject, register) => {
  it('are both named', () => {
    expect(refusal(() => createRules({ mods: [mod('beta', register), mod('alpha', register)] }))).toContain(
      `duplicate_claim Mod "beta": ${subject} is already claimed by mod "alpha"`,
    );
  });

  it('load when one depends on the other', () => {
    const mods = [mod('alpha', register, { dependencies: { beta: '*' } }), mod('beta', register)];
    expect(createRules({ mods }).mods.map(({ id }) => id)).toEqual(['beta', 'alpha']);
  });
});

describe('dependencies', () => {
  const needing = (id, dependencies, version = '1.2.0') => mod(id, nothing, { dependencies, version });

  it.each([
    [[needing('a', { b: '^1.0.0' })], 'missing_dependency Mod "a": it needs mod "b" ^1.0.0, which is not loaded.'],
    [
      [needing('a', { b: '^2.0.0' }), needing('b', {})],
      'missing_dependency Mod "a": it needs mod "b" ^2.0.0, but has 1.2.0.',
    ],
    [
      [needing('a', { b: '*' }), needing('b', { a: '*' })],
      'cyclic_dependency Mod "a": its dependencies form a cycle: a → b → a.',
    ],
    [[needing('a', {}), needing('a', {})], 'duplicate_claim Mod "a": two mods have this id. Load only one of them.'],
  ])('refusal %#', (mods, said) => expect(refusal(() => createRules({ mods }))).toBe(said));
});
