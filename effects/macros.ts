import type { Gen2ModHost } from 'gen2vm';

/** The runs of commands that most lists share. `npm run generate` makes a function of each, in `generated.ts`. */
export function macros(host: Gen2ModHost): void {
  const macro = (name: string, expandsTo: string[], doc: string): void =>
    host.registerEffectCommand(name, { doc, expandsTo });

  macro('announce', ['usedMoveText', 'doTurn'], 'Names the move and pays its PP.');
  macro('aim', ['announce', 'checkHit'], 'How a status move that can miss begins.');
  macro(
    'damageCalc',
    ['critical', 'damageStats', 'damageFormula', 'typeEffect', 'damageVariation'],
    'The whole damage calculation.',
  );
  macro('aimAttack', ['announce', 'damageCalc', 'checkHit'], 'All that an attack does before it lands.');
  macro(
    'applyDamage',
    ['failureText', 'dealDamage', 'criticalText', 'matchupText'],
    'Lands the hit, or reports the miss and ends the move.',
  );
  macro('afterHit', ['checkFaint', 'buildRage', 'kingsRock'], 'All that follows a plain hit.');
  macro('landHit', ['applyDamage', 'checkFaint', 'buildRage'], 'Lands a hit, and goes on if the target stands.');
  macro('landPlainHit', ['landHit', 'kingsRock'], 'Lands a hit that has no side effect.');
  macro('aimedHit', ['damageCalc', 'clearMissDamage', 'landHit'], 'One hit of a move that has been aimed already.');
  macro('plainHit', ['aimAttack', 'landPlainHit'], 'The whole of a plain attack.');
  macro(
    'sideEffectHit',
    ['aimAttack', 'effectChance', 'landHit'],
    'An attack up to its side effect, which goes after this.',
  );
}
