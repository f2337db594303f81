import type { Battler, Gen2ModHost, Gen2Turn, Notes, TurnsLeft } from 'gen2vm';
import { isAsleep } from '../core/checks.js';
import { lockedMove } from '../core/locked-move.js';
import { AFTER_HIT } from '../recipes.js';

function checkRampage(turn: Gen2Turn, strike: number): void {
  const { user } = turn;
  if (user.rampageTurns === 0) return;
  if (--user.rampageTurns === 0 && user.side.safeguard === 0) {
    if (!user.confusion) turn.started(user, 'confusion');
    user.confusion = true;
    user.confusionTurns = turn.secretTurns('fatigueTurns', 2, 3);
  }
  turn.jump(strike);
}

function startRampage(turn: Gen2Turn): void {
  if (!isAsleep(turn.user)) turn.user.rampageTurns = turn.secretTurns('rampageTurns', 1, 2);
}

/** The foe can tell that a rampage goes on only where its end would have shown, as confusion. */
function rememberRampage(self: Battler, isOwn: boolean, rampageTurns: TurnsLeft): Notes | undefined {
  const isKnown = isOwn || (!self.confusion && self.side.safeguard === 0);
  return isKnown ? { rampageTurns, selectedMove: lockedMove(self) } : undefined;
}

export function rampage(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'rampageTurns',
    scope: 'active',
    shownAs: 'rampage',
    holds: 'secretTurns',
    longest: 2,
    batonPass: true,
    visibleTo: 'owner',
    locksIn: true,
    traps: 'self',
    endsAt: ['interrupted'],
    endsSilently: true,
    remembers: rememberRampage,
  });

  host.registerEffectCommand('checkRampage', {
    doc: 'During a rampage, counts it down, confuses the user as it ends, and skips to the label.',
    operands: [{ name: 'label', type: 'label' }],
    run: checkRampage,
  });
  host.registerEffectCommand('rampage', {
    doc: 'Locks the user into this move for one or two more turns.',
    run: startRampage,
  });
  host.registerMoveEffect(
    0x1b,
    [
      ['checkRampage', 'strike'],
      'doTurn',
      'rampage',
      ['label', 'strike'],
      'usedMoveText',
      'checkHit',
      'damageCalc',
      'clearMissDamage',
      'applyDamage',
      ...AFTER_HIT,
    ],
    { name: 'rampage' },
  );
}
