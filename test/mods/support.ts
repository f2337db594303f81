import { join } from 'node:path';
import { createRules, formatReplay, Gen2Error, parseChoice, parseReplay, recordBattle } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { scenario } from 'gen2vm/testing';
import { ROOT, scratch } from '../support/cli.js';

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

/** A scenario under these rules. A side may be one Pokémon or a list. */
export const start = (rules, p1, p2, position) => scenario({ rules, p1: [p1].flat(), p2: [p2].flat(), position });

/** The replay of a battle in which these steps are played, as it comes back from its file. */
export function replayOf(rules, teams, steps) {
  const { step, replay } = recordBattle(rules, { teams: teams.map((team) => [team].flat()), seed: 1 });
  for (const choices of steps) step(...choices.map(parseChoice));
  return parseReplay(formatReplay(replay()));
}

/** The rules under a mod that is data alone. */
export function dataRules(data) {
  const manifest = { id: 'data', name: 'Data', version: '1.0.0', api_version: 1, entry: 'data.json' };
  return loadRules([scratch({ 'mod.json': JSON.stringify(manifest), 'data.json': JSON.stringify(data) })]);
}
