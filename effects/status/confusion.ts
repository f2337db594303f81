import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { reportFailure } from '../core/checks.js';
import { baseDamage, scaleStats } from '../core/damage.js';
import { BEFORE_MOVE } from '../order.js';
import { aimedStatusMove, hitWithSideEffect } from '../recipes.js';
import { isAboveHalf, isAboveQuarter, maybe } from '../story/ai/signs.js';
import { isGames } from '../story/sides.js';

const SELF_HIT_POWER = 40;

function confuse(turn: Gen2Turn): void {
  const { target } = turn;
  target.confusion = true;
  target.confusionTurns = turn.secretTurns('confusionTurns', 2, 5);
  turn.started(target, 'confusion');
  turn.notifyAfflicted('confusion');
}

const canBeConfused = ({ missed, target }: Gen2Turn): boolean =>
  !missed && !target.confusion && target.substitute === 0;

function confuseTarget(turn: Gen2Turn): void {
  if (!turn.effectFailed && turn.target.side.safeguard === 0 && canBeConfused(turn)) confuse(turn);
}

export function hitSelf(turn: Gen2Turn, self: Battler): void {
  scaleStats(turn, self.stat('attack'), self.stat('defense') * (self.side.reflect > 0 ? 2 : 1));
  turn.power = SELF_HIT_POWER;
  // Quirk: for the game's own Pokémon, a critical flag that an earlier move left set doubles the damage.
  if (!isGames(self)) turn.critical = false;
  // Quirk: the formula reads the chosen move's type and effect, so a type item or Explosion raises the damage.
  const damage = turn.quirks.confusionBoosts
    ? turn.modifyDamage(baseDamage(turn, turn.move.traits.halvesDefense && !self.effectErased))
    : baseDamage(turn, false);
  turn.hurt(self, Math.min(999, (turn.critical ? damage * 2 : damage) + 2), 'confusion');
}

function actConfused(turn: Gen2Turn, self: Battler): boolean {
  // Berserk Gene can leave the counter at 0, from where it wraps.
  self.confusionTurns = (self.confusionTurns - 1) & 0xff;
  if (self.confusionTurns === 0) {
    self.confusion = false;
    turn.ended(self, 'confusion');
    return true;
  }
  turn.activated(self, 'confusion');
  if (!turn.chance('confusion', 128, 256)) return true;
  self.inLoop = false;
  hitSelf(turn, self);
  return false;
}

const PORTRAYALS: Portrayals = {
  confusion: {
    lifetime: { batonPass: true },
    start: { text: '{who} becomes confused.', showdown: '-start|{who}|confusion', step: 'prelude' },
    activate: { text: '{who} is confused.', showdown: '-activate|{who}|confusion', step: 'prelude' },
    damage: { text: '{who} hits itself for {detail} HP', showdown: '-damage|{who}|{health}|[from] confusion' },
    end: { text: '{who} is no longer confused.', showdown: '-end|{who}|confusion', step: 'prelude' },
  },
};

const scoreConfusing: Scoring = (turn) =>
  isAboveHalf(turn.target) ? 0 : maybe(turn, 231, -1) - (isAboveQuarter(turn.target) ? 0 : 1);

export function confusion(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'confusion',
    scope: 'active',
    batonPass: true,
    hooks: { beforeMove: actConfused },
    order: BEFORE_MOVE.confusion,
  });
  host.declareField({
    name: 'confusionTurns',
    scope: 'active',
    holds: 'secretTurns',
    longest: 5,
    lasting: true,
    remembers: (self: Battler, _isOwn, confusionTurns) => (self.confusion ? { confusionTurns } : undefined),
  });

  host.registerEffectCommand('confuseTarget', {
    doc: 'Confuses the target as a side effect, if nothing prevents it.',
    run: confuseTarget,
  });
  host.registerEffectCommand('confuse', {
    doc: "Confuses the target as the move's whole effect, or says why not.",
    run: (turn) => (canBeConfused(turn) ? confuse(turn) : reportFailure(turn)),
  });
  host.registerMoveEffect(0x31, aimedStatusMove('checkSafeguard', 'confuse'), { name: 'confuse' });
  host.registerMoveEffect(0x4c, hitWithSideEffect('confuseTarget'), { name: 'confuseHit' });
  host.portray(PORTRAYALS);
  host.registerScoring('confuse', scoreConfusing);
}
