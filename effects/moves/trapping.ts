import type { Battler, Cue, Gen2ModHost, Gen2Turn, Portrayals, Scoring, SwitchCause } from 'gen2vm';
import { isDeflected, isOutOfReach } from '../core/checks.js';
import { SWITCHES } from '../cues.js';
import { ANNOUNCE, statusMove } from '../recipes.js';
import { standing } from '../story/ai/matchups.js';
import { DISMISS, isAboveHalf, isAboveQuarter, isFresh, isLast, isWorthTrapping, maybe } from '../story/ai/signs.js';

function wrap(turn: Gen2Turn): void {
  const { target } = turn;
  if (turn.missed || target.wrapTurns > 0 || target.substitute > 0) return;
  target.wrapTurns = turn.secretTurns('trapTurns', 3, 6);
  target.wrapMove = turn.move;
  turn.started(target, 'wrapped');
}

function squeeze(turn: Gen2Turn, self: Battler): void {
  if (self.substitute > 0) return;
  if (--self.wrapTurns === 0) turn.ended(self, 'wrapped');
  else turn.hurt(self, self.fraction(16), self.wrapMove?.name ?? 'wrapped');
}

function meanLook(turn: Gen2Turn): void {
  const { user } = turn;
  if (isOutOfReach(turn) || user.meanLook) return turn.fail();
  if (isDeflected(turn)) return;
  user.meanLook = true;
  turn.started(user, 'meanLook');
}

function lookAway(_: Gen2Turn, self: Battler, cause: SwitchCause): void {
  if (cause !== 'batonPass') self.meanLook = false;
}

const LEAVES_WITHOUT_PASSING = (['choice', 'replacement', 'forced', 'uTurn'] as const).map((cause): Cue => ({
  type: 'switch',
  cause,
}));

const PORTRAYALS: Portrayals = {
  wrapped: {
    label: 'Held',
    lifetime: { keeps: 'foeMove', endsOnFoe: SWITCHES },
    start: { text: '{who} is held fast.', showdown: '-activate|{who}|move: {kept}|[of] {foe}' },
    damage: { showdown: '-damage|{who}|{health}|[from] move: {kept}|[partiallytrapped]' },
    end: { text: '{who} breaks free.', showdown: '-end|{who}|{kept}|[partiallytrapped]' },
  },
  meanLook: {
    label: 'Trapped',
    lifetime: { isOnFoe: true, keeps: 'foeMove', batonPass: true, endsOnFoe: LEAVES_WITHOUT_PASSING },
    start: { text: '{foe} is trapped.', showdown: '-activate|{foe}|trapped' },
    end: { showdown: '-end|{who}|trapped' },
  },
};

const scoreWrap: Scoring = (turn) => {
  const { user, target } = turn;
  if (target.wrapTurns > 0 || !(target.toxic || isWorthTrapping(target) || isFresh(target)))
    return maybe(turn, 128, -1);
  return isAboveQuarter(user) ? maybe(turn, 128, 2) : 0;
};

const scoreMeanLook: Scoring = (turn, move) => {
  const { user, target, quirks } = turn;
  if (!isAboveHalf(user)) return -1;
  if (isLast(target)) return DISMISS;
  // Quirk: it asks whether its own Pokémon is badly poisoned.
  if ((quirks.aiMeanLook ? user : target).toxic || isWorthTrapping(target)) return maybe(turn, 206, 3);
  return standing(turn, move) > 0 ? 0 : -1;
};

export function trapping(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'wrapTurns',
    scope: 'active',
    shownAs: 'wrapped',
    holds: 'secretTurns',
    longest: 6,
    traps: 'self',
    endsAt: ['foeLeft'],
    endsSilently: true,
    hooks: { binding: squeeze },
    remembers: (self: Battler, _isOwn, wrapTurns) => ({ wrapTurns, wrapMove: self.wrapMove?.name }),
  });
  host.declareField({ name: 'wrapMove', scope: 'active', holds: 'move', lasting: true });
  host.registerCondition({
    name: 'meanLook',
    scope: 'active',
    doc: 'On the trapper.',
    batonPass: true,
    traps: 'foe',
    hooks: { foeLeft: lookAway },
  });

  host.registerEffectCommand('wrap', { doc: 'Holds the target in, and hurts it, for two to five turns.', run: wrap });
  host.registerEffectCommand('meanLook', { doc: 'Holds the target in until the user leaves.', run: meanLook });
  host.registerMoveEffect(
    0x2a,
    [...ANNOUNCE, 'checkHit', 'damageCalc', 'clearMissDamage', 'applyDamage', 'checkFaint', 'buildRage', 'wrap'],
    { name: 'wrap' },
  );
  host.registerMoveEffect(0x6a, statusMove('meanLook'), { name: 'meanLook' });
  host.portray(PORTRAYALS);
  host.registerScoring('wrap', scoreWrap);
  host.registerScoring('meanLook', scoreMeanLook);
}
