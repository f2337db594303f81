import type { Battler, Gen2ModHost, Gen2Turn, Move, Portrayals, Scoring } from 'gen2vm';
import { leaveOneHp } from '../core/hit.js';
import { statusMove } from '../recipes.js';
import { isAboveQuarter, isUnhurt, knows, maybe } from '../story/ai/signs.js';

const GUARDS = ['protect', 'endure'] as const;

function raiseGuard(turn: Gen2Turn, guard: (typeof GUARDS)[number]): void {
  const { user } = turn;
  const odds = user.protectStreak < 8 ? 0xff >> user.protectStreak : 0;
  if (!turn.userMovesFirst || user.substitute > 0 || odds === 0 || !turn.chance('protect', odds, 255)) {
    user.protectStreak = 0;
    return turn.fail();
  }
  user.protectStreak++;
  if (guard === 'protect') user.protect = true;
  else user.endure = true;
  turn.started(user, guard);
}

function endure(turn: Gen2Turn, self: Battler, damage: number): number {
  if (damage >= self.hp) turn.activated(self, 'endure');
  return leaveOneHp(self, damage);
}

function breakStreak(_: Gen2Turn, self: Battler, move: Move): void {
  if (!move.traits.keepsProtectStreak) self.protectStreak = 0;
}

const PORTRAYALS: Portrayals = {
  protect: { lifetime: false, start: { text: '{who} puts up its guard.', showdown: '-singleturn|{who}|Protect' } },
  endure: {
    lifetime: false,
    start: { text: '{who} digs in.', showdown: '-singleturn|{who}|move: Endure' },
    activate: { text: '{who} withstands the hit.' },
  },
};

const REVERSAL = 0x63;

const reverses = ({ effect }: Move): boolean => effect === REVERSAL;

const scoreProtect: Scoring = (turn) => {
  const { user, target } = turn;
  if (user.protectStreak > 0) return maybe(turn, 236, -2) - 1;
  const isWasting = target.toxic || target.leechSeed || target.curse;
  const isWoundUp = target.charging || target.furyCutterHits >= 3 || target.rolloutHits >= 3;
  return !target.lockOn && (isWasting || isWoundUp) ? maybe(turn, 206, 1) : maybe(turn, 236, -2);
};

const scoreEndure: Scoring = (turn) => {
  const { user } = turn;
  if (user.protectStreak > 0 || isUnhurt(user)) return -2;
  if (isAboveQuarter(user)) return -1;
  return knows(user, reverses) ? maybe(turn, 206, 3) : user.lockOn ? maybe(turn, 128, 2) : 0;
};

export function protect(host: Gen2ModHost): void {
  const guard = {
    scope: 'active',
    batonPass: true,
    visibleTo: 'nobody',
    endsAt: ['afterFoeAction'],
    endsSilently: true,
  } as const;
  host.registerCondition({ name: 'protect', ...guard });
  // Its hook comes after anything that a mod adds to the damage.
  host.registerCondition({ name: 'endure', ...guard, hooks: { damageTaken: endure }, order: 100 });
  host.declareField({
    name: 'protectStreak',
    scope: 'active',
    batonPass: true,
    visibleTo: 'owner',
    showsCount: true,
    followsChoice: true,
    hooks: { select: breakStreak },
  });

  host.registerEffectCommand('guard', {
    doc: 'Guards the user until the foe has acted. The odds halve with each use in a row.',
    operands: [{ name: 'guard', type: GUARDS }],
    run: raiseGuard,
  });
  const options = { priority: 2, traits: ['keepsProtectStreak'] } as const;
  host.registerMoveEffect(0x6f, statusMove(['guard', 'protect']), { name: 'protect', ...options });
  host.registerMoveEffect(0x74, statusMove(['guard', 'endure']), { name: 'endure', ...options });
  host.portray(PORTRAYALS);
  host.registerScoring('protect', scoreProtect);
  host.registerScoring('endure', scoreEndure);
}
