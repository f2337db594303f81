import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { NEUTRAL } from '../../src/values.js';
import { AFTER_HIT, ANNOUNCE, STRIKE } from '../recipes.js';
import { againstPlayer } from '../story/ai/matchups.js';
import { scoreQuake } from '../story/ai/scorings.js';
import { happinessInBattle } from '../story/happiness.js';

const MAGNITUDES = [4, 5, 6, 7, 8, 9, 10];
const MAGNITUDE_WEIGHTS = [14, 25, 51, 77, 51, 25, 13];
const MAGNITUDE_POWERS = [10, 30, 50, 70, 90, 110, 150];

function magnitude(turn: Gen2Turn): void {
  const strength = turn.pick('magnitude', MAGNITUDES, MAGNITUDE_WEIGHTS);
  turn.power = MAGNITUDE_POWERS[MAGNITUDES.indexOf(strength)]!;
  turn.activated(turn.user, 'magnitude', strength);
}

function happinessPower(turn: Gen2Turn, feeling: 'happy' | 'unhappy'): void {
  const happiness = happinessInBattle(turn.user);
  const power = Math.floor(((feeling === 'happy' ? happiness : 255 - happiness) * 10) / 25);
  // Quirk: the power can come to 0, and then the move deals no damage.
  turn.power = turn.quirks.zeroHappinessPower ? power : Math.max(1, power);
}

function hiddenPower(turn: Gen2Turn): void {
  ({ type: turn.type, power: turn.power } = turn.user.hiddenPower);
}

const PORTRAYALS: Portrayals = {
  magnitude: { activate: { text: 'Its magnitude is {detail}.', showdown: '-activate|{who}|move: Magnitude|{detail}' } },
};

const scoreHiddenPower: Scoring = (turn) => {
  const { type, power } = turn.user.hiddenPower;
  const tenths = againstPlayer(turn, type);
  // It starts a damage calculation, which clears the figure of any estimate before it.
  turn.damage = 0;
  if (tenths < NEUTRAL || power < 50) return -1;
  return tenths > NEUTRAL || power === 70 ? 1 : 0;
};

export function varyingPower(host: Gen2ModHost): void {
  host.registerEffectCommand('magnitude', { doc: "Rolls Magnitude's power.", run: magnitude });
  host.registerEffectCommand('happinessPower', {
    doc: "Sets the power from the user's happiness.",
    operands: [{ name: 'feeling', type: ['happy', 'unhappy'] }],
    run: happinessPower,
  });
  host.registerEffectCommand('hiddenPower', { doc: "Sets the type and power from the user's DVs.", run: hiddenPower });

  host.registerMoveEffect(0x79, [...ANNOUNCE, ['happinessPower', 'happy'], ...STRIKE, ...AFTER_HIT], {
    name: 'return',
  });
  host.registerMoveEffect(0x7b, [...ANNOUNCE, ['happinessPower', 'unhappy'], ...STRIKE, ...AFTER_HIT], {
    name: 'frustration',
  });
  host.registerMoveEffect(0x87, [...ANNOUNCE, 'hiddenPower', ...STRIKE, ...AFTER_HIT], { name: 'hiddenPower' });
  host.registerMoveEffect(
    0x7e,
    [
      ...ANNOUNCE,
      'critical',
      'damageStats',
      'magnitude',
      'damageFormula',
      'typeEffect',
      'damageVariation',
      'checkHit',
      ['doubleAgainst', 'underground'],
      'applyDamage',
      ...AFTER_HIT,
    ],
    { name: 'magnitude' },
  );
  host.portray(PORTRAYALS);
  host.registerScoring('magnitude', scoreQuake);
  host.registerScoring('hiddenPower', scoreHiddenPower);
}
