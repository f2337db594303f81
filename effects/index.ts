import type { Gen2ModHost } from 'gen2vm';
import { accuracy } from './core/accuracy.js';
import { damageCalculation } from './core/damage.js';
import { hitting } from './core/hit.js';
import { plainHits } from './core/plain-hits.js';
import { scripting } from './core/scripting.js';
import { sideEffects } from './core/side-effects.js';
import { stages } from './core/stages.js';
import { usingAMove } from './core/using-a-move.js';
import { screens } from './field/screens.js';
import { spikes } from './field/spikes.js';
import { weather } from './field/weather.js';
import { berries } from './items/berries.js';
import { berserkGene } from './items/berserk-gene.js';
import { boosters } from './items/boosters.js';
import { charms } from './items/charms.js';
import { leftovers } from './items/leftovers.js';
import { macros } from './macros.js';
import { aiming } from './moves/aiming.js';
import { attract } from './moves/attract.js';
import { beatUp } from './moves/beat-up.js';
import { bellyDrum } from './moves/belly-drum.js';
import { bide } from './moves/bide.js';
import { calling } from './moves/calling.js';
import { conversion } from './moves/conversion.js';
import { copying } from './moves/copying.js';
import { counter } from './moves/counter.js';
import { curse } from './moves/curse.js';
import { destinyBond } from './moves/destiny-bond.js';
import { disableAndSpite } from './moves/disable-and-spite.js';
import { doubleDamage } from './moves/double-damage.js';
import { drainAndRecoil } from './moves/drain-and-recoil.js';
import { encore } from './moves/encore.js';
import { falseSwipe } from './moves/false-swipe.js';
import { fixedDamage } from './moves/fixed-damage.js';
import { furyCutter } from './moves/fury-cutter.js';
import { futureSight } from './moves/future-sight.js';
import { hazeAndPsychUp } from './moves/haze-and-psych-up.js';
import { healing } from './moves/healing.js';
import { hyperBeam } from './moves/hyper-beam.js';
import { idle } from './moves/idle.js';
import { leechSeed } from './moves/leech-seed.js';
import { multiHit } from './moves/multi-hit.js';
import { nightmare } from './moves/nightmare.js';
import { oneHitKnockOut } from './moves/one-hit-knock-out.js';
import { painSplit } from './moves/pain-split.js';
import { perishSong } from './moves/perish-song.js';
import { present } from './moves/present.js';
import { protect } from './moves/protect.js';
import { rage } from './moves/rage.js';
import { rampage } from './moves/rampage.js';
import { rapidSpin } from './moves/rapid-spin.js';
import { reversal } from './moves/reversal.js';
import { rollout } from './moves/rollout.js';
import { selfdestruct } from './moves/selfdestruct.js';
import { snore } from './moves/snore.js';
import { stances } from './moves/stances.js';
import { statMoves } from './moves/stat-moves.js';
import { substitute } from './moves/substitute.js';
import { swagger } from './moves/swagger.js';
import { switching } from './moves/switching.js';
import { thief } from './moves/thief.js';
import { thunder } from './moves/thunder.js';
import { trapping } from './moves/trapping.js';
import { triAttack } from './moves/tri-attack.js';
import { twoTurn } from './moves/two-turn.js';
import { varyingPower } from './moves/varying-power.js';
import { confusion } from './status/confusion.js';
import { flinch } from './status/flinch.js';
import { freeze } from './status/freeze.js';
import { inflicting } from './status/inflict.js';
import { paralysis } from './status/paralysis.js';
import { poisonAndBurn } from './status/poison-and-burn.js';
import { sleep } from './status/sleep.js';

/** Multi-hit, fixed damage, Rollout, Selfdestruct and the time-based heals. A mod may use them but not replace them. */
export const RESERVED_EFFECTS = [0x1d, 0x2c, 0x4d, 0x28, 0x29, 0x57, 0x58, 0x75, 0x07, 0x84, 0x85, 0x86];

const MECHANICS = [
  accuracy,
  damageCalculation,
  hitting,
  plainHits,
  scripting,
  sideEffects,
  stages,
  usingAMove,
  screens,
  spikes,
  weather,
  berries,
  berserkGene,
  boosters,
  charms,
  leftovers,
  aiming,
  attract,
  beatUp,
  bellyDrum,
  bide,
  calling,
  conversion,
  copying,
  counter,
  curse,
  destinyBond,
  disableAndSpite,
  doubleDamage,
  drainAndRecoil,
  encore,
  falseSwipe,
  fixedDamage,
  furyCutter,
  futureSight,
  hazeAndPsychUp,
  healing,
  hyperBeam,
  idle,
  leechSeed,
  multiHit,
  nightmare,
  oneHitKnockOut,
  painSplit,
  perishSong,
  present,
  protect,
  rage,
  rampage,
  rapidSpin,
  reversal,
  rollout,
  selfdestruct,
  snore,
  stances,
  statMoves,
  substitute,
  swagger,
  switching,
  thief,
  thunder,
  trapping,
  triAttack,
  twoTurn,
  varyingPower,
  confusion,
  flinch,
  freeze,
  inflicting,
  paralysis,
  poisonAndBurn,
  sleep,
];

/** The game is the first mod: each mechanic registers its commands, lists and hooks as any mod would. */
export function registerGame(host: Gen2ModHost): void {
  for (const register of MECHANICS) register(host);
  macros(host);
}
