import type { Candidates, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { isFresh, thoseAmong } from '../signs.js';

// prettier-ignore
const slowToPayOff = thoseAmong(
  'Mist', 'Leech Seed', 'Poison Powder', 'Stun Spore', 'Thunder Wave', 'Focus Energy', 'Bide', 'Poison Gas',
  'Transform', 'Conversion', 'Substitute', 'Spikes',
);

function avoidLateStarts(turn: Gen2Turn, candidates: Candidates): void {
  if (isFresh(turn.user)) return;
  const slow = slowToPayOff(candidates);
  for (let at = 0; at < slow.length; at++) {
    if (turn.chance('aiCautious', 230, 256)) slow[at]!.favour--;
    // Quirk: having spared one such move, it looks at no more.
    else if (turn.quirks.aiCautiousStops) return;
  }
}

/** After its first turn, dislikes moves that pay off over many. */
export function cautious(host: Gen2ModHost): void {
  host.registerAiLayer('cautious', avoidLateStarts);
}
