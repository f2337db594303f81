import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';
import { scoreLastResort } from '../story/ai/scorings.js';

const BAR_LENGTH = 48;
/** The power, for each longest HP bar that gives it. */
const POWERS = [
  { bar: 1, power: 200 },
  { bar: 4, power: 150 },
  { bar: 9, power: 100 },
  { bar: 16, power: 80 },
  { bar: 32, power: 40 },
];

function reversalPower(turn: Gen2Turn): void {
  const { hp, maxHp } = turn.user;
  // The cartridge divides by one byte, so it quarters both sides of a larger division.
  const shift = maxHp > 0xff ? 2 : 0;
  const length = Math.floor(((hp * BAR_LENGTH) >> shift) / (maxHp >> shift));
  turn.power = POWERS.find(({ bar }) => length <= bar)?.power ?? 20;
}

export function reversal(host: Gen2ModHost): void {
  host.registerEffectCommand('reversalPower', {
    doc: 'Sets the power from how little HP the user has.',
    run: reversalPower,
  });
  // Quirk: it neither rolls nor clears the critical flag, so it inherits one that an earlier move left set.
  host.registerMoveEffect(
    0x63,
    [
      ...ANNOUNCE,
      'reversalPower',
      'damageStats',
      'damageFormula',
      'typeEffect',
      'checkHit',
      'failureText',
      'dealDamage',
      'matchupText',
      ...AFTER_HIT,
    ],
    { name: 'reversal' },
  );
  host.registerScoring('reversal', scoreLastResort);
}
