import type { Gen2ModHost } from 'gen2vm';

export function clearBody(host: Gen2ModHost): void {
  host.registerAbility({
    name: 'Clear Body',
    hooks: {
      stageChange(turn, self, change) {
        if (change >= 0 || turn.user === self) return change;
        // An attack's side effect is stopped without a word.
        if (!(turn.inMove && turn.move.isAttack)) turn.useAbility(self);
        return 0;
      },
    },
  });
}
