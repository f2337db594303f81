import { join } from 'node:path';
import { createRules, Gen2Error } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { ROOT } from '../support/cli.js';

export const example = (id) => join(ROOT, 'examples/mods', id);
export const exampleRules = (id) => loadRules([example(id)]);

export const mod = (id, register, rest = {}) => ({ id, register, ...rest });
export const rulesWith = (register) => createRules({ mods: [mod('alpha', register)] });

/** A Pokémon that knows these moves, and Splash if there is room. */
export const mon = (species, moves = [], rest = {}) => ({ species, moves: [...moves, 'Splash'].slice(0, 4), ...rest });

export const lost = (side) => side.maxHp - side.hp;

/** Registers a move whose list announces it and then runs these instructions. */
export function addMove(host, name, list, fields = {}) {
  host.registerMoveEffect(name.replaceAll(' ', ''), ['usedMoveText', 'doTurn', ...list]);
  host.registerContent('move', { name, effect: name.replaceAll(' ', ''), ...fields });
}

/** The rules with one move, Trial, that runs this command. */
export const rulesWithCommand = (run) =>
  rulesWith((host) => {
    host.registerEffectCommand('trial', run);
    addMove(host, 'Trial', ['trial']);
  });

/** The code and message of the refusal that `action` must meet. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Gen2Error) return `${error.code} ${error.message}`;
    throw error;
  }
  return 'accepted';
}
