import type { Decision } from '../../sim/bots/bot.js';
import { type ChoiceValue, searchBot } from '../../sim/bots/search.js';

const PLAYOUTS_A_SEARCH = 1000;

/**
 * The choices, best first, by their mean over several searches. One long search finds the best, but may drop another for
 * good after a single unlucky playout.
 */
export function rank(decision: Decision, playouts: number): ChoiceValue[] {
  const searches = Math.ceil(playouts / PLAYOUTS_A_SEARCH);
  const bot = searchBot(Math.round(playouts / searches));
  const values = Array.from({ length: searches }, () => bot.analyze(decision).choices).flat();
  const total = (choice: number, key: 'winRate' | 'playouts'): number =>
    values.reduce((sum, value) => (value.choice === choice ? sum + value[key] : sum), 0);
  return decision.choices
    .map((choice) => ({ choice, winRate: total(choice, 'winRate') / searches, playouts: total(choice, 'playouts') }))
    .sort((a, b) => b.winRate - a.winRate);
}
