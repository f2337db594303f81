import type { Gen2ModHost } from 'gen2vm';

export function swiftSwim(host: Gen2ModHost): void {
  host.registerAbility({
    name: 'Swift Swim',
    hooks: {
      stat: (turn, _self, value, stat) => (stat === 'speed' && turn.field.weather === 'rain' ? value * 2 : value),
    },
  });
}
