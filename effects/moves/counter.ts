import type { Category, Gen2ModHost, Gen2Turn, Instruction } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';

/** It goes by the foe's last move as listed, so Hidden Power counts as physical unless a mod gives it a category. */
function canCounter(turn: Gen2Turn, category: Category): boolean {
  const last = turn.target.lastSeenMove;
  if (!last || last.effect === turn.move.effect) return false;
  turn.run('checkImmunity');
  return !turn.userMovesFirst && last.power > 0 && last.category === category && turn.damage > 0;
}

function returnDamage(turn: Gen2Turn, category: Category): void {
  turn.missed = !canCounter(turn, category) || !turn.reachesTarget();
  if (!turn.missed) turn.damage *= 2;
}

const countering = (category: Category): Instruction[] => [
  ...ANNOUNCE,
  ['counter', category],
  'failureText',
  'dealDamage',
  ...AFTER_HIT,
];

export function counter(host: Gen2ModHost): void {
  host.registerEffectCommand('counter', {
    doc: "Doubles the damage of the foe's move this turn, or misses if it was not of this category.",
    operands: [{ name: 'category', type: ['physical', 'special'] }],
    run: returnDamage,
  });
  host.registerMoveEffect(0x59, countering('physical'), { name: 'counter', priority: -1 });
  host.registerMoveEffect(0x90, countering('special'), { name: 'mirrorCoat', priority: -1 });
}
