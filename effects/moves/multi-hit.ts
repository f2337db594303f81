import type { Battler, Gen2ModHost, Gen2Turn, Instruction } from 'gen2vm';
import { ANNOUNCE } from '../recipes.js';

const COUNTS = ['twice', 'twoToFive', 'oneToThree'] as const;
const HIT_COUNTS = [2, 3, 4, 5];
const HIT_WEIGHTS = [3, 3, 1, 1];

function rollHits(turn: Gen2Turn, count: (typeof COUNTS)[number]): number {
  if (count === 'twice') return 2;
  return count === 'twoToFive' ? turn.pick('multiHit', HIT_COUNTS, HIT_WEIGHTS) : turn.range('tripleKick', 1, 3);
}

/** Goes round again if a hit is left. `total` is asked for only after the first. */
export function repeat(turn: Gen2Turn, start: number, total: number): void {
  const { user } = turn;
  // Quirk: if a missed Beat Up left the loop flag set, no count is drawn, and 0 counts down to 255.
  turn.hitsLeft = ((user.inLoop ? turn.hitsLeft : total) - 1) & 0xff;
  const goesOn = turn.hitsLeft > 0;
  user.inLoop = goesOn;
  if (goesOn) turn.jump(start);
  else if (turn.hits > 0) turn.events?.push({ type: 'hits', side: turn.target.side.index, count: turn.hits });
}

function repeatHit(turn: Gen2Turn, count: (typeof COUNTS)[number], start: number): void {
  repeat(turn, start, turn.user.inLoop ? 0 : rollHits(turn, count));
}

function tripleKick(turn: Gen2Turn): void {
  const { user } = turn;
  // Quirk: the count shares a byte with the animation that lowers the user's own substitute, which leaves it at 1.
  const headStart = user.substitute > 0 && !user.calledMove ? 1 : 0;
  turn.damage *= ((turn.hits + headStart) & 0xff) + 1;
}

function leaveLoop(_: Gen2Turn, self: Battler, foeWasSwitching: boolean): void {
  if (!foeWasSwitching) self.inLoop = false;
}

const LAND = ['clearMissDamage', 'applyDamage', 'checkFaint', 'buildRage'] as const;
const KICK = ['critical', 'damageStats', 'damageFormula', 'tripleKick', 'typeEffect', 'damageVariation'] as const;

const repeated = (count: (typeof COUNTS)[number], ...damage: readonly string[]): Instruction[] => [
  ['label', 'hit'],
  ...damage,
  ...LAND,
  ['repeatHit', count, 'hit'],
  'kingsRock',
];

export function multiHit(host: Gen2ModHost): void {
  host.declareField({
    name: 'inLoop',
    scope: 'active',
    doc: 'Between the hits of one move. A missed Beat Up can leave it set.',
    holds: 'flag',
    batonPass: true,
    hooks: { foeFainted: leaveLoop },
  });

  host.registerEffectCommand('repeatHit', {
    doc: 'Goes back to the label until the move has hit this many times.',
    operands: [
      { name: 'count', type: COUNTS },
      { name: 'label', type: 'label' },
    ],
    run: repeatHit,
  });
  host.registerEffectCommand('tripleKick', {
    doc: 'Multiplies the damage by the number of the kick.',
    run: tripleKick,
  });
  host.registerMoveEffect(0x1d, [...ANNOUNCE, 'checkHit', ...repeated('twoToFive', 'damageCalc')], {
    name: 'multiHit',
  });
  host.registerMoveEffect(0x2c, [...ANNOUNCE, 'checkHit', ...repeated('twice', 'damageCalc')], { name: 'doubleHit' });
  host.registerMoveEffect(
    0x4d,
    [...ANNOUNCE, 'checkHit', 'effectChance', ...repeated('twice', 'damageCalc'), ['inflict', 'psn']],
    { name: 'twineedle' },
  );
  host.registerMoveEffect(0x68, [...ANNOUNCE, 'checkHit', ...repeated('oneToThree', ...KICK)], { name: 'tripleKick' });
}
