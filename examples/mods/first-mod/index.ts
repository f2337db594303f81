import type { Gen2ModHost } from 'gen2vm';

export function register(host: Gen2ModHost): void {
  host.registerEffectCommand('doubleOnLuck', {
    doc: 'Doubles the damage one time in four.',
    run(turn) {
      if (turn.missed || !turn.chance('luck', 1, 4)) return;
      turn.damage *= 2;
      turn.say('The field surges around {target}!');
      turn.emit('surge', { damage: turn.damage });
    },
  });

  // prettier-ignore
  host.registerMoveEffect('staticField', [
    'usedMoveText', 'doTurn', 'damageCalc', 'checkHit', 'doubleOnLuck', 'applyDamage', 'recoil', 'checkFaint',
  ]);

  host.registerContent('move', {
    name: 'Static Field',
    type: 'Electric',
    power: 95,
    accuracy: 90,
    pp: 10,
    effect: 'staticField',
  });

  host.registerContent('species', {
    name: 'Voltling',
    types: ['Electric', 'Bug'],
    stats: { hp: 70, attack: 65, defense: 60, speed: 108, spAttack: 97, spDefense: 60 },
    learnset: [
      [1, 'Thunder Shock'],
      [30, 'Static Field'],
    ],
  });

  host.patchContent('species', 'Pikachu', { stats: { speed: 110 } });
  host.patchContent('move', 'Tackle', { power: 40, accuracy: 100 });

  // It writes to stderr, which leaves stdout to the command's own output.
  host.subscribe('battle', (event) => {
    if (event.type === 'custom' && event.name === 'surge') console.warn('first-mod: a surge!', event.data);
  });
}
