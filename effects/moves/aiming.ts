import type { Gen2ModHost, Gen2Turn, Move, Portrayals, Scoring } from 'gen2vm';
import { NEUTRAL } from '../../src/values.js';
import { isOutOfReach, reportFailure } from '../core/checks.js';
import { PASSES } from '../cues.js';
import { aimedStatusMove } from '../recipes.js';
import { againstPlayer } from '../story/ai/matchups.js';
import { DISMISS, isAboveHalf, isAboveQuarter, isAimPoor, isFaster, knows, maybe } from '../story/ai/signs.js';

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

const isInaccurate = ({ accuracyByte }: Move): boolean => accuracyByte < 180;

function hasMoveToAim(turn: Gen2Turn): boolean {
  return knows(turn.user, (move) => isInaccurate(move) && againstPlayer(turn, move.type) >= NEUTRAL);
}

const scoreLockOn: Scoring = (turn, _, candidates) => {
  const { user, target } = turn;
  if (target.lockOn) {
    for (const candidate of candidates) if (isInaccurate(candidate.move)) candidate.favour += 2;
    return DISMISS;
  }
  if (!isAboveQuarter(user) || (!isAboveHalf(user) && !isFaster(turn))) return -1;
  const handicap = target.stage('evasion') > 0 ? target.stage('evasion') : -user.stage('accuracy');
  if (handicap >= 3) return maybe(turn, 128, 2);
  return handicap > 0 || hasMoveToAim(turn) ? 0 : -1;
};

const scoreForesight: Scoring = (turn) =>
  isAimPoor(turn) || turn.target.hasType('Ghost') ? maybe(turn, 156, 2) : maybe(turn, 236, -1);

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
  host.registerScoring('lockOn', scoreLockOn);
  host.registerScoring('foresight', scoreForesight);
}
