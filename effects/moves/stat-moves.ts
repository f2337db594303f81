import type { Gen2ModHost, Gen2Turn, Instruction, Stat } from 'gen2vm';
import { STAGES, STATS } from '../../src/values.js';
import { aimedStatusMove, ANNOUNCE, hitWithSideEffect, statusMove, STRIKE_WITH_CHANCE } from '../recipes.js';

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
}
