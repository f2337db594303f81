import { Battle, Dex, type ID, type PokemonSet, type Side } from '@pkmn/sim';
import type { Member } from 'gen2vm';
import type { Work } from '../measure.js';
import { Picker } from '../picker.js';
import { each, timed } from './contend.js';
import { MID_BATTLE_TURNS, PLAYOUT_TURNS, type Task } from './task.js';

const FORMAT = 'gen2customgame' as ID;
const TURN_LIMIT = 1000;
const LOG_METHODS = ['add', 'addMove', 'addSplit', 'attrLastMove', 'retargetLastMove', 'hint', 'sendUpdates'];

const picker = new Picker();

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

type Sets = readonly [PokemonSet[], PokemonSet[]];

/** A seed of four numbers selects the cheaper of Showdown's two generators. */
function newBattle([first, second]: Sets, seed: number): Battle {
  return new Battle({
    formatid: FORMAT,
    seed: `1,2,3,${seed % 0x10000}`,
    p1: { name: 'p1', team: first },
    p2: { name: 'p2', team: second },
  });
}

/** Makes a uniform choice through the side's own methods, which spares Showdown the parsing of text. */
function choose(side: Side): boolean {
  const { activeRequest: request, pokemon } = side;
  if (!request || request.wait) return true;
  const active = 'active' in request ? request.active[0] : undefined;
  const moves = active?.moves ?? [];
  const choices: number[] = [];
  moves.forEach(({ disabled }, slot) => disabled || choices.push(slot));
  if (!active || !(active.trapped || pokemon[0]!.trapped))
    pokemon.forEach(({ fainted }, slot) => slot === 0 || fainted || choices.push(moves.length + slot));
  const choice = picker.from(choices);
  return Boolean(
    choice < moves.length ? side.chooseMove(choice + 1) : side.chooseSwitch(`${choice - moves.length + 1}`),
  );
}

/** Returns the number of turns played since the battle began. */
function playUntil(battle: Battle, lastTurn: number): number {
  while (!battle.ended && battle.turn <= lastTurn) {
    for (const side of battle.sides) {
      if (!choose(side)) throw new Error(`Showdown refused a choice: ${side.choice.error}`);
    }
    battle.commitChoices();
  }
  return Math.min(battle.turn, lastTurn);
}

/** Each batch plays the next pairing. Making the battle is not timed. */
function turns(sets: readonly Sets[]): Work {
  let seed = 0;
  return () => {
    const battle = newBattle(sets[seed % sets.length]!, seed++);
    return timed(() => playUntil(battle, TURN_LIMIT));
  };
}

export function prepare({ job, pairings }: Task): Work {
  // The format's debugging lines and its rules for a client's display are work that gen2vm does not do.
  Object.assign(Dex.formats.get(FORMAT), { debug: false, ruleset: [], ruleTable: null });
  if (job !== 'watchedTurns') Object.assign(Battle.prototype, ...LOG_METHODS.map((name) => ({ [name]() {} })));

  const sets = pairings.map(([first, second]): Sets => [first.map(setOf), second.map(setOf)]);
  if (job === 'turns' || job === 'watchedTurns') return turns(sets);
  if (job === 'createBattle') return each(sets, newBattle);

  const battles = sets.map(newBattle);
  for (const battle of battles) playUntil(battle, MID_BATTLE_TURNS);
  if (job !== 'playout') return each(battles, (battle) => Battle.fromJSON(battle.toJSON()));
  // A search would save its position once, and restore it for each playout.
  const saves = battles.map((battle) => battle.toJSON());
  return each(saves, (save) => playUntil(Battle.fromJSON({ ...save, log: [] }), MID_BATTLE_TURNS + PLAYOUT_TURNS));
}
