import type { Gen2ModHost } from 'gen2vm';

export function intimidate(host: Gen2ModHost): void {
  host.registerAbility({
    name: 'Intimidate',
    // After the hazards, which may knock it out.
    order: 10,
    hooks: {
      entering(turn, self) {
        const { foe } = self;
        if (self.hp === 0 || foe.hp === 0) return;
        turn.useAbility(self);
        if (foe.substitute === 0 && !foe.mist) turn.changeStage(foe, 'attack', -1);
      },
    },
  });
  host.portray({ Intimidate: { ability: { text: '{who} intimidates {foe}.' } } });
}
