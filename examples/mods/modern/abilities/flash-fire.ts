import type { Gen2ModHost, Gen2Turn } from 'gen2vm';

const isFire = (turn: Gen2Turn): boolean => turn.type.originalName === 'Fire';

export function flashFire(host: Gen2ModHost): void {
  const kindled = host.registerCondition({ name: 'flashFire', scope: 'active' });
  host.registerAbility({
    name: 'Flash Fire',
    hooks: {
      targeted(turn, self) {
        if (!isFire(turn)) return;
        turn.useAbility(self);
        kindled.start(turn, self);
        return 'block';
      },
      // Outside a move, it is hitting itself in confusion.
      damage: (turn, self, damage) =>
        isFire(turn) && turn.inMove && kindled.has(self) ? Math.floor(damage * 1.5) : damage,
    },
  });
  host.portray({
    flashFire: {
      start: { text: "{who}'s Fire moves grow stronger.", showdown: '-start|{who}|ability: Flash Fire' },
      end: { showdown: '-end|{who}|ability: Flash Fire' },
    },
  });
}
