import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';

function steal(turn: Gen2Turn): void {
  const { user, target } = turn;
  const { item } = target;
  if (turn.effectFailed || user.item || !item || item.held === 'mail') return;
  target.item = undefined;
  user.item = item;
  user.pokemon.itemSeen = target.pokemon.itemSeen = true;
  turn.events?.push({ type: 'item', side: target.side.index, item: item.name, action: 'stolen' });
}

export function thief(host: Gen2ModHost): void {
  host.registerHeldEffect('mail', {});
  host.registerEffectCommand('thief', {
    doc: "Takes the target's item, unless it is mail or the user holds one.",
    run: steal,
  });
  host.registerMoveEffect(
    0x69,
    [...ANNOUNCE, 'damageCalc', 'checkHit', 'effectChance', 'applyDamage', 'thief', ...AFTER_HIT],
    { name: 'thief' },
  );
  host.registerScoring('thief', -30);
}
