import fc from 'fast-check';
import { createRules, ModError } from 'gen2vm';
import { expect, it } from 'vitest';
import { mon, rulesWith } from './support.js';

const LABELS = ['first', 'second'];
const SCOPES = ['pokemon', 'active', 'side', 'field'];
const TURN_LIMIT = 12;
// prettier-ignore
const AWKWARD_MOVES = [
  'Substitute', 'Protect', 'Fly', 'Transform', 'Sleep Talk', 'Baton Pass', 'Destiny Bond', 'Mirror Move', 'Counter',
  'Spore', 'Encore', 'Disable', 'Pursuit', 'Roar', 'Spikes', 'Explosion', 'Mimic', 'Bide', 'Spite', 'Double Kick',
];

function operand({ type, min, max }) {
  if (Array.isArray(type)) return fc.constantFrom(...type);
  if (type === 'integer') return fc.integer({ min, max });
  return fc.constantFrom(...{ label: LABELS, condition: SCOPES, text: ['{user}'], boolean: [true, false] }[type]);
}

const instruction = fc.oneof(
  ...createRules().commands.map(({ name, operands = [] }) => fc.tuple(fc.constant(name), ...operands.map(operand))),
);
const list = fc
  .tuple(fc.array(instruction, { minLength: 1, maxLength: 8 }), fc.nat(8), fc.nat(8))
  .map(([steps, ...places]) =>
    LABELS.reduce((all, label, at) => all.toSpliced(places[at], 0, ['label', label]), steps),
  );
const awkward = fc.uniqueArray(fc.constantFrom(...AWKWARD_MOVES), { minLength: 2, maxLength: 2 });

function play([lists, power, moves, picks]) {
  const rules = rulesWith((host) => {
    for (const scope of SCOPES) host.registerCondition({ name: scope, scope, turns: 2 });
    ['One', 'Two'].forEach((name, at) => {
      host.registerMoveEffect(name, lists[at]);
      host.registerContent('move', { name, effect: name, power, accuracy: 90, chance: 50 });
    });
  });
  const teams = moves.map((others) => ['Mew', 'Gengar'].map((species) => mon(species, ['One', 'Two', ...others])));
  const battle = rules.createBattle({ teams, seed: picks.join(), turnLimit: TURN_LIMIT });
  for (const pick of picks) {
    if (battle.result) break;
    // Restoring checks every field's range, and how the fields fit together.
    const before = battle.save();
    const twin = rules.restoreBattle(before);
    const choices = [0, 1].map((side) => battle.choices(side)[(pick >> (8 * side)) % battle.choices(side).length]);
    try {
      battle.step(...choices);
    } catch (error) {
      if (!(error instanceof ModError && error.mod === 'alpha')) throw error;
      expect(battle.save()).toEqual(before);
      continue;
    }
    twin.step(...choices);
    expect(JSON.stringify(twin.save())).toBe(JSON.stringify(battle.save()));
  }
}

it('no list of built-in commands corrupts a battle, or fails with anything but a ModError that names its mod', () => {
  const picks = fc.array(fc.noBias(fc.nat(0xffff)), { minLength: 14, maxLength: 14 });
  const cases = fc.tuple(fc.tuple(list, list), fc.constantFrom(0, 1, 80, 255), fc.tuple(awkward, awkward), picks);
  fc.assert(fc.property(cases, play), { seed: 2, numRuns: 150 });
});
