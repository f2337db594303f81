import { scenario } from 'gen2vm/testing';

export const total = (chances) => chances.reduce((sum, { probability }) => sum + probability, 0);

/** Tauros, which is the faster, against Snorlax. */
export function duel(p1Moves, p2Moves, options = {}) {
  const p1 = [{ species: 'Tauros', moves: p1Moves }];
  return scenario({ p1, p2: [{ species: 'Snorlax', moves: p2Moves }], ...options }).battle;
}

/** A mod whose one move, Gamble, runs this command and then any others. */
export function gamble(command, ...rest) {
  return {
    id: 'gamble',
    register(host) {
      host.registerEffectCommand('gamble', command);
      host.registerMoveEffect(0xf0, ['usedMoveText', 'doTurn', 'gamble', ...rest]);
      const move = { number: 256, name: 'Gamble', type: 'Normal', power: 50, accuracy: 100, pp: 10, effect: 0xf0 };
      host.registerContent('move', move);
    },
  };
}

export const stateOf = (battle) => JSON.stringify(battle.save().state);

function weightsOf(roll) {
  if (roll.kind === 'chance') return [Math.min(roll.times, roll.outOf), Math.max(0, roll.outOf - roll.times)];
  return roll.weights ?? Array(roll.kind === 'range' ? roll.high - roll.low + 1 : roll.values.length).fill(1);
}

/** The slow and obvious way: the whole step once for each sequence of rolls. Undefined if there are over `most`. */
export function bruteForce(battle, choices, given, most) {
  const odds = new Map();
  const pending = [{ path: [], probability: 1 }];
  for (let runs = 0; pending.length > 0; runs++) {
    if (runs + pending.length > most) return undefined;
    const run = pending.pop();
    let drawn = 0;
    const draw = (roll) => {
      if (drawn === run.path.length) {
        const weights = weightsOf(roll);
        const sum = weights.reduce((a, b) => a + b);
        const [first, ...others] = weights.flatMap((weight, index) =>
          weight > 0 ? [{ path: [...run.path, index], probability: (run.probability * weight) / sum }] : [],
        );
        pending.push(...others);
        Object.assign(run, first);
      }
      return run.path[drawn++];
    };
    const rolls = {
      chance: (roll) => given[roll.name] ?? draw(roll) === 0,
      range: (roll) => given[roll.name] ?? roll.low + draw(roll),
      pick: (roll) => roll.values[draw(roll)],
    };
    const copy = battle.clone();
    copy.step(choices[0], choices[1], { rolls });
    const state = stateOf(copy);
    odds.set(state, (odds.get(state) ?? 0) + run.probability);
  }
  return odds;
}
