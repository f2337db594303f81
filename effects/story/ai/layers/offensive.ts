import type { Candidates, Gen2ModHost, Gen2Turn } from 'gen2vm';

function preferAttacks(_: Gen2Turn, candidates: Candidates): void {
  for (const candidate of candidates) if (candidate.move.power === 0) candidate.favour -= 2;
}

/** Dislikes moves that deal no damage. */
export function offensive(host: Gen2ModHost): void {
  host.registerAiLayer('offensive', preferAttacks);
}
