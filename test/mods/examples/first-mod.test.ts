import { scenario } from 'gen2vm/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { exampleRules, lost, mon } from '../support.js';

const rules = await exampleRules('first-mod');

function strike(rolls) {
  const battle = scenario({ rules, p1: [mon('Voltling', ['Static Field'])], p2: [mon('Snorlax')] });
  battle.play('Static Field', 'Splash', rolls);
  return { dealt: lost(battle.p2), recoil: lost(battle.p1) };
}

it('doubles Static Field with luck, which its subscriber sees', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { dealt, recoil } = strike({ luck: false });
  expect([dealt, recoil]).toEqual([112, 28]);
  expect(strike({ luck: true }).dealt).toBe(2 * dealt);
  expect(warn.mock.calls).toEqual([['first-mod: a surge!', { damage: 2 * dealt }]]);
});

it('does nothing on a miss', () => expect(strike({ accuracy: false })).toEqual({ dealt: 0, recoil: 0 }));

it('patches only the fields that it names', () => {
  expect(rules.content.species.get('Pikachu').stats).toMatchObject({ speed: 110, attack: 55 });
  expect(rules.content.move.get('Tackle')).toMatchObject({ power: 40, accuracy: 100, pp: 35 });
  expect(['power', 'pp'].map((field) => rules.ownerOf('move', 'Tackle', field))).toEqual(['first-mod', 'gen2']);
});
