import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { MAX_DAMAGE } from '../../src/values.js';
import { statusMove } from '../recipes.js';
import { DISMISS, isAboveHalf } from '../story/ai/signs.js';

function makeSubstitute(turn: Gen2Turn): void {
  const { user } = turn;
  const cost = user.fraction(4);
  if (user.substitute > 0 || user.hp <= cost) return turn.fail();
  user.substitute = cost;
  turn.started(user, 'substitute');
  turn.hurt(user, cost, 'substitute');
  if (user.wrapTurns > 0) turn.ended(user, 'wrapped');
  user.wrapTurns = 0;
}

const PORTRAYALS: Portrayals = {
  substitute: {
    lifetime: { batonPass: true },
    start: { text: '{who} sets up a substitute.' },
    cost: { text: '{who} gives up {detail} HP' },
    activate: { text: "{who}'s substitute takes the hit.", showdown: '-activate|{who}|Substitute|[damage]' },
    end: { text: "{who}'s substitute breaks." },
  },
};

export function substitute(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'substitute',
    scope: 'active',
    doc: "The substitute's HP.",
    holds: 'count',
    max: MAX_DAMAGE,
    batonPass: true,
  });

  host.registerEffectCommand('substitute', {
    doc: "Puts a quarter of the user's HP into a decoy.",
    run: makeSubstitute,
  });
  host.registerMoveEffect(0x4f, statusMove('substitute'), { name: 'substitute' });
  host.portray(PORTRAYALS);
  host.registerScoring('substitute', ({ user }) => (isAboveHalf(user) ? 0 : DISMISS));
}
