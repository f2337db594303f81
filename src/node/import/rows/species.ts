import { levelUpMoves } from '../../../data/learnset.js';
import { MAX_LEVEL, MAX_MOVES } from '../../../data/member.js';
import { type Evolution, GROWTHS, type SpeciesRow } from '../../../data/rows.js';
import type { Game } from '../game/game.js';
import { Crash } from '../game/machine.js';
import { isRetail } from '../routines.js';
import type { Importing, Reading } from './changes.js';
import { Unreadable } from './ids.js';
import type { Names } from './names.js';

const MAX_ENTRY_LENGTH = 0x200;
const NO_TRADE_ITEM = 0xff;
const TIMES = [undefined, 'any', 'day', 'night'];
const COMPARISONS = [undefined, 'above defense', 'below defense', 'equal to defense'];
const FLEE_LISTS = { always: 'AlwaysFleeMons', often: 'OftenFleeMons', sometimes: 'SometimesFleeMons' };
const PLAIN_CATCH_RATE = 100;

function readEvolutions(bytes: readonly number[], names: Names): Evolution[] {
  const left = [...bytes];
  const next = (): number => left.shift() ?? 0;
  const evolutions: Evolution[] = [];
  while (left.length > 0) {
    const [method, value] = [next(), next()];
    const ways: Record<number, () => Omit<Evolution, 'into'>> = {
      1: () => ({ by: 'level', level: value }),
      2: () => ({ by: 'item', item: names.item.name(value) }),
      3: () => ({ by: 'trade', ...(value !== NO_TRADE_ITEM && { item: names.item.name(value) }) }),
      4: () => ({ by: 'happiness', time: TIMES[value] ?? '' }),
      5: () => ({ by: 'stats', level: value, attack: COMPARISONS[next()] ?? '' }),
    };
    const way = ways[method]?.();
    if (!way) throw new Unreadable("one is by a method of the hack's own");
    evolutions.push({ into: names.species.name(next()), ...way });
  }
  return evolutions;
}

/** The game's own routine has to come to the same moves from it, or else the hack has a format of its own. */
function readLearnset(game: Game, id: number, bytes: readonly number[], names: Names): SpeciesRow['learnset'] {
  const learnset: [number, string][] = [];
  for (let at = 0; bytes[at] && bytes[at]! <= MAX_LEVEL; at += 2)
    learnset.push([bytes[at]!, names.move.name(bytes[at + 1]!)]);
  const moves = game.address('wOTPartyMon1Moves');
  game.call('FillMoves', { d: moves >> 8, e: moves & 0xff, ram: { wCurPartySpecies: id, wCurPartyLevel: MAX_LEVEL } });
  const known = names.move.names(game.ram('wOTPartyMon1Moves', MAX_MOVES));
  if (known.join() !== levelUpMoves({ learnset } as unknown as SpeciesRow, MAX_LEVEL).join())
    throw new Unreadable("it is in a format of the hack's own");
  return learnset;
}

function readBaseData(game: Game, id: number, names: Names, machines: readonly number[] | undefined): Reading {
  game.call('GetBaseData', { ram: { wCurSpecies: id } });
  const [hp, attack, defense, speed, spAttack, spDefense] = game.ram('wBaseHP', 6);
  const types = game.ram('wBaseType1', 2);
  const [common, rare] = game.ram('wBaseItem1', 2).map((item) => () => (item ? names.item.name(item) : null));
  const learnt = machines?.filter((_, index) => game.byte('wBaseTMHM', index >> 3) & (1 << (index & 7)));
  return {
    types: () => [...new Set(types)].map((type) => names.type.name(type)),
    stats: { hp, attack, defense, speed, spAttack, spDefense },
    genderByte: game.byte('wBaseGender'),
    catchRate: game.byte('wBaseCatchRate'),
    baseExp: game.byte('wBaseExp'),
    growth: GROWTHS[game.byte('wBaseGrowthRate')] ?? '',
    wildItems: () => ({ common: common!(), rare: rare!() }),
    machines: () => learnt && names.move.names(learnt),
  };
}

function readHeavyBall(game: Game, id: number): number | undefined {
  try {
    return (
      game.call('HeavyBallMultiplier', { b: PLAIN_CATCH_RATE, ram: { wEnemyMonSpecies: id } }).b - PLAIN_CATCH_RATE
    );
  } catch (error) {
    // Quirk: the retail game looks for a few species' weights in the wrong bank, and searches on through its RAM.
    if (error instanceof Crash && isRetail(game, 'HeavyBallMultiplier')) return undefined;
    throw error;
  }
}

export function importSpecies({ game, names, changes }: Importing): void {
  const machines = game.has("species' machine moves", 'TMHMMoves') ? game.list('TMHMMoves', 0) : undefined;
  const hasWeights = game.has("the Heavy Ball's bonuses", 'HeavyBallMultiplier');
  const fleeing = game.has('which wild Pokémon flee', ...Object.values(FLEE_LISTS))
    ? Object.entries(FLEE_LISTS).map(([flees, label]) => ({ flees, ids: game.list(label) }))
    : undefined;
  const pointerWidth = game.extent('EvosAttacksPointers') === 3 * names.species.all.at(-1)!.id ? 3 : 2;
  for (const species of names.species.all) {
    const { id } = species;
    const entry = [...game.bytes(game.pointer('EvosAttacksPointers', id - 1, pointerWidth), MAX_ENTRY_LENGTH)];
    const split = entry.indexOf(0);
    changes.record('species', species, {
      ...readBaseData(game, id, names, machines),
      heavyBall: () => (hasWeights ? readHeavyBall(game, id) : undefined),
      flees: fleeing && (fleeing.find(({ ids }) => ids.includes(id))?.flees ?? 'never'),
      evolutions: () => readEvolutions(entry.slice(0, split), names),
      learnset: () => readLearnset(game, id, entry.slice(split + 1), names),
    });
  }
}
