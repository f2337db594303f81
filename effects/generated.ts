// Written by `npm run generate`. Edit the declarations, not this file.

import type { Command, Gen2Turn } from 'gen2vm';
import { checkHit } from './core/accuracy.js';
import { critical, damageFormula, damageStats, damageVariation } from './core/damage.js';
import { checkFaint, clearMissDamage, criticalText, dealDamage, failureText, matchupText } from './core/hit.js';
import { effectChance } from './core/side-effects.js';
import { typeEffect } from './core/type-effect.js';
import { doTurn, usedMoveText } from './core/using-a-move.js';
import { kingsRock } from './items/charms.js';
import { buildRage } from './moves/rage.js';

function announceMacro(turn: Gen2Turn): void {
  const { place } = turn;
  usedMoveText(turn);
  if (turn.place !== place) return;
  doTurn(turn);
}

function aimMacro(turn: Gen2Turn): void {
  const { place } = turn;
  announceMacro(turn);
  if (turn.place !== place) return;
  checkHit(turn);
}

function damageCalcMacro(turn: Gen2Turn): void {
  const { place } = turn;
  critical(turn);
  if (turn.place !== place) return;
  damageStats(turn);
  if (turn.place !== place) return;
  damageFormula(turn);
  if (turn.place !== place) return;
  typeEffect(turn);
  if (turn.place !== place) return;
  damageVariation(turn);
}

function aimAttackMacro(turn: Gen2Turn): void {
  const { place } = turn;
  announceMacro(turn);
  if (turn.place !== place) return;
  damageCalcMacro(turn);
  if (turn.place !== place) return;
  checkHit(turn);
}

function applyDamageMacro(turn: Gen2Turn): void {
  const { place } = turn;
  failureText(turn);
  if (turn.place !== place) return;
  dealDamage(turn);
  if (turn.place !== place) return;
  criticalText(turn);
  if (turn.place !== place) return;
  matchupText(turn);
}

function afterHitMacro(turn: Gen2Turn): void {
  const { place } = turn;
  checkFaint(turn);
  if (turn.place !== place) return;
  buildRage(turn);
  if (turn.place !== place) return;
  kingsRock(turn);
}

function landHitMacro(turn: Gen2Turn): void {
  const { place } = turn;
  applyDamageMacro(turn);
  if (turn.place !== place) return;
  checkFaint(turn);
  if (turn.place !== place) return;
  buildRage(turn);
}

function landPlainHitMacro(turn: Gen2Turn): void {
  const { place } = turn;
  landHitMacro(turn);
  if (turn.place !== place) return;
  kingsRock(turn);
}

function aimedHitMacro(turn: Gen2Turn): void {
  const { place } = turn;
  damageCalcMacro(turn);
  if (turn.place !== place) return;
  clearMissDamage(turn);
  if (turn.place !== place) return;
  landHitMacro(turn);
}

function plainHitMacro(turn: Gen2Turn): void {
  const { place } = turn;
  aimAttackMacro(turn);
  if (turn.place !== place) return;
  landPlainHitMacro(turn);
}

function sideEffectHitMacro(turn: Gen2Turn): void {
  const { place } = turn;
  aimAttackMacro(turn);
  if (turn.place !== place) return;
  effectChance(turn);
  if (turn.place !== place) return;
  landHitMacro(turn);
}

export const BUILT_MACROS: Readonly<Record<string, Command>> = {
  announce: announceMacro,
  aim: aimMacro,
  damageCalc: damageCalcMacro,
  aimAttack: aimAttackMacro,
  applyDamage: applyDamageMacro,
  afterHit: afterHitMacro,
  landHit: landHitMacro,
  landPlainHit: landPlainHitMacro,
  aimedHit: aimedHitMacro,
  plainHit: plainHitMacro,
  sideEffectHit: sideEffectHitMacro,
};
