import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';

function eatBerry(turn: Gen2Turn, self: Battler): void {
  if (self.status !== 'frostbite') return;
  const berry = self.item!.name;
  turn.useItem(self, 'consumed');
  turn.cureStatus(self, berry);
  turn.recalculateStats(self);
}

/** A burn for special attackers. It takes the place of freezing, as it does in most hacks that have it. */
export function frostbite(host: Gen2ModHost): void {
  host.registerStatus({
    name: 'frostbite',
    lowers: { stat: 'spAttack', divisor: 2 },
    immuneTypes: ['Ice'],
    hooks: { afterAction: (turn, self) => void turn.hurt(self, self.fraction(16), 'frostbite') },
  });
  host.wrapCommand('inflict', (turn, run, status) => (status === 'frz' ? turn.run('inflict', 'frostbite') : run()));

  host.registerHeldEffect('cureFrostbite', { afflicted: eatBerry, endOfTurn: eatBerry });
  host.patchContent('item', 'Burnt Berry', { held: 'cureFrostbite' });

  host.portray({
    frostbite: {
      label: 'FRB',
      colour: '#12799e',
      inflicted: { text: '{who} is frostbitten.' },
      cured: { text: "{who}'s frostbite heals." },
      damage: { text: '{who} loses {detail} HP to its frostbite', step: 'upkeep' },
    },
  });
}
