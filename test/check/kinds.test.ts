import { checkedScenario, checkMod } from 'gen2vm/testing';
import { describe, expect, test } from 'vitest';
import { abilityMod, choiceItem, itemMod, statusMod } from '../fixtures/faulty-mods/support.js';
import { paste } from './support.js';

const runs = 200;
const snorlax = (moves, more = {}) => ({ species: 'Snorlax', moves, ...more });

test("a hook that tests for an ability, a member's property or a mod's status is no leak", () => {
  const mod = abilityMod('tests-for-itself', (host) => {
    host.registerStatus({ name: 'chill' });
    host.registerContent('property', { name: 'fierce', on: 'member', type: 'boolean', default: false });
    for (let number = 1; number <= 251; number++) host.patchContent('species', number, { abilities: ['Test Ability'] });
    const isStrong = (self) => self.ability || self.status === 'chill' || self.profile.member.properties.fierce;
    host.on('damage', (_turn, self, damage) => (isStrong(self) ? damage * 2 : damage));
    return {};
  });
  expect(checkMod(mod, { runs }).findings).toEqual([]);
});

test('a leak is found though every species has an ability', () => {
  const mod = abilityMod('forgets-to-test', (host) => {
    for (let number = 1; number <= 251; number++) host.patchContent('species', number, { abilities: ['Test Ability'] });
    host.on('damage', (_turn, _self, damage) => damage * 2);
    return {};
  });
  expect(checkMod(mod, { runs }).findings).toMatchObject([{ kind: 'leak' }]);
});

test('what never ran takes in every kind of hook, and what play never starts', () => {
  const register = (host) => {
    host.registerStatus({ name: 'chill', hooks: { endOfTurn() {} } });
    host.registerWeather({ name: 'fog', hooks: { accuracy() {} } });
    host.registerTrait('sound');
    host.registerTrait('bite');
    host.patchContent('move', 'Bite', { traits: ['bite'] });
    host.registerAbility({ name: 'Idle', hooks: { entering() {} } });
    host.declareField({ name: 'unset', scope: 'active', hooks: { entering() {}, leaving() {} } });
    host.registerEffectCommand('unlisted', () => {});
    host.wrapCommand('unlisted', (_turn, run) => run());
    host.removeHook('unset.leaving');
    host.removeHook('brn.afterAction');
  };
  expect(checkMod({ id: 'idle', register }, { runs }).neverRan).toEqual({
    commands: ['command "unlisted"', 'the wrapper of command "unlisted"'],
    effects: ['status "chill"', 'weather "fog"', 'trait "sound"'],
    hooks: ['hook "entering" of "unset"', 'hook "leaving" of "unset"', 'the removal of hook "leaving" of "unset"'],
  });
});

test('a hook that fails before there is a battle is shrunk and printed too', () => {
  const mod = abilityMod('halved-hp', { maxHp: (_member, hp) => hp / 2 });
  const [finding] = checkMod(mod, { runs }).findings;
  expect(finding.teams.flat()).toHaveLength(2);
  expect(paste(finding, { mod })).toThrow(/hook "maxHp" of "Test Ability" failed/);
});

describe('no finding', () => {
  const burned = (draft) => void (draft.sides[0].party[0].status = 'brn');

  test('for Rest over a burn, though a mod wraps it', () => {
    const mod = { id: 'wrapper', register: (host) => host.wrapCommand('heal', (_turn, run) => run()) };
    const game = checkedScenario({ mod, p1: [snorlax(['Rest'])], p2: [snorlax(['Splash'])], position: burned });
    game.play('Rest', 'Splash');
    game.play('Rest', 'Splash');
    expect(game.p1.status).toBe('slp');
  });

  test('for a status that turns itself into another', () => {
    const mod = statusMod('worsens', () => ({ hooks: { endOfTurn: (turn, self) => turn.setStatus(self, 'frz') } }));
    const game = checkedScenario({ mod, p1: [snorlax(['Splash'])], p2: [snorlax(['Test Move'])] });
    game.play('Splash', 'Test Move');
    expect(game.p1.status).toBe('frz');
  });

  test("for the game's own stage change after a hook has knocked out the user", () => {
    const mod = abilityMod('rough-skin', (host) => {
      host.wrapCommand('raiseStat', (_turn, run) => run());
      return { afterDamage: (turn, { foe }) => turn.hurt(foe, foe.maxHp, 'roughSkin') };
    });
    const p2 = [snorlax(['Splash'], { ability: 'Test Ability' })];
    const game = checkedScenario({ mod, p1: [snorlax(['Metal Claw'])], p2 });
    expect(game.play('Metal Claw', 'Splash', { effectChance: true })).toContainEqual(
      expect.objectContaining({ type: 'stage', side: 0 }),
    );
  });

  test('for a lock that an item leaves as it is used up', () => {
    const mod = itemMod('sticky-berry', (host) => {
      const stuck = host.registerCondition({ name: 'stuck', scope: 'active', traps: 'self' });
      return { endOfTurn: (turn, self) => stuck.start(turn, self) && turn.useItem(self, 'consumed') };
    });
    const p1 = [snorlax(['Splash'], { item: 'Test Item' }), snorlax(['Splash'])];
    const game = checkedScenario({ mod, p1, p2: [snorlax(['Splash'])] });
    game.play('Splash', 'Splash');
    expect(game.battle.choices(0)).toHaveLength(1);
  });
});

test('a lock that sleeps while its item is away is a finding once the item is stolen back', () => {
  const mod = choiceItem('old-lock', (_host, allowMove) => ({ allowMove }));
  const p1 = [snorlax(['Splash', 'Thief'], { item: 'Test Item' })];
  const game = checkedScenario({ mod, p1, p2: [{ species: 'Slowpoke', moves: ['Thief', 'Splash'] }] });
  game.play('Splash', 'Thief');
  expect(() => game.play('Thief', 'Splash')).toThrow(expect.objectContaining({ code: 'stale_lock' }));
});
