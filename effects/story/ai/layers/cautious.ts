import type { Favour, Gen2ModHost, Gen2Turn, MoveSlots } from 'gen2vm';
import { isFresh, slotsAmong } from '../signs.js';

// prettier-ignore
const slowToPayOff = slotsAmong(
  'Mist', 'Leech Seed', 'Poison Powder', 'Stun Spore', 'Thunder Wave', 'Focus Energy', 'Bide', 'Poison Gas',
  'Transform', 'Conversion', 'Substitute', 'Spikes',
);

function avoidLateStarts(turn: Gen2Turn, favour: Favour, moves: MoveSlots): void {
  const slots = slowToPayOff(moves);
  if (slots.length === 0 || isFresh(turn.user)) return;
  for (const slot of slots) {
    if (turn.chance('aiCautious', 230, 256)) favour[slot]!--;
    // Quirk: having spared one such move, it looks at no more.
    else if (turn.quirks.aiCautiousStops) return;
  }
}

/** After its first turn, dislikes moves that pay off over many. */
export function cautious(host: Gen2ModHost): void {
  host.registerAiLayer('cautious', avoidLateStarts);
}
