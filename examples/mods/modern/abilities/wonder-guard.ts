import type { Gen2ModHost } from 'gen2vm';

export function wonderGuard(host: Gen2ModHost): void {
  host.registerAbility({
    name: 'Wonder Guard',
    hooks: {
      targeted(turn, self, move) {
        if (!move.isAttack || move.traits.typeless || turn.matchup(turn.type, self) > 1) return;
        turn.useAbility(self);
        return 'block';
      },
    },
  });

  host.registerContent('species', {
    name: 'Shedinja',
    number: 292,
    types: ['Bug', 'Ghost'],
    stats: { hp: 1, attack: 90, defense: 45, speed: 40, spAttack: 30, spDefense: 30 },
    genderByte: 255,
    abilities: ['Wonder Guard'],
  });
  host.on('maxHp', (member, hp) => (member.species === 'Shedinja' ? 1 : hp));
}
