import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { statusMove } from '../recipes.js';

// The moves that only set a flag on their user, for other rules to read.

const STANCES = ['mist', 'focusEnergy'] as const;

function takeStance(turn: Gen2Turn, stance: (typeof STANCES)[number]): void {
  if (turn.user[stance]) return turn.fail();
  turn.user[stance] = true;
  turn.started(turn.user, stance);
}

export function stances(host: Gen2ModHost): void {
  host.registerEffectCommand('takeStance', {
    doc: 'Gives the user Mist or Focus Energy, unless it has it.',
    operands: [{ name: 'stance', type: STANCES }],
    run: takeStance,
  });
  host.registerEffectCommand('curl', {
    doc: "Doubles the user's later Rollouts.",
    run: ({ user }) => void (user.defenseCurl = true),
  });
  host.registerMoveEffect(0x2e, statusMove(['takeStance', 'mist']), { name: 'mist' });
  host.registerMoveEffect(0x2f, statusMove(['takeStance', 'focusEnergy']), { name: 'focusEnergy' });
  host.registerMoveEffect(0x9c, statusMove(['raiseStat', 'defense', 1], 'curl'), { name: 'defenseCurl' });
}
