import type { Category, Gen2ModHost, Gen2Turn, Instruction, Move, Scoring } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';
import { countShown } from '../story/ai/memory.js';
import { maybe } from '../story/ai/signs.js';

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

function scoreCountering(category: Category): Scoring {
  const isReturned = (move: Move): boolean => move.power > 0 && move.category === category;
  return (turn) => {
    const shown = countShown(turn, isReturned);
    const last = turn.target.lastSeenMove;
    if (shown === 0) return -1;
    return shown >= 3 || (last && isReturned(last)) ? maybe(turn, 156, 1) : 0;
  };
}

export function counter(host: Gen2ModHost): void {
  host.registerEffectCommand('counter', {
    doc: "Doubles the damage of the foe's move this turn, or misses if it was not of this category.",
    operands: [{ name: 'category', type: ['physical', 'special'] }],
    run: returnDamage,
  });
  host.registerMoveEffect(0x59, countering('physical'), { name: 'counter', priority: -1 });
  host.registerMoveEffect(0x90, countering('special'), { name: 'mirrorCoat', priority: -1 });
  host.registerScoring('counter', scoreCountering('physical'));
  host.registerScoring('mirrorCoat', scoreCountering('special'));
}
