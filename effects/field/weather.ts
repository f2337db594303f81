import type { Battler, Gen2ModHost, Gen2Turn, Weather } from 'gen2vm';
import { statusMove } from '../recipes.js';

const WEATHER_TURNS = 5;

function startWeather(turn: Gen2Turn, weather: Weather): void {
  const { field } = turn;
  if (weather === 'sand' && field.weather === 'sand') return turn.fail();
  field.weather = weather;
  field.weatherTurns = WEATHER_TURNS;
  turn.events?.push({ type: 'weather', weather, continues: false });
}

function buffet(turn: Gen2Turn, battler: Battler): void {
  const isSheltered =
    battler.hiding === 'underground' ||
    battler.hasType('Rock') ||
    battler.hasType('Ground') ||
    battler.hasType('Steel');
  if (!isSheltered) turn.hurt(battler, battler.fraction(8), 'sand');
}

function passWeather(turn: Gen2Turn, self: Battler): void {
  const { field } = turn;
  field.weatherTurns = Math.max(0, field.weatherTurns - 1);
  const continues = field.weatherTurns > 0;
  if (!continues) field.weather = '';
  turn.events?.push({ type: 'weather', weather: field.weather, continues });
  if (field.weather !== 'sand') return;
  buffet(turn, self);
  buffet(turn, self.foe);
}

export function weather(host: Gen2ModHost): void {
  host.registerEffectCommand('startWeather', {
    doc: 'Starts five turns of weather. Only a sandstorm fails if it is there already.',
    operands: [{ name: 'weather', type: ['rain', 'sun', 'sand'] }],
    run: startWeather,
  });
  host.registerMoveEffect(0x73, statusMove(['startWeather', 'sand']), { name: 'sandstorm' });
  host.registerMoveEffect(0x88, statusMove(['startWeather', 'rain']), { name: 'rainDance' });
  host.registerMoveEffect(0x89, statusMove(['startWeather', 'sun']), { name: 'sunnyDay' });
  host.on('weather', passWeather, { while: 'weather' });
}
