// What a log has shown of one side as a turn begins, in the words of an observation.

import type { Pokemon, Side } from '@pkmn/client';
import type { Remembered } from '../../battle/memory.js';
import type { Conditions, FoeActive, FoePokemon } from '../../battle/observation.js';
import type { Content } from '../../data/rows.js';
import { MAX_STAGE } from '../../state/declarations.js';
import { type Counts, RAMPAGES, type SlotCounts } from './counts.js';
import { speciesNamed } from './generations.js';

export interface SeenPokemon extends FoePokemon {
  /** As the log gives it: exact, or out of 100 or 48. */
  readonly health: readonly [hp: number, outOf: number];
}

export interface Sight {
  /** In the order in which they first came out. */
  readonly party: readonly SeenPokemon[];
  readonly active: FoeActive;
  readonly conditions: Conditions;
  readonly memory: { readonly side: Remembered; readonly active: Remembered };
  /** The PP spent on each move that the active Pokémon has by Transform or Mimic. */
  readonly borrowedPp: ReadonlyMap<string, number>;
  readonly mimicked: string | undefined;
}

/** Showdown's name for each, and the game's. */
// prettier-ignore
const VOLATILES = {
  attract: 'attract', confusion: 'confusion', curse: 'curse', destinybond: 'destinyBond', disable: 'disable',
  encore: 'encore', focusenergy: 'focusEnergy', foresight: 'foresight', leechseed: 'leechSeed', mist: 'mist',
  mustrecharge: 'recharge', rage: 'rage', substitute: 'substitute', transform: 'transform',
};
const HIDING: Readonly<Record<string, string>> = { fly: 'flying', dig: 'underground' };

/** Leaves out what does not apply. */
function present<Value>(entries: Record<string, Value | false | 0 | '' | undefined>): Record<string, Value> {
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => value)) as Record<string, Value>;
}

const left = (least: number, most: number, gone: number): [number, number] => [
  Math.max(1, least - gone),
  Math.max(1, most - gone),
];

export function seenPokemon(content: Content, counts: Counts, pokemon: Pokemon): SeenPokemon {
  const { hp, maxhp, level, item, lastItem, status = '' } = pokemon;
  const { ppSpent, turnsSlept, resting } = counts.of(pokemon);
  const { name } = speciesNamed(content, pokemon.baseSpeciesForme);
  return {
    species: name,
    name,
    level,
    // Showdown has not always tied gender to the DVs, so it says nothing of them.
    gender: '',
    health: [hp, maxhp],
    hpPercent: hp === 0 ? 0 : hp >= maxhp ? 100 : Math.min(99, Math.ceil((100 * hp) / maxhp)),
    status: hp === 0 ? '' : status,
    itemSeen: item !== '' || lastItem !== '',
    item: item === '' ? null : content.item.get(item).name,
    moves: [...ppSpent.keys()].map((move) => content.move.get(move).name),
    ppSpent: [...ppSpent.values()],
    conditions: status === 'slp' && hp > 0 ? present({ turnsSlept, resting: +resting }) : {},
  };
}

function activeConditions({ volatiles, status }: Pokemon, slot: SlotCounts, foe: SlotCounts): Conditions {
  const { passed, lock, lastMove, streak } = slot;
  return present({
    ...Object.fromEntries(Object.entries(VOLATILES).map(([id, name]) => [name, +(id in volatiles)])),
    nightmare: +('nightmare' in volatiles && status === 'slp'),
    perishSong: Number(volatiles.perishsong?.duration ?? 0),
    toxicTurns: status === 'tox' && slot.toxicTurns,
    meanLook: +foe.passed.trapped,
    lockOn: +passed.aimedAt,
    defenseCurl: +passed.curled,
    minimized: +passed.minimized,
    charging: +slot.charging,
    rollout: lock?.move === 'rollout' && lock.uses,
    furyCutter: lastMove === 'furycutter' && streak,
    protectStreak: ['protect', 'detect', 'endure'].includes(lastMove!) && streak,
  });
}

function activeMemory(content: Content, { volatiles }: Pokemon, slot: SlotCounts, turn: number): Remembered {
  const { lock, charging, disable } = slot;
  const { bound, confusion } = slot.passed;
  const { least, most, ticks } = confusion;
  const isRampaging = lock && RAMPAGES.includes(lock.move);
  return present<Remembered[string]>({
    confusionTurns: volatiles.confusion && left(least, most, ticks),
    encoreTurns: volatiles.encore && left(3, 6, turn - slot.encore),
    disableTurns: volatiles.disable && left(2, 8, turn - disable.turn),
    disabledMove: volatiles.disable && content.move.find(disable.move)?.name,
    wrapTurns: bound && left(3, 6, turn - bound.turn),
    wrapMove: bound && content.move.get(bound.move).name,
    rampageTurns: isRampaging && left(2, 3, lock.uses),
    bideTurns: lock?.move === 'bide' && left(3, 4, lock.uses),
    hiding: charging && HIDING[lock!.move],
    lastMoveUnseen: slot.lastMove !== undefined && slot.lastMoveUnseen,
  });
}

export function sightOf(content: Content, counts: Counts, side: Side, pokemon: Pokemon): Sight {
  const { team, sideConditions, battle, n } = side;
  const slot = counts.slots[n]!;
  const nameOf = (move: string): string => content.move.get(move).name;
  const turnsOf = (id: string): number => (sideConditions[id] ? Math.max(1, sideConditions[id].minDuration) : 0);
  const stage = (boost = 0): number => Math.max(-MAX_STAGE, Math.min(MAX_STAGE, boost));
  const { atk, def, spe, spa, spd, accuracy, evasion } = pokemon.boosts;
  const isForeseen = (sideConditions.futuresight?.minDuration ?? 0) > 0;
  return {
    party: team.map((member) => seenPokemon(content, counts, member)),
    active: {
      slot: team.indexOf(pokemon),
      species: speciesNamed(content, pokemon.speciesForme).name,
      types: pokemon.types.map((type) => content.type.get(type).name),
      lastMove: slot.lastMove === undefined ? null : nameOf(slot.lastMove),
      // prettier-ignore
      stages: {
        attack: stage(atk), defense: stage(def), speed: stage(spe), spAttack: stage(spa), spDefense: stage(spd),
        accuracy: stage(accuracy), evasion: stage(evasion),
      },
      conditions: activeConditions(pokemon, slot, counts.slots[1 - n]!),
    },
    conditions: present({
      spikes: +('spikes' in sideConditions),
      reflect: turnsOf('reflect'),
      lightScreen: turnsOf('lightscreen'),
      safeguard: turnsOf('safeguard'),
      // The game's count ends at 1.
      futureSight: isForeseen && turnsOf('futuresight') + 1,
    }),
    memory: {
      side: present({ futureMove: isForeseen && nameOf('futuresight') }),
      active: activeMemory(content, pokemon, slot, battle.turn),
    },
    borrowedPp: new Map([...slot.borrowedPp].map(([move, spent]) => [nameOf(move), spent])),
    mimicked: slot.mimicked && nameOf(slot.mimicked),
  };
}
