import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Scoring, Weather } from 'gen2vm';
import { scale } from '../core/type-effect.js';
import { statusMove } from '../recipes.js';
import { among, isAboveHalf, isFresh, knows, maybe } from '../story/ai/signs.js';

const WEATHER_TURNS = 5;
const [STRONGER, WEAKER] = [15, 5];

function passWeather(turn: Gen2Turn): void {
  const { field } = turn;
  field.weatherTurns = Math.max(0, field.weatherTurns - 1);
  const continues = field.weatherTurns > 0;
  if (!continues) field.weather = '';
  turn.events?.push({ type: 'weather', weather: field.weather, continues });
}

function inRain({ type, move }: Gen2Turn, _: Battler, damage: number): number {
  if (type.originalName === 'Water') return scale(damage, STRONGER);
  return type.originalName === 'Fire' || move.traits.weakInRain ? scale(damage, WEAKER) : damage;
}

function inSun({ type }: Gen2Turn, _: Battler, damage: number): number {
  if (type.originalName === 'Fire') return scale(damage, STRONGER);
  return type.originalName === 'Water' ? scale(damage, WEAKER) : damage;
}

function buffet(turn: Gen2Turn, battler: Battler): void {
  const isSheltered =
    battler.hiding === 'underground' ||
    battler.hasType('Rock') ||
    battler.hasType('Ground') ||
    battler.hasType('Steel');
  if (!isSheltered) turn.hurt(battler, battler.fraction(8), 'sand');
}

function buffetBoth(turn: Gen2Turn, self: Battler): void {
  buffet(turn, self);
  buffet(turn, self.foe);
}

const PORTRAYALS: Portrayals = {
  rain: {
    showdownId: 'RainDance',
    weather: { text: 'Rain begins to fall.' },
    weatherGoesOn: { text: 'The rain goes on.' },
  },
  sand: {
    showdownId: 'Sandstorm',
    label: 'Sandstorm',
    weather: { text: 'A sandstorm blows up.' },
    weatherGoesOn: { text: 'The sandstorm goes on.' },
    damage: {
      text: '{who} loses {detail} HP to the sandstorm',
      showdown: '-damage|{who}|{health}|[from] Sandstorm',
      step: 'upkeep',
    },
  },
  sun: {
    showdownId: 'SunnyDay',
    weather: { text: 'The sun comes out.' },
    weatherGoesOn: { text: 'The sun beats down.' },
  },
};

// prettier-ignore
const gainsFromRain = among(
  'Water Gun', 'Hydro Pump', 'Surf', 'Bubble Beam', 'Thunder', 'Waterfall', 'Clamp', 'Bubble', 'Crabhammer',
  'Octazooka', 'Whirlpool',
);
// prettier-ignore
const gainsFromSun = among(
  'Fire Punch', 'Ember', 'Flamethrower', 'Fire Spin', 'Fire Blast', 'Sacred Fire', 'Morning Sun', 'Synthesis',
);
const alsoGainsFromSun = among('Solar Beam', 'Flame Wheel', 'Moonlight');

/** The first of the player's types that the weather helps or hinders settles it. */
function scoreWeather(turn: Gen2Turn, helped: string, hindered: string, hasUse: boolean): number {
  const { user, target } = turn;
  const first = target.firstType.originalName;
  const type = first === helped || first === hindered ? first : target.secondType.originalName;
  if (type === hindered) return isAboveHalf(target) && (isFresh(target) || isFresh(user)) ? 2 : 0;
  return type !== helped && hasUse && isAboveHalf(target) ? maybe(turn, 128, 1) : -3;
}

const scoreRain: Scoring = (turn) => scoreWeather(turn, 'Water', 'Fire', knows(turn.user, gainsFromRain));

const scoreSun: Scoring = (turn) => {
  const { user, quirks } = turn;
  // Quirk: its list leaves out three moves.
  const hasUse = knows(user, gainsFromSun) || (!quirks.aiSunnyDay && knows(user, alsoGainsFromSun));
  return scoreWeather(turn, 'Fire', 'Water', hasUse);
};

const scoreSandstorm: Scoring = (turn) => {
  const { target } = turn;
  if (target.hasType('Rock') || target.hasType('Ground') || target.hasType('Steel')) return -2;
  return isAboveHalf(target) ? maybe(turn, 128, 1) : -1;
};

export function weather(host: Gen2ModHost): void {
  // First, so that a weather that has just run out does nothing more.
  host.on('weather', passWeather, { while: 'weather', name: 'weatherTimer' });
  host.registerWeather({ name: 'rain', renewable: true, hooks: { weatherBoost: inRain } });
  host.registerWeather({ name: 'sun', renewable: true, hooks: { weatherBoost: inSun } });
  host.registerWeather({ name: 'sand', hooks: { weather: buffetBoth } });

  host.registerEffectCommand('startWeather', {
    doc: 'Starts five turns of weather, in place of any other. Rain and sun can be renewed; a sandstorm fails.',
    operands: [{ name: 'weather', type: 'weather' }],
    run(turn, name: Weather) {
      if (!turn.setWeather(name, WEATHER_TURNS)) turn.fail();
    },
  });
  host.registerMoveEffect(0x73, statusMove(['startWeather', 'sand']), { name: 'sandstorm' });
  host.registerMoveEffect(0x88, statusMove(['startWeather', 'rain']), { name: 'rainDance' });
  host.registerMoveEffect(0x89, statusMove(['startWeather', 'sun']), { name: 'sunnyDay' });
  host.portray(PORTRAYALS);
  host.registerScoring('rainDance', scoreRain);
  host.registerScoring('sunnyDay', scoreSun);
  host.registerScoring('sandstorm', scoreSandstorm);
}
