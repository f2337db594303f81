import type { Battler, Gen2ModHost, Gen2Turn, Scoring } from 'gen2vm';
import { STAGES } from '../../../../src/values.js';
import { isFresh } from '../signs.js';

function favourEarly(turn: Gen2Turn, affected: Battler): number {
  if (isFresh(affected)) return turn.chance('aiSetup', 128, 256) ? 2 : 0;
  return turn.chance('aiSetup', 226, 256) ? -2 : 0;
}

const scoreRaising: Scoring = (turn) => favourEarly(turn, turn.user);
const scoreLowering: Scoring = (turn) => favourEarly(turn, turn.target);

/** Likes to change a Pokémon's stats on its first turn, and not after. */
export function setup(host: Gen2ModHost): void {
  host.registerAiLayer('setup');
  for (const stat of STAGES) {
    for (const effect of [`${stat}Up`, `${stat}Up2`]) host.registerScoring(effect, scoreRaising, 'setup');
    for (const effect of [`${stat}Down`, `${stat}Down2`]) host.registerScoring(effect, scoreLowering, 'setup');
  }
}
