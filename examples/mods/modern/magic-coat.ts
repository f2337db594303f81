import type { Gen2ModHost } from 'gen2vm';

// prettier-ignore
const REFLECTABLE = [
  'Attract', 'Charm', 'Confuse Ray', 'Cotton Spore', 'Disable', 'Encore', 'Flash', 'Foresight', 'Glare', 'Growl',
  'Hypnosis', 'Kinesis', 'Leech Seed', 'Leer', 'Lovely Kiss', 'Mean Look', 'Poison Gas', 'Poison Powder', 'Roar',
  'Sand Attack', 'Scary Face', 'Screech', 'Sing', 'Sleep Powder', 'Smokescreen', 'Spider Web', 'Spikes', 'Spite',
  'Spore', 'Stealth Rock', 'String Shot', 'Stun Spore', 'Supersonic', 'Swagger', 'Sweet Kiss', 'Sweet Scent',
  'Tail Whip', 'Thunder Wave', 'Toxic', 'Whirlwind',
];

export function magicCoat(host: Gen2ModHost): void {
  host.registerContent('property', { name: 'reflectable', on: 'move', type: 'boolean', default: false });
  for (const move of REFLECTABLE) host.patchContent('move', move, { properties: { reflectable: true } });

  host.registerCondition({
    name: 'magicCoat',
    scope: 'active',
    endsAt: ['endOfTurn'],
    endsSilently: true,
    hooks: { targeted: (_turn, _self, move) => move.properties.reflectable === true && 'bounce' },
  });
  host.registerMoveEffect('magicCoat', ['announce', ['setFlag', 'magicCoat', 'user']], { priority: 4 });
  host.registerContent('move', { name: 'Magic Coat', type: 'Psychic', pp: 15, effect: 'magicCoat' });

  // `checkHit` asks the `targeted` hooks. Stealth Rock's list has none, as the move cannot miss.
  host.wrapCommand('layRocks', (turn, run) => {
    if (turn.reachesTarget()) run();
  });

  host.portray({
    magicCoat: {
      lifetime: false,
      start: { text: '{who} wraps itself in a Magic Coat.', showdown: '-singleturn|{who}|move: Magic Coat' },
    },
  });
}
