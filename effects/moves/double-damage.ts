import type { Battler, Gen2ModHost, Gen2Turn, Instruction, Scoring } from 'gen2vm';
import { ANNOUNCE } from '../recipes.js';
import { scoreAmbush, scoreQuake } from '../story/ai/scorings.js';
import { isAboveQuarter, maybe } from '../story/ai/signs.js';

const WEAK_SPOTS = ['flying', 'underground', 'minimized', 'switching'] as const;

type WeakSpot = (typeof WEAK_SPOTS)[number];

function isExposed(target: Battler, when: WeakSpot): boolean {
  return when === 'minimized'
    ? target.minimized
    : when === 'switching'
      ? target.side.isSwitching
      : target.hiding === when;
}

function doubleAgainst(turn: Gen2Turn, when: WeakSpot): void {
  if (isExposed(turn.target, when)) turn.damage *= 2;
}

const doubled = (when: WeakSpot): Instruction[] => [...ANNOUNCE, 'damageCalc', ['doubleAgainst', when], 'checkHit'];

const LAND = ['applyDamage', 'checkFaint', 'buildRage'] as const;

const scoreWind: Scoring = (turn) => scoreAmbush(turn, 'Fly', 'flying');

export function doubleDamage(host: Gen2ModHost): void {
  host.registerEffectCommand('doubleAgainst', {
    doc: 'Doubles the damage against a target in this state.',
    operands: [{ name: 'state', type: WEAK_SPOTS }],
    run: doubleAgainst,
  });
  host.registerMoveEffect(0x80, [...doubled('switching'), ...LAND, 'kingsRock'], {
    name: 'pursuit',
    traits: ['pursues'],
  });
  host.registerMoveEffect(0x92, [...doubled('flying'), 'effectChance', ...LAND, 'flinchTarget'], { name: 'twister' });
  host.registerMoveEffect(0x93, [...doubled('underground'), 'effectChance', ...LAND], { name: 'earthquake' });
  host.registerMoveEffect(0x95, [...doubled('flying'), ...LAND], { name: 'gust' });
  host.registerMoveEffect(0x96, [...doubled('minimized'), 'effectChance', ...LAND, 'flinchTarget'], { name: 'stomp' });
  host.registerScoring('pursuit', (turn) => (isAboveQuarter(turn.target) ? maybe(turn, 206, -1) : maybe(turn, 128, 2)));
  host.registerScoring('twister', scoreWind);
  host.registerScoring('gust', scoreWind);
  host.registerScoring('earthquake', scoreQuake);
  host.registerScoring('stomp', (turn) => (turn.target.minimized ? maybe(turn, 206, 1) : 0));
}
