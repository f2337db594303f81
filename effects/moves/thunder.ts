import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { ANNOUNCE } from '../recipes.js';
import { maybe } from '../story/ai/signs.js';

function thunderAccuracy(turn: Gen2Turn): void {
  if (turn.field.weather === 'sun') turn.accuracy = 128;
}

export function thunder(host: Gen2ModHost): void {
  host.registerEffectCommand('thunderAccuracy', {
    doc: 'Sets the accuracy to one half in the sun.',
    run: thunderAccuracy,
  });
  host.registerMoveEffect(
    0x98,
    [
      ...ANNOUNCE,
      'critical',
      'damageStats',
      'damageFormula',
      'thunderAccuracy',
      'checkHit',
      'effectChance',
      'typeEffect',
      'damageVariation',
      'applyDamage',
      'checkFaint',
      'buildRage',
      ['inflict', 'par'],
    ],
    { name: 'thunder', traits: ['hitsInRain'] },
  );
  host.registerScoring('thunder', (turn) => (turn.field.weather === 'sun' ? maybe(turn, 231, -1) : 0));
}
