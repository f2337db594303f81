import type { Importing } from './changes.js';
import { Unreadable } from './ids.js';

/** The cartridge's numbers for held effects. Those that boost a type are in a table of the game's. */
const HELD_EFFECTS: Readonly<Record<number, string>> = {
  1: 'restoreHp',
  3: 'leftovers',
  6: 'restorePp',
  10: 'curePoison',
  11: 'cureFreeze',
  12: 'cureBurn',
  13: 'cureSleep',
  14: 'cureParalysis',
  15: 'cureAll',
  16: 'cureConfusion',
  72: 'escape',
  73: 'criticalUp',
  74: 'quickClaw',
  75: 'flinch',
  77: 'brightPowder',
  79: 'focusBand',
};
/** None, the Cleanse Tag's, Metal Powder's, which the game goes by the item for and the Amulet Coin's. */
const NO_EFFECT = [0, 8, 42, 76];

export function importItems({ game, names, changes }: Importing): void {
  if (!game.has('held items', 'GetItemHeldEffect', 'TypeBoostItems')) return;
  const boosts = game.rows('TypeBoostItems', 2);
  const byNumber = ['typeBoost', ...Object.values(HELD_EFFECTS)];
  for (const item of names.item.all) {
    const { b: effect, c: amount } = game.call('GetItemHeldEffect', { b: item.id });
    const type = boosts.find(([boosting]) => boosting === effect)?.[1];
    const held = type === undefined ? HELD_EFFECTS[effect] : 'typeBoost';
    const none = (): null | undefined => {
      if (!NO_EFFECT.includes(effect))
        throw new Unreadable(`its held effect, number ${effect}, is none of the retail items'`);
      // The game's code knows some items, such as Light Ball, by their number, and they keep what they do.
      return byNumber.includes(item.row?.held ?? '') ? null : undefined;
    };
    if (amount === 0 && item.row?.amount && held === item.row.held && held !== 'leftovers')
      game.omit('data', `the strength of item ${item.name}`, "it is 0, so the hack's code may work it out");
    changes.record('item', item, {
      held: held ?? none,
      amount: held && amount,
      type: () => (type === undefined ? null : names.type.name(type)),
    });
  }
}
