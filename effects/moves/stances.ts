import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { statusMove } from '../recipes.js';

// The moves that only set a flag on their user, for other rules to read.

function mist(turn: Gen2Turn): void {
  if (turn.user.mist) return turn.fail();
  turn.user.mist = true;
  turn.started(turn.user, 'mist');
}

function focusEnergy(turn: Gen2Turn): void {
  if (turn.user.focusEnergy) return turn.fail();
  turn.user.focusEnergy = true;
  turn.started(turn.user, 'focusEnergy');
}

const PORTRAYALS: Portrayals = {
  focusEnergy: { lifetime: { batonPass: true }, start: { text: '{who} sharpens its focus.' } },
  mist: { lifetime: { batonPass: true }, start: { text: 'Mist gathers around {who}.' } },
};

export function stances(host: Gen2ModHost): void {
  for (const name of ['mist', 'focusEnergy', 'defenseCurl'])
    host.registerCondition({ name, scope: 'active', batonPass: true });

  host.registerEffectCommand('mist', { doc: "Keeps the foe from lowering the user's stages.", run: mist });
  host.registerEffectCommand('focusEnergy', { doc: "Raises the user's critical-hit stage by one.", run: focusEnergy });
  host.registerEffectCommand('curl', {
    doc: "Doubles the user's later Rollouts.",
    run: ({ user }) => void (user.defenseCurl = true),
  });
  host.registerMoveEffect(0x2e, statusMove('mist'), { name: 'mist' });
  host.registerMoveEffect(0x2f, statusMove('focusEnergy'), { name: 'focusEnergy' });
  host.registerMoveEffect(0x9c, statusMove(['raiseStat', 'defense', 1], 'curl'), { name: 'defenseCurl' });
  host.portray(PORTRAYALS);
}
