import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { reportFailure } from '../core/checks.js';
import { aimedStatusMove, statusMove } from '../recipes.js';
import { scoreChangeOfMatchup } from '../story/ai/scorings.js';
import { winsLevelContest } from '../story/escaping.js';
import { isPlayers } from '../story/sides.js';

const PARTY_SLOTS = [1, 2, 3, 4, 5, 6];

const isOnTargetsBench = (slot: number, { target }: Gen2Turn): boolean => (target.side.bench & (1 << (slot - 1))) !== 0;

function scareOff(turn: Gen2Turn): void {
  if (turn.story!.wild!.inescapable || turn.missed || !winsLevelContest(turn)) return reportFailure(turn);
  turn.activated(turn.target, 'fled');
  turn.endBattle('fled');
}

function teleport(turn: Gen2Turn): void {
  const { user, target, story, quirks } = turn;
  if (!story?.wild || story.wild.inescapable || target.meanLook) return turn.fail();
  // Quirk: a wild Pokémon gets away whatever it rolls.
  if (!winsLevelContest(turn) && (isPlayers(user) || !quirks.wildTeleport)) return turn.fail();
  turn.activated(user, 'fled');
  turn.endBattle('fled');
}

function forceSwitch(turn: Gen2Turn): void {
  if (turn.story?.wild) return scareOff(turn);
  const slot =
    turn.missed || turn.userMovesFirst ? undefined : turn.pickFitting('forceSwitch', PARTY_SLOTS, isOnTargetsBench);
  if (slot === undefined) reportFailure(turn);
  else turn.forceSwitch(turn.target, slot - 1);
}

function batonPass(turn: Gen2Turn): void {
  if (!turn.requestSwitch('batonPass')) turn.fail();
}

const PORTRAYALS: Portrayals = {
  'Baton Pass': { pauses: true },
};

export function switching(host: Gen2ModHost): void {
  host.registerEffectCommand('forceSwitch', {
    doc: "Drags out one of the target's party at random, if the user moves last. In the wild it ends the battle.",
    run: forceSwitch,
  });
  host.registerEffectCommand('batonPass', {
    doc: 'Pauses for a switch that keeps stages and most conditions.',
    run: batonPass,
  });
  host.registerEffectCommand('teleportFromWild', { doc: 'Ends a wild battle, and otherwise fails.', run: teleport });
  host.registerMoveEffect(0x99, statusMove('teleportFromWild'), { name: 'teleport' });
  host.registerMoveEffect(0x1c, aimedStatusMove('forceSwitch'), { name: 'forceSwitch', priority: -1 });
  host.registerMoveEffect(0x7f, statusMove('batonPass'), { name: 'batonPass' });
  host.portray(PORTRAYALS);
  host.registerScoring('forceSwitch', scoreChangeOfMatchup);
  host.registerScoring('batonPass', scoreChangeOfMatchup);
}
