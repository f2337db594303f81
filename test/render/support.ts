import { BOTS, createRules, parseChoice, playBattle, recordBattle } from 'gen2vm';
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
