import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { isOutOfReach, reportFailure } from '../core/checks.js';
import { PASSES, SWITCHES } from '../cues.js';
import { BEFORE_MOVE } from '../order.js';
import { aimedStatusMove } from '../recipes.js';
import { scoreOpener } from '../story/ai/scorings.js';

export function areOppositeGenders({ profile: one }: Battler, { profile: other }: Battler): boolean {
  return one.gender !== other.gender && one.gender !== '' && other.gender !== '';
}

function infatuate(turn: Gen2Turn): void {
  const { user, target } = turn;
  if (turn.missed || !areOppositeGenders(user, target) || isOutOfReach(turn) || target.attract)
    return reportFailure(turn);
  target.attract = true;
  turn.started(target, 'attract');
}

const PORTRAYALS: Portrayals = {
  attract: {
    lifetime: { endsOnFoe: SWITCHES, viewerDropsOn: PASSES },
    start: { text: '{who} falls for {foe}.' },
    cant: { text: '{who} is too smitten to move.' },
  },
};

export function attract(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'attract',
    scope: 'active',
    endsAt: ['foeLeft'],
    endsSilently: true,
    hooks: { beforeMove: (turn) => turn.chance('attract', 128, 256) || turn.cant('attract') },
    order: BEFORE_MOVE.attract,
  });

  host.registerEffectCommand('attract', {
    doc: 'Makes a target of the other gender lose half its turns.',
    run: infatuate,
  });
  host.registerMoveEffect(0x78, aimedStatusMove('attract'), { name: 'attract' });
  host.portray(PORTRAYALS);
  host.registerScoring('attract', scoreOpener);
}
