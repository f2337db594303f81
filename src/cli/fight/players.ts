import { type FightTerms, Gen2Error, type Player, type Rules } from '../../index.js';
import type { RunCode } from '../../node/sim/run-code.js';
import { loadPlayer } from '../../node/teams.js';
import { tell } from '../output.js';

/** A hack may lay out its save, or number its content, in its own way. A file that one rule set alone reads serves both. */
export function playersOf(
  { rules, compareWith }: RunCode,
  source: string,
  party: readonly string[] | undefined,
): Pick<FightTerms, 'player' | 'comparedPlayer'> {
  const read = (under: Rules, onSkip: (sentence: string) => void): Player | Gen2Error => {
    try {
      return loadPlayer(under, source, { party, onSkip });
    } catch (error) {
      if (error instanceof Gen2Error) return error;
      throw error;
    }
  };
  const readings = [read(rules, tell), ...(compareWith ? [read(compareWith, () => {})] : [])];
  const [player, comparedPlayer] = readings.filter((reading): reading is Player => !(reading instanceof Gen2Error));
  if (!player) throw readings[0];
  return { player, comparedPlayer };
}
