import type { Command, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { checkHit } from './core/accuracy.js';
import { critical, damageStats, formulaDamage, varied } from './core/damage.js';
import { checkFaint, clearMissDamage, criticalText, dealDamage, failureText, matchupText } from './core/hit.js';
import { effectChance } from './core/side-effects.js';
import { typed } from './core/type-effect.js';
import { doTurn, usedMoveText } from './core/using-a-move.js';
import { kingsRock } from './items/charms.js';
import { buildRage } from './moves/rage.js';

// Each function is the shortcut of the macro of its name. One that returns a flag says whether the move goes on.

function announce(turn: Gen2Turn): boolean {
  usedMoveText(turn);
  return doTurn(turn);
}

function finishDamage(turn: Gen2Turn): void {
  turn.damage = varied(turn, typed(turn, formulaDamage(turn)));
}

/** Called by name, these would be inlined and use up V8's allowance, leaving all their small helpers as calls. */
const DAMAGE_PARTS: readonly Command[] = [critical, damageStats, finishDamage];

function damageCalc(turn: Gen2Turn): void {
  for (let part = 0; part < DAMAGE_PARTS.length; part++) DAMAGE_PARTS[part]!(turn);
}

function aim(turn: Gen2Turn): void {
  if (announce(turn)) checkHit(turn);
}

function aimAttack(turn: Gen2Turn): boolean {
  if (!announce(turn)) return false;
  damageCalc(turn);
  checkHit(turn);
  return true;
}

function applyDamage(turn: Gen2Turn): boolean {
  if (turn.missed) {
    failureText(turn);
    return false;
  }
  dealDamage(turn);
  criticalText(turn);
  matchupText(turn);
  return true;
}

function settleHit(turn: Gen2Turn): boolean {
  if (turn.target.hp === 0) {
    checkFaint(turn);
    return false;
  }
  buildRage(turn);
  return true;
}

function afterHit(turn: Gen2Turn): void {
  if (settleHit(turn)) kingsRock(turn);
}

function landHit(turn: Gen2Turn): boolean {
  return applyDamage(turn) && settleHit(turn);
}

function landPlainHit(turn: Gen2Turn): void {
  if (landHit(turn)) kingsRock(turn);
}

function aimedHit(turn: Gen2Turn): void {
  damageCalc(turn);
  clearMissDamage(turn);
  landHit(turn);
}

function plainHit(turn: Gen2Turn): void {
  if (aimAttack(turn)) landPlainHit(turn);
}

function sideEffectHit(turn: Gen2Turn): void {
  if (!aimAttack(turn)) return;
  effectChance(turn);
  landHit(turn);
}

/** The runs of commands that most lists share. */
export function macros(host: Gen2ModHost): void {
  const macro = (name: string, shortcut: Command, expandsTo: string[], doc: string): void =>
    host.registerEffectCommand(name, { doc, expandsTo, shortcut });

  macro('announce', announce, ['usedMoveText', 'doTurn'], 'Names the move and pays its PP.');
  macro('aim', aim, ['announce', 'checkHit'], 'How a status move that can miss begins.');
  macro(
    'damageCalc',
    damageCalc,
    ['critical', 'damageStats', 'damageFormula', 'typeEffect', 'damageVariation'],
    'The whole damage calculation.',
  );
  macro('aimAttack', aimAttack, ['announce', 'damageCalc', 'checkHit'], 'All that an attack does before it lands.');
  macro(
    'applyDamage',
    applyDamage,
    ['failureText', 'dealDamage', 'criticalText', 'matchupText'],
    'Lands the hit, or reports the miss and ends the move.',
  );
  macro('afterHit', afterHit, ['checkFaint', 'buildRage', 'kingsRock'], 'All that follows a plain hit.');
  macro(
    'landHit',
    landHit,
    ['applyDamage', 'checkFaint', 'buildRage'],
    'Lands a hit, and goes on if the target stands.',
  );
  macro('landPlainHit', landPlainHit, ['applyDamage', 'afterHit'], 'Lands a hit that has no side effect.');
  macro(
    'aimedHit',
    aimedHit,
    ['damageCalc', 'clearMissDamage', 'landHit'],
    'One hit of a move that has been aimed already.',
  );
  macro('plainHit', plainHit, ['aimAttack', 'landPlainHit'], 'The whole of a plain attack.');
  macro(
    'sideEffectHit',
    sideEffectHit,
    ['aimAttack', 'effectChance', 'landHit'],
    'An attack up to its side effect, which goes after this.',
  );
}
