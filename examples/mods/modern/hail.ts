import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';

const SURE_HIT = 255;

function pelt(turn: Gen2Turn, battler: Battler): void {
  if (!battler.hasType('Ice') && battler.hiding !== 'underground') turn.hurt(battler, battler.fraction(16), 'hail');
}

export function hail(host: Gen2ModHost): void {
  host.registerWeather({
    name: 'hail',
    // Last, so that Bright Powder cannot make Blizzard miss.
    order: { evasion: 1000 },
    hooks: {
      // It runs once a turn, not once for each side.
      weather(turn, self) {
        pelt(turn, self);
        pelt(turn, self.foe);
      },
      weatherBoost: (turn, _self, damage) => (turn.move.traits.weakInRain ? Math.max(1, damage >> 1) : damage),
      evasion: (turn, _self, accuracy) => (turn.move.originalName === 'Blizzard' ? SURE_HIT : accuracy),
    },
  });
  host.registerMoveEffect('hail', ['announce', ['startWeather', 'hail']]);
  host.registerContent('move', { name: 'Hail', type: 'Ice', pp: 10, effect: 'hail' });

  host.portray({
    hail: {
      showdownId: 'Hail',
      weather: { text: 'It starts to hail.' },
      weatherGoesOn: { text: 'The hail goes on.' },
      damage: { text: '{who} loses {detail} HP to the hail', step: 'upkeep' },
    },
  });
}
