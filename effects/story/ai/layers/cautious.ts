import type { Favour, Gen2ModHost, Gen2Turn, MoveSlots } from 'gen2vm';
import { MAX_MOVES } from '../../../../src/values.js';
import { among, isFresh } from '../signs.js';

// prettier-ignore
const paysOffSlowly = among(
  'Mist', 'Leech Seed', 'Poison Powder', 'Stun Spore', 'Thunder Wave', 'Focus Energy', 'Bide', 'Poison Gas',
  'Transform', 'Conversion', 'Substitute', 'Spikes',
);

function avoidLateStarts(turn: Gen2Turn, favour: Favour, moves: MoveSlots): void {
  const { user } = turn;
  if (isFresh(user)) return;
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    if (!paysOffSlowly(moves[slot])) continue;
    if (turn.chance('aiCautious', 230, 256)) favour[slot]!--;
    // Quirk: having spared one such move, it looks at no more.
    else if (turn.quirks.aiCautiousStops) return;
  }
}

/** After its first turn, dislikes moves that pay off over many. */
export function cautious(host: Gen2ModHost): void {
  host.registerAiLayer('cautious', avoidLateStarts);
}
