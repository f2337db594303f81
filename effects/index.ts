import type { Gen2ModHost } from 'gen2vm';
import { TRAITS } from '../src/values.js';
import { macros } from './macros.js';
import * as mechanics from './mechanics.js';

/** Multi-hit, fixed damage, Rollout, Selfdestruct and the time-based heals. A mod may use them but not replace them. */
export const RESERVED_EFFECTS = [0x1d, 0x2c, 0x4d, 0x28, 0x29, 0x57, 0x58, 0x75, 0x07, 0x84, 0x85, 0x86];

/** The game is the first mod: each mechanic registers its state, commands, lists and hooks as any mod would. */
export function registerGame(host: Gen2ModHost): void {
  for (const [name, doc] of Object.entries(TRAITS)) host.registerTrait(name, doc);
  // Sorted, since bundlers list a module's exports in different orders.
  for (const [, register] of Object.entries(mechanics).sort(([a], [b]) => (a < b ? -1 : 1))) register(host);
  macros(host);
}
