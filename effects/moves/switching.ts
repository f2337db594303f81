import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { reportFailure } from '../core/checks.js';
import { aimedStatusMove, statusMove } from '../recipes.js';

const PARTY_SLOTS = [1, 2, 3, 4, 5, 6];

const isOnTargetsBench = (slot: number, { target }: Gen2Turn): boolean => (target.side.bench & (1 << (slot - 1))) !== 0;

function forceSwitch(turn: Gen2Turn): void {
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
    doc: "Drags out one of the target's party at random, if the user moves last.",
    run: forceSwitch,
  });
  host.registerEffectCommand('batonPass', {
    doc: 'Pauses for a switch that keeps stages and most conditions.',
    run: batonPass,
  });
  host.registerMoveEffect(0x1c, aimedStatusMove('forceSwitch'), { name: 'forceSwitch', priority: -1 });
  host.registerMoveEffect(0x7f, statusMove('batonPass'), { name: 'batonPass' });
  host.portray(PORTRAYALS);
}
