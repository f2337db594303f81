import type { Gen2ModHost } from 'gen2vm';

export function levitate(host: Gen2ModHost): void {
  host.registerAbility({
    name: 'Levitate',
    hooks: {
      targeted(turn, self, move) {
        if (!move.isAttack || turn.type.originalName !== 'Ground') return;
        turn.useAbility(self);
        return 'block';
      },
      indirectDamage: (_turn, _self, amount, cause) => (cause === 'spikes' ? 0 : amount),
    },
  });
}
