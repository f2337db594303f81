// Whether a move does anything, going by what it reports.

import type { Battle } from '../../battle/battle.js';
import type { BattleEvent } from '../../events/types.js';
import type { SideIndex } from '../../state/declarations.js';

/** `unseen` if the move was never announced: its user fell first, say, or a mod's list is silent. */
export type Verdict = 'works' | 'fails' | 'unseen';

function verdictOf(events: readonly BattleEvent[], side: SideIndex): Verdict {
  let verdict: Verdict = 'unseen';
  for (const event of events) {
    if (event.type === 'fail' || event.type === 'cant') {
      if (event.side === side) return 'fails';
    } else if (event.type === 'move' || event.type === 'charge') {
      // This is the foe's move or one that was called, so all has been seen of the one that was chosen.
      if (verdict !== 'unseen') return verdict;
      if (event.side === side) verdict = 'works';
    } else if (event.type === 'stage' && verdict !== 'unseen') {
      if (event.change !== 0) return 'works';
      verdict = 'fails';
    }
  }
  return verdict;
}

/** How the side's move fares in what `play` does to the battle. */
export function watch(battle: Battle, side: SideIndex, play: () => void): Verdict {
  const events: BattleEvent[] = (battle.vm.events = []);
  try {
    play();
  } finally {
    battle.vm.events = undefined;
  }
  return verdictOf(events, side);
}
