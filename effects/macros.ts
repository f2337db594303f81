import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { checkHit } from './core/accuracy.js';
import { critical, damageStats, formulaDamage, varied } from './core/damage.js';
import { checkFaint, criticalText, dealDamage, failureText, matchupText } from './core/hit.js';
import { typed } from './core/type-effect.js';
import { doTurn, usedMoveText } from './core/using-a-move.js';
import { kingsRock } from './items/charms.js';
import { buildRage } from './moves/rage.js';

function announce(turn: Gen2Turn): boolean {
  usedMoveText(turn);
  return doTurn(turn);
}

function damageCalc(turn: Gen2Turn): void {
  critical(turn);
  damageStats(turn);
  turn.damage = varied(turn, typed(turn, formulaDamage(turn)));
}

function aimAttack(turn: Gen2Turn): void {
  if (!announce(turn)) return;
  damageCalc(turn);
  checkHit(turn);
}

function applyDamage(turn: Gen2Turn): void {
  if (turn.missed) return failureText(turn);
  dealDamage(turn);
  criticalText(turn);
  matchupText(turn);
}

function afterHit(turn: Gen2Turn): void {
  if (turn.target.hp === 0) return checkFaint(turn);
  buildRage(turn);
  kingsRock(turn);
}

/** The runs of commands that most lists share. */
export function macros(host: Gen2ModHost): void {
  host.registerEffectCommand('announce', {
    doc: 'Names the move and pays its PP.',
    expandsTo: ['usedMoveText', 'doTurn'],
    shortcut: announce,
  });
  host.registerEffectCommand('damageCalc', {
    doc: 'The whole damage calculation.',
    expandsTo: ['critical', 'damageStats', 'damageFormula', 'typeEffect', 'damageVariation'],
    shortcut: damageCalc,
  });
  host.registerEffectCommand('aimAttack', {
    doc: 'All that an attack does before it lands.',
    expandsTo: ['announce', 'damageCalc', 'checkHit'],
    shortcut: aimAttack,
  });
  host.registerEffectCommand('applyDamage', {
    doc: 'Lands the hit, or reports the miss and ends the move.',
    expandsTo: ['failureText', 'dealDamage', 'criticalText', 'matchupText'],
    shortcut: applyDamage,
  });
  host.registerEffectCommand('afterHit', {
    doc: 'All that follows a plain hit.',
    expandsTo: ['checkFaint', 'buildRage', 'kingsRock'],
    shortcut: afterHit,
  });
}
