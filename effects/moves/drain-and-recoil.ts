import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE, STRIKE } from '../recipes.js';

function drainTarget(turn: Gen2Turn): void {
  if (!turn.missed) turn.heal(turn.user, Math.max(1, turn.damage >> 1), 'drain');
}

function recoil(turn: Gen2Turn): void {
  if (!turn.missed) turn.hurt(turn.user, Math.max(1, turn.damage >> 2), 'recoil');
}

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
}
