import { BOTS, createRules, parseChoice, playBattle, recordBattle } from 'gen2vm';
import seedrandom from 'seedrandom';
import { rules } from '../support/game.js';

export const FIXTURE = new URL('../fixtures/replays/format-1.json', import.meta.url);

export const member = (species, moves, more = {}) => ({ species, moves, ...more });

/** Records a battle from steps such as 'move 1, switch 2'. */
export function scripted(teams, steps, { under = rules, ...options } = {}) {
  const recorder = recordBattle(under, { teams, seed: 1, ...options });
  for (const step of steps) recorder.step(...step.split(',').map(parseChoice));
  return recorder.replay();
}

/** Records a battle on random choices. `afterStep` sees the recorder at each decision. */
export function randomBattle(teams, seed, { afterStep, ...options } = {}) {
  const recorder = recordBattle(rules, { teams, seed, ...options });
  playBattle(recorder.battle, [BOTS.random, BOTS.random], seed, (p1, p2) => {
    recorder.step(p1, p2);
    afterStep?.(recorder);
  });
  return recorder.replay();
}

/** A mod with one of everything that a renderer can meet, and words that must stay text. */
export const NOISY_MOD = {
  id: 'noisy',
  version: '1.0.0',
  register(host) {
    host.registerEffectCommand('racket', (turn) => {
      const { user, target } = turn;
      turn.say('[x] <b>{user}</b> shouts|win|me\n|tie \x1b[2J</script>');
      turn.emit('volume', { decibels: turn.range('decibels', 90, 110) });
      for (const scope of ['pokemon', 'active', 'side', 'field']) turn.started(target, 'ringingEars', scope);
      turn.activated(target, 'constructor', 3);
      turn.hurt(target, 5, 'ringingEars');
      turn.heal(target, 2, 'earPlugs');
      turn.ended(target, 'ringingEars', 'side');
      turn.ended(user, 'ringingEars', 'field');
      turn.cant('stageFright');
    });
    host.registerMoveEffect('racket', ['usedMoveText', 'doTurn', 'racket']);
    host.registerContent('move', { number: 256, name: 'Racket', prefab: 'Splash', effect: 'racket' });
  },
};

export const noisyReplay = (options = {}) =>
  scripted(
    [[member('Jigglypuff', ['Racket'], { nickname: '<img src=x onerror=alert(1)>' })], [member('Abra', ['Splash'])]],
    ['move 1, move 1'],
    { under: createRules({ mods: [NOISY_MOD] }), trace: true, ...options },
  );

/** Teams that know only the moves that start, carry and break off conditions, so that these meet in every way. */
export function entangledPairings(count) {
  const random = seedrandom('entangled');
  const pick = (names) => names[Math.floor(random() * names.length)];
  const moves = [
    'Attract, Bide, Confuse Ray, Conversion, Curse, Destiny Bond, Disable, Encore, Explosion, Fire Spin, Fly',
    'Focus Energy, Foresight, Future Sight, Heal Bell, Ice Punch, Leech Seed, Mean Look, Metronome, Mimic, Mist',
    'Nightmare, Nightmare, Perish Song, Pursuit, Rapid Spin, Rest, Roar, Sleep Talk, Spider Web, Spikes, Spore, Spore',
    'Substitute, Thief, Thrash, Thunder Wave, Transform, Wrap',
  ].flatMap((row) => row.split(', '));
  const items = [undefined, 'Mint Berry', 'Miracle Berry', 'Berry', 'Berserk Gene'];
  const one = () => {
    const known = new Set(random() < 0.5 ? ['Baton Pass'] : []);
    while (known.size < 4) known.add(pick(moves));
    return member(pick(['Chansey', 'Tauros', 'Gengar']), [...known], { item: pick(items) });
  };
  return Array.from({ length: count }, () => [0, 1].map(() => Array.from({ length: 3 }, one)));
}

const gengar = { side: 0, slot: 0, name: 'Gengar', species: 'Gengar', level: 100, gender: 'M', hp: 320, maxHp: 320 };
const abra = { ...gengar, slot: 1, name: 'Abra', species: 'Abra' };

/** A replay whose statuses, weather and conditions no renderer has heard of. */
export const foreignReplay = () => ({
  ...scripted([[member('Gengar', ['Splash']), member('Abra', ['Splash'])], [member('Abra', ['Splash'])]], []),
  events: [
    { type: 'switch', ...gengar, status: '', cause: 'lead' },
    { type: 'switch', ...abra, side: 1, slot: 0, status: '', cause: 'lead' },
    { type: 'turn', turn: 1 },
    { type: 'weather', weather: 'rain', continues: false },
    { type: 'weather', weather: 'acidFog', continues: false },
    { type: 'status', side: 0, slot: 0, status: 'par' },
    { type: 'status', side: 0, slot: 0, status: 'frostbite' },
    { type: 'conditionStart', side: 0, scope: 'pokemon', condition: 'oldWound' },
    { type: 'conditionStart', side: 0, scope: 'active', condition: 'taunt' },
    { type: 'damage', side: 0, amount: 20, hp: 300, maxHp: 320, cause: 'frostbite' },
    { type: 'weather', weather: 'acidFog', continues: true },
    { type: 'turn', turn: 2 },
    { type: 'switch', ...abra, status: '', cause: 'batonPass' },
    { type: 'weather', weather: '', continues: false },
    { type: 'turn', turn: 3 },
    { type: 'switch', ...gengar, hp: 300, status: 'frostbite', cause: 'choice' },
    { type: 'turn', turn: 4 },
    { type: 'cure', side: 0, slot: 0, name: 'Gengar', status: 'frostbite', cause: 'healBell' },
    { type: 'turn', turn: 5 },
  ],
});
