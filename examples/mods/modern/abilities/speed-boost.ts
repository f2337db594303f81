import { type Gen2ModHost, MAX_STAGE } from 'gen2vm';

export function speedBoost(host: Gen2ModHost): void {
  const justIn = host.declareField({ name: 'justCameIn', scope: 'active', holds: 'flag', endsAt: ['startOfTurn'] });
  host.registerAbility({
    name: 'Speed Boost',
    hooks: {
      entering: (_turn, self) => justIn.set(self, 1),
      endOfTurn(turn, self) {
        if (justIn.get(self) || self.hp === 0 || self.stage('speed') === MAX_STAGE) return;
        turn.useAbility(self);
        turn.changeStage(self, 'speed', 1);
      },
    },
  });
}
