import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { isOutOfReach, reportFailure } from '../core/checks.js';
import { PASSES } from '../cues.js';
import { aimedStatusMove } from '../recipes.js';

function lockOn(turn: Gen2Turn): void {
  const { target } = turn;
  if (turn.missed || target.substitute > 0) return reportFailure(turn);
  target.lockOn = true;
  turn.started(target, 'lockOn');
}

function foresight(turn: Gen2Turn): void {
  const { target } = turn;
  if (turn.missed || isOutOfReach(turn) || target.foresight) return reportFailure(turn);
  target.foresight = true;
  turn.started(target, 'foresight');
}

const PORTRAYALS: Portrayals = {
  foresight: { lifetime: { batonPass: true, viewerDropsOn: PASSES }, start: { text: '{who} is exposed.' } },
  lockOn: {
    lifetime: false,
    start: { text: '{foe} has {who} in its sights.', showdown: '-activate|{foe}|move: {foeMove}|[of] {who}' },
  },
};

export function aiming(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'lockOn',
    scope: 'active',
    doc: 'On the Pokémon that was aimed at.',
    batonPass: true,
  });
  host.registerCondition({ name: 'foresight', scope: 'active', batonPass: true });

  host.registerEffectCommand('lockOn', { doc: 'Makes the next move aimed at the target hit.', run: lockOn });
  host.registerEffectCommand('foresight', {
    doc: "Cancels the target's evasion and a Ghost's immunities.",
    run: foresight,
  });
  host.registerMoveEffect(0x5e, aimedStatusMove('lockOn'), { name: 'lockOn' });
  host.registerMoveEffect(0x71, aimedStatusMove('foresight'), { name: 'foresight' });
  host.portray(PORTRAYALS);
}
