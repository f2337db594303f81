import type { Candidates, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { among, isFresh } from '../signs.js';

// prettier-ignore
const paysOffSlowly = among(
  'Mist', 'Leech Seed', 'Poison Powder', 'Stun Spore', 'Thunder Wave', 'Focus Energy', 'Bide', 'Poison Gas',
  'Transform', 'Conversion', 'Substitute', 'Spikes',
);

function avoidLateStarts(turn: Gen2Turn, slow: Candidates): void {
  if (isFresh(turn.user)) return;
  for (const candidate of slow) {
    if (turn.chance('aiCautious', 230, 256)) candidate.favour--;
    // Quirk: having spared one such move, it looks at no more.
    else if (turn.quirks.aiCautiousStops) return;
  }
}

/** After its first turn, dislikes moves that pay off over many. */
export function cautious(host: Gen2ModHost): void {
  host.registerAiLayer('cautious', avoidLateStarts, paysOffSlowly);
}
