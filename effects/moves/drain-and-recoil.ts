import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { NEUTRAL } from '../../src/values.js';
import { AFTER_HIT, ANNOUNCE, STRIKE } from '../recipes.js';
import { againstPlayer } from '../story/ai/matchups.js';
import { isUnhurt, maybe } from '../story/ai/signs.js';

function drainTarget(turn: Gen2Turn): void {
  if (!turn.missed) turn.heal(turn.user, Math.max(1, turn.damage >> 1), 'drain');
}

function recoil(turn: Gen2Turn): void {
  if (!turn.missed) turn.hurt(turn.user, Math.max(1, turn.damage >> 2), 'recoil');
}

const PORTRAYALS: Portrayals = {
  drain: { heal: { text: '{who} drains {detail} HP', showdown: '-heal|{who}|{health}|[from] drain|[of] {foe}' } },
  recoil: {
    damage: { text: '{who} loses {detail} HP to recoil', showdown: '-damage|{who}|{health}|[from] Recoil|[of] {foe}' },
  },
};

const scoreDrain: Scoring = (turn, { type }) => {
  const tenths = againstPlayer(turn, type);
  if (tenths < NEUTRAL) return maybe(turn, 156, -1);
  return tenths > NEUTRAL && !isUnhurt(turn.user) ? maybe(turn, 206, 1) : 0;
};

export function drainAndRecoil(host: Gen2ModHost): void {
  host.registerEffectCommand('drainTarget', { doc: 'Heals the user by half the damage dealt.', run: drainTarget });
  host.registerEffectCommand('recoil', { doc: 'Hurts the user by a quarter of the damage dealt.', run: recoil });
  host.registerMoveEffect(0x03, [...ANNOUNCE, ...STRIKE, 'drainTarget', ...AFTER_HIT], {
    name: 'leechHit',
    traits: ['missesSubstitute'],
  });
  host.registerMoveEffect(0x08, [...ANNOUNCE, ...STRIKE, 'drainTarget', 'checkFaint', 'buildRage'], {
    name: 'dreamEater',
    traits: ['missesSubstitute', 'needsSleepingTarget'],
  });
  host.registerMoveEffect(0x30, [...ANNOUNCE, ...STRIKE, 'recoil', ...AFTER_HIT], { name: 'recoilHit' });
  host.portray(PORTRAYALS);
  host.registerScoring('leechHit', scoreDrain);
  host.registerScoring('dreamEater', (turn) => maybe(turn, 231, 3));
}
