import type { Gen2ModHost } from 'gen2vm';

export function staticAbility(host: Gen2ModHost): void {
  host.registerAbility({
    name: 'Static',
    hooks: {
      afterDamage(turn, self) {
        const { foe } = self;
        if (!turn.move.properties.contact || foe.status !== '') return;
        if (foe.side.safeguard > 0 || foe.hasType('Electric') || !turn.chance('static', 3, 10)) return;
        turn.useAbility(self);
        turn.giveStatus(foe, 'par');
      },
    },
  });
}
