// What the game has that sets off a mod's code, where the mod's own content would seldom do so.

import { allHooks } from '../../mods/link-hooks.js';
import type { RegisteredHook } from '../../mods/registry.js';
import type { Rules } from '../../mods/rules.js';
import type { Instruction } from '../../vm/commands.js';
import type { HookName } from '../../vm/hook-points.js';
import { type Names, namesOf } from './mod-content.js';

export interface Triggers {
  readonly moves: readonly string[];
  readonly items: readonly string[];
  /** The statuses, weathers and conditions that its hooks wait for. */
  readonly states: readonly string[];
}

const STATUS_MOVES = ['Thunder Wave', 'Toxic', 'Spore', 'Rest', 'Sacred Fire'];
const WEATHER_MOVES = ['Rain Dance', 'Sunny Day', 'Sandstorm'];
const SWITCHING_MOVES = ['Roar', 'Pursuit', 'Spikes'];

/** For the points that a plain attack does not reach, or reaches in only one way. */
const MOVES_BY_POINT: Partial<Record<HookName, readonly string[]>> = {
  allowMove: ['Disable', 'Encore', 'Mimic'],
  priority: ['Quick Attack', 'Roar'],
  pursued: ['Pursuit'],
  leaving: SWITCHING_MOVES,
  foeLeft: SWITCHING_MOVES,
  entering: SWITCHING_MOVES,
  criticalMultiplier: ['Slash'],
  weatherBoost: WEATHER_MOVES,
  effectiveness: ['Earthquake', 'Flamethrower', 'Surf', 'Thunderbolt', 'Seismic Toss'],
  targeted: ['Growl', 'Thunder Wave', 'Flamethrower', 'Leech Seed', 'Roar'],
  indirectDamage: ['Leech Seed', 'Double-Edge', 'Curse', 'Belly Drum', 'Substitute'],
  stageChange: ['Growl', 'Screech', 'Swords Dance', 'Swagger', 'Icy Wind'],
  allowStatus: STATUS_MOVES,
  afflicted: [...STATUS_MOVES, 'Confuse Ray'],
};

/** A command that more moves than this use is reached without help. */
const MAX_RARE_USERS = 25;

function movesUsing({ content, effects, linked }: Rules, command: string): string[] {
  const uses = (instruction: Instruction): boolean => {
    const name = typeof instruction === 'string' ? instruction : instruction[0];
    const found = linked.registry.commands.get(name);
    return name === command || (found !== undefined && 'expandsTo' in found && found.expandsTo.some(uses));
  };
  const bytes = effects.filter(({ list }) => list.some(uses)).map(({ byte }) => byte);
  const moves = namesOf(content.move.all.filter(({ effect }) => bytes.includes(effect)));
  return moves.length > MAX_RARE_USERS ? [] : moves;
}

export function triggersOf(rules: Rules, ids: readonly string[], theirs: Names): Triggers {
  const { registry } = rules.linked;
  const isChanged = ({ name }: RegisteredHook): boolean => ids.includes(registry.hookChanges.get(name)?.mod ?? '');
  const hooks = allHooks(registry).filter((hook) => ids.includes(hook.mod) || isChanged(hook));
  const isChangedItem = (held = ''): boolean => registry.heldEffects.get(held)?.hooks.some(isChanged) ?? false;
  const states = hooks.flatMap((hook) => hook.is ?? hook.while ?? []);
  const starters = rules.effects.filter(({ name }) => states.includes(name)).map(({ byte }) => byte);
  const moves = [
    ...hooks.flatMap(({ point }) => MOVES_BY_POINT[point] ?? []),
    ...registry.wrappers.flatMap(({ mod, name }) => (ids.includes(mod) ? movesUsing(rules, name) : [])),
    ...namesOf(rules.content.move.all.filter(({ effect }) => starters.includes(effect))),
    ...(theirs.items.length > 0 ? ['Thief'] : []),
    ...(theirs.statuses.length > 0 ? ['Heal Bell', 'Rest'] : []),
    ...(theirs.weathers.length > 0 ? [...WEATHER_MOVES, 'Moonlight', 'Solar Beam'] : []),
  ];
  const items = [
    ...namesOf(rules.content.item.all.filter(({ held }) => isChangedItem(held))),
    ...(theirs.statuses.length > 0 ? ['Miracle Berry'] : []),
  ];
  return { moves: [...new Set(moves)], items, states: [...new Set(states)] };
}
