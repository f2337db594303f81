import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Status } from 'gen2vm';
import { HEALS_FROM_ITEM } from '../cues.js';

const CURES: Readonly<Record<string, Status>> = {
  curePoison: 'psn',
  cureParalysis: 'par',
  cureFreeze: 'frz',
  cureBurn: 'brn',
  cureSleep: 'slp',
};
const RESTORED_PP = 5;

function endConfusion(turn: Gen2Turn, self: Battler): void {
  if (!self.confusion) return;
  self.confusion = false;
  turn.ended(self, 'confusion');
}

function eatForStatus(turn: Gen2Turn, self: Battler): void {
  const berry = self.item!.name;
  turn.useItem(self, 'consumed');
  turn.cureStatus(self, berry);
  self.toxic = self.nightmare = false;
  turn.recalculateStats(self);
}

function eatAtOnce(turn: Gen2Turn, self: Battler, affliction: Status): void {
  if (affliction === self.status) eatForStatus(turn, self);
}

function eatForConfusion(turn: Gen2Turn, self: Battler): void {
  if (!self.confusion) return;
  turn.useItem(self, 'consumed');
  endConfusion(turn, self);
}

function cureAll(turn: Gen2Turn, self: Battler, affliction?: Status): void {
  if (self.status === '' || affliction === 'confusion') return eatForConfusion(turn, self);
  eatForStatus(turn, self);
  endConfusion(turn, self);
}

function restoreHp(turn: Gen2Turn, self: Battler): void {
  if (self.hp * 2 >= self.maxHp) return;
  const { name, amount } = self.item!;
  turn.useItem(self, 'consumed');
  turn.heal(self, amount, name);
}

/** It looks at the Pokémon's own moves, not at any that Transform or Mimic has lent it. */
function restorePp(turn: Gen2Turn, self: Battler): void {
  const { pokemon, profile } = self;
  for (let slot = 0; slot < profile.moves.length; slot++) {
    if (pokemon.pp(slot) > 0) continue;
    const move = profile.moves[slot]!;
    const restored = Math.min(RESTORED_PP, move.pp);
    pokemon.setPp(slot, restored);
    pokemon.movesSeen |= 1 << slot;
    if (!self.transform && self.move(slot) === move) self.setPp(slot, self.pp(slot) + restored);
    turn.useItem(self, 'consumed');
    return turn.activated(self, 'restorePp', move.name);
  }
}

const PORTRAYALS: Portrayals = {
  restorePp: {
    activate: { text: '{who} regains PP for {detail}.', showdown: '-activate|{who}|item: Mystery Berry|{detail}' },
  },
  Berry: { heal: { showdown: HEALS_FROM_ITEM } },
  'Berry Juice': { heal: { showdown: HEALS_FROM_ITEM } },
  'Gold Berry': { heal: { showdown: HEALS_FROM_ITEM } },
};

export function berries(host: Gen2ModHost): void {
  for (const [held, status] of Object.entries(CURES))
    host.registerHeldEffect(held, { afflicted: eatAtOnce, endOfTurn: eatForStatus }, { status });
  host.registerHeldEffect('cureConfusion', {
    afflicted: (turn, self, affliction) => (affliction === 'confusion' ? eatForConfusion(turn, self) : undefined),
    endOfTurn: eatForConfusion,
  });
  host.registerHeldEffect('cureAll', { afflicted: cureAll, endOfTurn: cureAll });
  host.registerHeldEffect('restoreHp', { endOfTurn: restoreHp });
  host.registerHeldEffect('restorePp', { endOfTurn: restorePp });
  host.portray(PORTRAYALS);
}
