import type { Gen2ModHost, Gen2Turn, ItemUse, Portrayals, Stage } from 'gen2vm';
import { shiftStage } from '../../core/stages.js';
import { wantsBoost } from '../ai/items.js';
import { clearFlags } from '../leftover-flags.js';
import { isPlayers } from '../sides.js';

/** The condition that each bag effect starts. */
const STANCES = { xAccuracy: 'hasXAccuracy', mist: 'mist', focusEnergy: 'focusEnergy' } as const;

const PORTRAYALS: Portrayals = {
  xAccuracy: { lifetime: { batonPass: true }, start: { text: '{who} will not miss.' } },
};

function raiseStat(turn: Gen2Turn, { item }: ItemUse): void {
  const { user, field, quirks } = turn;
  const { stat, amount = 1 } = item.use!;
  if (isPlayers(user)) clearFlags(turn);
  // Quirk: a trainer's is wasted if the last move, or the AI's estimate against an immune target, left a miss flagged.
  const isWasted = quirks.aiWastedBoost && (field.staleMiss || field.staleFailure);
  if (isWasted || !shiftStage(turn, user, stat as Stage, amount)) turn.activated(user, 'nothing');
}

/** The X items and their kin, which last until the Pokémon leaves. */
export function battleItems(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'hasXAccuracy',
    shownAs: 'xAccuracy',
    scope: 'active',
    doc: 'Its moves skip the accuracy roll.',
    batonPass: true,
  });
  host.registerBagEffect('raiseStat', { works: () => true, run: raiseStat, trainerWants: wantsBoost });
  host.portray(PORTRAYALS);
  for (const [name, stance] of Object.entries(STANCES)) {
    host.registerBagEffect(name, {
      works: ({ user }) => !user[stance],
      run(turn) {
        if (!turn.user[stance]) turn.started(turn.user, name);
        turn.user[stance] = true;
      },
      trainerWants: wantsBoost,
    });
  }
  host.registerBagEffect('escape', {
    works: ({ story }) => story!.wild !== undefined,
    run: (turn) => turn.endBattle('fled'),
  });
}
