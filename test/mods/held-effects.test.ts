import { createRules } from 'gen2vm';
import { describe, expect, it } from 'vitest';
import { ofType } from '../support/game.js';
import { mod, mon, refusal, rulesWith, start } from './support.js';

describe.each([true, false])('a held effect, compiled: %s', (compiled) => {
  const register = (host) => {
    const ring = (turn) => turn.say('ring');
    host.registerHeldEffect('alarm', { endOfTurn: ring }, { status: 'par' });
    host.registerHeldEffect('chime', { endOfTurn: ring });
    host.registerContent('item', { name: 'Alarm', held: 'alarm' });
    host.registerContent('item', { name: 'Chime', held: 'chime', holders: ['Snorlax'] });
    // Keeps the point due, so that it is the item's own test that holds it back.
    host.on('endOfTurn', () => {}, { while: 'reflect' });
  };
  const rules = createRules({ mods: [mod('alpha', register)], compiled });
  const rings = (events) => ofType(events, 'message').length;

  it('that waits for a status runs from when its holder gets it until it is cured', () => {
    const battle = start(rules, mon('Snorlax', ['Heal Bell', 'Reflect'], { item: 'Alarm' }), mon('Mew', ['Glare']));
    expect(rings(battle.play('Splash', 'Splash'))).toBe(0);
    expect(rings(battle.play('Splash', 'Glare', { accuracy: true, paralysis: false }))).toBe(1);
    expect(rings(battle.play('Reflect', 'Splash', { paralysis: false }))).toBe(1);
    expect(rings(battle.play('Heal Bell', 'Splash', { paralysis: false }))).toBe(0);
  });

  it("runs only for its item's holders, whoever comes to hold it", () => {
    const battle = start(rules, mon('Snorlax', ['Thief']), mon('Mew', ['Reflect'], { item: 'Chime' }));
    expect(rings(battle.play('Splash', 'Reflect'))).toBe(0);
    expect(rings(battle.play('Thief', 'Splash', { effectChance: true }))).toBe(1);
  });
});

it('a held effect that waits for an unknown status is refused', () => {
  expect(refusal(() => rulesWith((host) => host.registerHeldEffect('alarm', {}, { status: 'pra' })))).toMatch(
    /^invalid_declaration .*held effect "alarm" waits for no status "pra"/,
  );
});
