import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { MAX_STAGE } from '../../src/values.js';
import { isDeflected, isOutOfReach } from '../core/checks.js';
import { shiftStage } from '../core/stages.js';
import { AFTER_ACTION } from '../order.js';
import { statusMove } from '../recipes.js';
import { DISMISS, isAboveHalf, isAboveQuarter, isFresh, isLast, isUnhurt, maybe } from '../story/ai/signs.js';

function slowDown(turn: Gen2Turn): void {
  const { user } = turn;
  if (user.stat('speed') === 1 || turn.changeStage(user, 'speed', -1) === 0) return;
  // Quirk: the routine that lowers a stat works the foe's stats out again, whoever's stat it was.
  turn.recalculateStats(turn.target);
}

function brace(turn: Gen2Turn): void {
  const { user } = turn;
  if (user.stage('attack') === MAX_STAGE && user.stage('defense') === MAX_STAGE) return turn.fail();
  slowDown(turn);
  shiftStage(turn, user, 'attack', 1);
  shiftStage(turn, user, 'defense', 1);
}

function layCurse(turn: Gen2Turn): void {
  const { user, target } = turn;
  if (isOutOfReach(turn) || target.substitute > 0 || target.curse) return turn.fail();
  if (isDeflected(turn)) return;
  target.curse = true;
  turn.started(target, 'curse');
  turn.hurt(user, user.fraction(2), 'curse');
}

const PORTRAYALS: Portrayals = {
  curse: {
    lifetime: { batonPass: true },
    start: { text: '{who} is cursed.', showdown: '-start|{who}|Curse|[of] {foe}' },
    cost: { text: '{who} gives up {detail} HP' },
    damage: { text: '{who} loses {detail} HP to the curse', step: 'upkeep' },
  },
};

const scoreBracing: Scoring = (turn) => {
  const { user, target } = turn;
  const stage = user.stage('attack');
  if (!isAboveHalf(user) || stage >= 4) return -1;
  if (stage >= 2) return 0;
  if (target.firstType.originalName === 'Ghost') return -2;
  return target.firstType.special || target.secondType.special ? 0 : maybe(turn, 206, 2);
};

const scoreCursing: Scoring = (turn) => {
  const { user, target } = turn;
  if (target.curse) return DISMISS;
  if (isLast(user) !== isLast(target)) return isLast(user) ? -4 : maybe(turn, 128, 2);
  if (!isAboveHalf(user)) return isAboveQuarter(user) ? -2 : -4;
  return isUnhurt(user) && isFresh(target) ? maybe(turn, 128, 2) : 0;
};

export function curse(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'curse',
    scope: 'active',
    batonPass: true,
    hooks: { afterAction: (turn, self) => void turn.hurt(self, self.fraction(4), 'curse') },
    order: AFTER_ACTION.curse,
  });

  host.registerEffectCommand('curse', {
    doc: 'A Ghost pays half its HP to curse the target; any other user trades Speed for Attack and Defense.',
    run: (turn) => (turn.user.hasType('Ghost') ? layCurse(turn) : brace(turn)),
  });
  host.registerMoveEffect(0x6d, statusMove('curse'), { name: 'curse' });
  host.portray(PORTRAYALS);
  host.registerScoring('curse', (turn, move, candidates) =>
    (turn.user.hasType('Ghost') ? scoreCursing : scoreBracing)(turn, move, candidates),
  );
}
