import type { Gen2ModHost } from 'gen2vm';

export function lifeOrb(host: Gen2ModHost): void {
  host.registerHeldEffect('lifeOrb', {
    // Outside a move, it is hitting itself in confusion.
    damage: (turn, _self, damage) => (turn.inMove ? Math.floor(damage * 1.3) : damage),
    afterMove(turn, self) {
      if (turn.hits === 0 || self.hp === 0) return;
      turn.useItem(self);
      turn.hurt(self, self.fraction(10), 'Life Orb');
    },
  });
  host.registerContent('item', { name: 'Life Orb', held: 'lifeOrb' });
  host.portray({ 'Life Orb': { damage: { showdown: '-damage|{who}|{health}|[from] item: Life Orb' } } });
}
