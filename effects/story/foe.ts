import type { Battler, Gen2ModHost, Gen2Turn, SwitchCause } from 'gen2vm';
import { STATS } from '../../src/values.js';
import { isGames } from './sides.js';

/** The game's Pokémon fail a quarter of their status and stat-lowering moves, unless they have locked on. */
export function foeFails(turn: Gen2Turn): boolean {
  return isGames(turn.user) && !turn.target.lockOn && turn.chance('foeFails', 64, 256);
}

function shedPenalty(_: Gen2Turn, self: Battler, cause: SwitchCause): void {
  if (self.status === '' || cause === 'batonPass') return;
  // Quirk: a trainer's Pokémon comes in without the penalty of its burn or paralysis.
  for (const stat of STATS) self.setStat(stat, self.rawStat(stat));
}

export function foe(host: Gen2ModHost): void {
  host.on('entering', shedPenalty, { name: 'shedPenalty', while: 'gamesSide', order: -100 });
}
