import type { Battle } from '../../battle/battle.js';
import type { Battler } from '../../state/battler.js';
import { type SideIndex, STAGES } from '../../state/declarations.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Side } from '../../state/side.js';

// All worth is in full HP bars.
const STANDING = 0.3;
const STATUS_COST: Readonly<Record<string, number>> = { psn: 0.15, brn: 0.2, par: 0.2, slp: 0.25, frz: 0.35 };
const MOD_STATUS_COST = 0.2;
/** By the stage's size. Each is worth less than the last, so that setting up gives way to attacking. */
const STAGE_WORTH = [0, 0.06, 0.11, 0.15, 0.18, 0.2, 0.21];
const AFFLICTION_COST = 0.1;
const SIDE_CONDITION = 0.1;
const VICTORY = 2;

function memberWorth({ hp, status, profile }: Pokemon): number {
  const health = hp / profile.maxHp;
  return STANDING + health - (status === '' ? 0 : ((STATUS_COST[status] ?? MOD_STATUS_COST) * (1 + health)) / 2);
}

/** What lasts only while it stays in, and so counts for less as its HP runs out. */
function activeWorth(active: Battler): number {
  if (active.hp === 0 || (active.stageNibbles === 0 && !active.hasVariablesSet())) return 0;
  let worth = 0;
  for (const stat of STAGES) {
    const stage = active.stage(stat);
    worth += stage < 0 ? -STAGE_WORTH[-stage]! : STAGE_WORTH[stage]!;
  }
  const { confusion, attract, leechSeed, curse, toxic, hp, substitute, maxHp } = active;
  worth -= AFFLICTION_COST * (+confusion + +attract + +leechSeed + +curse + +toxic);
  return (worth * hp + substitute) / maxHp;
}

function sideWorth(side: Side): number {
  const { standing, members, reflect, lightScreen, spikes } = side;
  if (standing === 0) return -VICTORY;
  let worth = activeWorth(side.active) + SIDE_CONDITION * (Math.sign(reflect) + Math.sign(lightScreen) - +spikes);
  for (let slot = 0; standing >> slot !== 0; slot++) {
    if ((standing >> slot) & 1) worth += memberWorth(members[slot]!);
  }
  return worth;
}

/** How far `side` is ahead, in full HP bars. It reads the position alone, and knows no move. */
export function evaluate({ field }: Battle, side: SideIndex): number {
  const lead = sideWorth(field.p1) - sideWorth(field.p2);
  return side === 0 ? lead : -lead;
}
