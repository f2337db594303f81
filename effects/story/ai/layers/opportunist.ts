import type { Candidates, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { among, isAboveHalf, isAboveQuarter } from '../signs.js';

// prettier-ignore
const stalls = among(
  'Swords Dance', 'Tail Whip', 'Leer', 'Growl', 'Disable', 'Mist', 'Counter', 'Leech Seed', 'Growth', 'String Shot',
  'Meditate', 'Agility', 'Rage', 'Mimic', 'Screech', 'Harden', 'Withdraw', 'Defense Curl', 'Barrier', 'Light Screen',
  'Haze', 'Reflect', 'Focus Energy', 'Bide', 'Amnesia', 'Transform', 'Splash', 'Acid Armor', 'Sharpen', 'Conversion',
  'Substitute', 'Flame Wheel',
);

function hurry(turn: Gen2Turn, candidates: Candidates): void {
  const { user } = turn;
  if (isAboveHalf(user) || (isAboveQuarter(user) && turn.chance('aiOpportunist', 128, 256))) return;
  for (const candidate of candidates) if (stalls(candidate.move)) candidate.favour--;
}

/** Dislikes slow moves once its HP is low. */
export function opportunist(host: Gen2ModHost): void {
  host.registerAiLayer('opportunist', hurry);
}
