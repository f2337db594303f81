import type { Gen2ModHost } from 'gen2vm';

export function naturalCure(host: Gen2ModHost): void {
  host.registerAbility({
    name: 'Natural Cure',
    hooks: {
      leaving(turn, self) {
        if (self.status === '') return;
        turn.useAbility(self);
        turn.cureStatus(self, 'Natural Cure');
      },
    },
  });
}
