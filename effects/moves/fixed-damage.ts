import type { Gen2ModHost, Gen2Turn, Instruction } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';
import { isAboveQuarter } from '../story/ai/signs.js';

const MEASURES = ['power', 'level', 'halfHp', 'psywave'] as const;

function measure(turn: Gen2Turn, by: (typeof MEASURES)[number]): number {
  const { level } = turn.user;
  if (by === 'power') return turn.power;
  if (by === 'level') return level;
  if (by === 'halfHp') return Math.max(1, turn.target.hp >> 1);
  // At level 1 the cartridge would redraw for ever.
  return turn.range('psywave', 1, Math.max(1, level + (level >> 1) - 1));
}

const measureOf = (effect: number): (typeof MEASURES)[number] | undefined =>
  effect === 0x28
    ? 'halfHp'
    : effect === 0x29
      ? 'power'
      : effect === 0x57
        ? 'level'
        : effect === 0x58
          ? 'psywave'
          : undefined;

/** The damage of `turn.move`, if it has one of these effects. */
export function fixedDamageOf(turn: Gen2Turn): number | undefined {
  const by = measureOf(turn.move.effect);
  return by && measure(turn, by);
}

const fixed = (by: (typeof MEASURES)[number]): Instruction[] => [
  ...ANNOUNCE,
  ['fixedDamage', by],
  'checkHit',
  'checkImmunity',
  'failureText',
  'dealDamage',
  ...AFTER_HIT,
];

export function fixedDamage(host: Gen2ModHost): void {
  host.registerEffectCommand('fixedDamage', {
    doc: "Sets the damage to the move's power, the user's level, half the target's HP or Psywave's roll.",
    operands: [{ name: 'by', type: MEASURES }],
    run: (turn, by: (typeof MEASURES)[number]) => void (turn.damage = measure(turn, by)),
  });
  host.registerMoveEffect(0x28, fixed('halfHp'), { name: 'superFang' });
  host.registerMoveEffect(0x29, fixed('power'), { name: 'staticDamage' });
  host.registerMoveEffect(0x57, fixed('level'), { name: 'levelDamage' });
  host.registerMoveEffect(0x58, fixed('psywave'), { name: 'psywave' });
  host.registerScoring('superFang', ({ target }) => (isAboveQuarter(target) ? 0 : -1));
}
