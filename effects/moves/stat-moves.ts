import type { Battler, Gen2ModHost, Gen2Turn, Instruction, Scoring, Stat } from 'gen2vm';
import { MAX_STAGE, STAGES, STATS } from '../../src/values.js';
import { aimedStatusMove, ANNOUNCE, hitWithSideEffect, statusMove, STRIKE_WITH_CHANCE } from '../recipes.js';
import {
  DISMISS,
  inclines,
  isAboveHalf,
  isAboveQuarter,
  isFaster,
  isFresh,
  isUnhurt,
  maybe,
} from '../story/ai/signs.js';

/** The first byte of each run of seven effects, which follow the order of the stages. */
const FIRST_BYTE = { up: 0x0a, down: 0x12, up2: 0x32, down2: 0x3a, downHit: 0x44 };

function rerollEffect(turn: Gen2Turn): void {
  // Quirk: the second roll comes after the hit, when a substitute that it broke no longer stops the effect.
  if (turn.quirks.defenseDropReroll) turn.run('effectChance');
}

function checkFaintBeforeBoost(turn: Gen2Turn): void {
  // Quirk: a knock-out ends the list before the user's boost.
  if (turn.quirks.noBoostAfterKnockOut || turn.target.destinyBond) turn.run('checkFaint');
}

function boostingHit(...stats: readonly Stat[]): Instruction[] {
  const boosts = stats.map((stat): Instruction => ['raiseStat', stat, 1]);
  return [...ANNOUNCE, ...STRIKE_WITH_CHANCE, 'checkFaintBeforeBoost', 'buildRage', ...boosts];
}

/** What making the player miss is worth where HP has not settled it. */
function scoreStalling(turn: Gen2Turn): number {
  const { user, target } = turn;
  if (target.toxic) return maybe(turn, 176, 2);
  if (target.leechSeed) return maybe(turn, 128, 1);
  if (target.stage('accuracy') < user.stage('evasion')) return -1;
  return target.furyCutterHits > 0 || target.rolloutHits > 0 ? 2 : -1;
}

/** For evasion and accuracy, which are worth the more the more HP `lasting` has. */
function scoreDodging(turn: Gen2Turn, lasting: Battler, isIdeal: boolean): number {
  if (isIdeal) return turn.target.toxic || inclines(turn, 178) ? 2 : scoreStalling(turn);
  if (!isAboveQuarter(lasting)) return scoreStalling(turn) - 2;
  if (inclines(turn, 10)) return 2;
  if (isAboveHalf(lasting)) return inclines(turn, 50) ? 2 : scoreStalling(turn);
  return maybe(turn, 128, -2) + scoreStalling(turn);
}

const scoreEvasion: Scoring = (turn) =>
  turn.user.stage('evasion') === MAX_STAGE ? DISMISS : scoreDodging(turn, turn.user, isUnhurt(turn.user));

const scoreBlinding: Scoring = (turn) =>
  scoreDodging(turn, turn.target, isUnhurt(turn.target) && isAboveHalf(turn.user));

const scoreAmnesia: Scoring = (turn) => {
  const { user, target } = turn;
  const stage = user.stage('spDefense');
  if (!isAboveHalf(user) || stage >= 4) return -1;
  return stage < 2 && (target.firstType.special || target.secondType.special) ? maybe(turn, 206, 2) : 0;
};

const scoreIcyWind: Scoring = (turn, { originalName }) =>
  originalName === 'Icy Wind' && isAboveQuarter(turn.user) && isFresh(turn.target) && !isFaster(turn)
    ? maybe(turn, 226, 2)
    : 0;

export function statMoves(host: Gen2ModHost): void {
  host.registerEffectCommand('rerollEffect', { doc: 'Rolls the side effect a second time.', run: rerollEffect });
  host.registerEffectCommand('checkFaintBeforeBoost', {
    doc: 'Is `checkFaint`, until the `noBoostAfterKnockOut` quirk is turned off.',
    run: checkFaintBeforeBoost,
  });
  STAGES.forEach((stat, index) => {
    const reroll = stat === 'defense' ? ['rerollEffect'] : [];
    host.registerMoveEffect(FIRST_BYTE.up + index, statusMove(['raiseStat', stat, 1]), { name: `${stat}Up` });
    host.registerMoveEffect(FIRST_BYTE.up2 + index, statusMove(['raiseStat', stat, 2]), { name: `${stat}Up2` });
    host.registerMoveEffect(FIRST_BYTE.down + index, aimedStatusMove(['lowerStat', stat, 1]), { name: `${stat}Down` });
    host.registerMoveEffect(FIRST_BYTE.down2 + index, aimedStatusMove(['lowerStat', stat, 2]), {
      name: `${stat}Down2`,
    });
    host.registerMoveEffect(FIRST_BYTE.downHit + index, hitWithSideEffect(...reroll, ['lowerStat', stat, 1]), {
      name: `${stat}DownHit`,
    });
  });
  host.registerMoveEffect(0x8a, boostingHit('defense'), { name: 'defenseUpHit' });
  host.registerMoveEffect(0x8b, boostingHit('attack'), { name: 'attackUpHit' });
  host.registerMoveEffect(0x8c, boostingHit(...STATS), { name: 'allUpHit' });
  host.registerScoring('evasionUp', scoreEvasion);
  host.registerScoring('accuracyDown', scoreBlinding);
  host.registerScoring('spDefenseUp2', scoreAmnesia);
  host.registerScoring('speedDownHit', scoreIcyWind);
}
