import { dvsOfWord } from '../../../data/dvs.js';
import { type Dvs, MAX_LEVEL, MAX_MOVES, MAX_PARTY } from '../../../data/member.js';
import { toId } from '../../../data/names.js';
import type { TrainerMember } from '../../../data/rows.js';
import { UNTRAINED } from '../../../teams/trainers.js';
import { inTitleCase, Unreadable } from '../rows/ids.js';
import type { Names } from '../rows/names.js';
import type { Game } from '../game/game.js';
import type { Watcher } from '../game/machine.js';
import type { Place } from '../game/places.js';

const NICKNAME_LENGTH = 11;

export const dvsOf = ([high, low]: readonly number[]): Dvs => dvsOfWord((high! << 8) | low!);

/** A trainer's entry starts with the name, so where the game copies that from is where the entry is. */
export function nameOfTrainer(game: Game, classId: number, id: number): { name: string; place: Place } {
  const buffer = game.address('wStringBuffer1');
  let [lastRead, place]: [Place, Place | undefined] = [0, undefined];
  const watcher: Watcher = {
    readRom: (read) => void (lastRead = read),
    write: (address) => void (address === buffer && (place ??= lastRead)),
  };
  game.call('GetTrainerName', { b: id, c: classId, watcher });
  return { name: inTitleCase(game.text('wStringBuffer1')), place: place ?? 0 };
}

/** The party that `ReadTrainerParty` left in RAM, with only what differs from its class's ways stated. */
export function partyInRam(game: Game, names: Names, classDvs: Dvs): TrainerMember[] {
  const count = game.byte('wOTPartyCount');
  if (count < 1 || count > MAX_PARTY) throw new Unreadable(`it has ${count} Pokémon`);
  const length = game.place('wOTPartyMon2') - game.place('wOTPartyMon1');
  return Array.from({ length: count }, (_, slot): TrainerMember => {
    const field = (name: string, size = 1): number[] => game.ram(`wOTPartyMon1${name}`, size, slot * length);
    const [species, level, item, happiness] = ['', 'Level', 'Item', 'Happiness'].flatMap((name) => field(name));
    if (level! < 1 || level! > MAX_LEVEL) throw new Unreadable(`it has a Pokémon of level ${level}`);
    const moves = names.move.names(field('Moves', MAX_MOVES));
    if (moves.length === 0) throw new Unreadable('it has a Pokémon with no moves');
    const dvs = dvsOf(field('DVs', 2));
    const statExp = field('StatExp', 10).flatMap((high, at, all) => (at % 2 === 0 ? [(high << 8) | all[at + 1]!] : []));
    const isNamed = game.byte('wOTPartyMonNicknames', slot * NICKNAME_LENGTH) !== 0;
    const nickname =
      isNamed &&
      game
        .text('wOTPartyMonNicknames', slot * NICKNAME_LENGTH)
        .slice(0, NICKNAME_LENGTH)
        .trim();
    return {
      species: names.species.name(species!),
      level: level!,
      ...(nickname && toId(nickname) !== toId(names.species.name(species!)) && { nickname }),
      ...(item && { item: names.item.name(item) }),
      moves,
      ...(JSON.stringify(dvs) !== JSON.stringify(classDvs) && { dvs }),
      ...(statExp.some(Boolean) && { statExp }),
      ...(happiness !== UNTRAINED.happiness && { happiness }),
    };
  });
}
