import { Battle, type ID, type PokemonSet, type Side } from '@pkmn/sim';
import type { Member } from 'gen2vm';
import type { Work } from './measure.js';
import type { Pairing, Picker } from './workload.js';

const TURN_LIMIT = 1000;

function setOf({ species, item = '', moves, level, happiness, dvs, statExp }: Member): PokemonSet {
  const [hp, atk, def, spe, spa] = statExp.map((points) => Math.min(255, Math.ceil(Math.sqrt(points)))) as number[];
  const { attack, defense, speed, special } = dvs;
  const hpDv = ((attack & 1) << 3) | ((defense & 1) << 2) | ((speed & 1) << 1) | (special & 1);
  return {
    ...{ name: species, species, item, moves: [...moves], level, happiness, ability: '', nature: '', gender: '' },
    evs: { hp: hp!, atk: atk!, def: def!, spa: spa!, spd: spa!, spe: spe! },
    ivs: { hp: hpDv * 2, atk: attack * 2, def: defense * 2, spa: special * 2, spd: special * 2, spe: speed * 2 },
  };
}

export type Sets = readonly [PokemonSet[], PokemonSet[]];

export function setsOf([first, second]: Pairing): Sets {
  return [first.map(setOf), second.map(setOf)];
}

export function newShowdownBattle([first, second]: Sets, seed: number): Battle {
  return new Battle({
    formatid: 'gen2customgame' as ID,
    seed: `1,2,3,${seed % 0x10000}`,
    p1: { name: 'p1', team: first },
    p2: { name: 'p2', team: second },
  });
}

function silence(battle: Battle): void {
  const nothing = (): void => {};
  Object.assign(battle, {
    add: nothing,
    addMove: nothing,
    addSplit: nothing,
    attrLastMove: nothing,
    retargetLastMove: nothing,
  });
  Object.assign(battle, { hint: nothing, debug: nothing, sendUpdates: nothing });
}

function choicesOf({ activeRequest: request, pokemon }: Side): string[] {
  if (!request || request.wait) return [];
  const switches = pokemon.flatMap(({ fainted }, slot) => (slot > 0 && !fainted ? [`switch ${slot + 1}`] : []));
  if (!('active' in request)) return switches;
  const { moves, trapped } = request.active[0]!;
  const usable = moves.flatMap(({ disabled }, slot) => (disabled ? [] : [`move ${slot + 1}`]));
  return trapped || pokemon[0]!.trapped ? usable : [...usable, ...switches];
}

export function playShowdown(battle: Battle, picker: Picker, turns = TURN_LIMIT): number {
  while (!battle.ended && battle.turn <= turns) {
    for (const [index, choices] of battle.sides.map(choicesOf).entries()) {
      if (choices.length === 0) continue;
      const side = battle.sides[index]!;
      if (!battle.choose(side.id, picker.from(choices)))
        throw new Error(`Showdown refused a choice: ${side.choice.error}`);
    }
  }
  return Math.min(battle.turn, turns);
}

/** Each batch plays the next pairing. Making the battle is not timed. */
export function showdownPlayouts(pairings: readonly Pairing[], picker: Picker, { log }: { log: boolean }): Work {
  const sets = pairings.map(setsOf);
  let played = 0;
  return () => {
    const battle = newShowdownBattle(sets[played % sets.length]!, played++);
    if (!log) silence(battle);
    const start = performance.now();
    return { units: playShowdown(battle, picker), milliseconds: performance.now() - start };
  };
}
