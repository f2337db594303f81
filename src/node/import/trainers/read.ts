import { Crash } from '../game/machine.js';
import { bankOf, type Place } from '../game/places.js';
import { isRetail } from '../routines.js';
import type { Importing } from '../rows/changes.js';
import { Unreadable } from '../rows/ids.js';
import type { CartridgeClass } from './classes.js';
import { nameOfTrainer } from './party.js';
import { SavedParty, type Variant, type VariantFinder } from './variants.js';

const MAX_ID = 0xff;

export interface CartridgeTrainer {
  readonly name: string;
  readonly trainerClass: CartridgeClass;
  readonly variants: readonly Variant[];
}

/** Nothing marks the end of a class's parties: it is where the next label or the next class's parties start. */
export function endOf(
  { game }: Importing,
  { id, start, labels }: CartridgeClass,
  classes: readonly CartridgeClass[],
): Place | undefined {
  // Two classes in one place share their parties, unless each has its label, and the first none.
  if (labels.length !== 1 && classes.some((other) => other.id > id && other.start === start)) return start;
  const later = classes.map((other) => other.start).filter((place) => place > start && bankOf(place) === bankOf(start));
  if (labels.length > 0) later.push(start + game.symbols.extent(start));
  return later.length > 0 ? Math.min(...later) : undefined;
}

export function readTrainers(
  importing: Importing,
  finder: VariantFinder,
  trainerClass: CartridgeClass,
  end: Place | undefined,
  retailCount: number,
): CartridgeTrainer[] {
  const { game } = importing;
  const trainers: CartridgeTrainer[] = [];
  let entry = nameOfTrainer(game, trainerClass.id, 1);
  // Where no label ends a class, what follows it may be parties that a randomizer left behind.
  const most = end === undefined ? Math.max(retailCount, 1) : MAX_ID - 1;
  if (end === undefined && !isRetail(game, 'ReadTrainerParty'))
    game.omit('data', `any parties of class ${trainerClass.name} after the first ${most}`, 'no label marks their end');
  for (let id = 1; id <= most && entry.place < (end ?? Infinity); id++) {
    const { name, place } = entry;
    // The last parties of a bank are followed by padding.
    if (game.bytes(place, 1)[0] === 0 || place < trainerClass.start) break;
    entry = nextEntry(importing, trainerClass, id) ?? { name: '', place: 0 };
    const doubts = new Set<string>();
    try {
      const variants = finder.find(trainerClass, id, entry.place > place ? entry.place : -1, (it) => doubts.add(it));
      trainers.push({ name: name || '?', trainerClass, variants });
    } catch (error) {
      if (error instanceof Unreadable || error instanceof Crash) doubts.add(error.message.replace(/\.$/, ''));
      else if (!(error instanceof SavedParty)) throw error;
    }
    for (const doubt of doubts) game.omit('data', `party ${id} of class ${trainerClass.name}, ${name}'s`, doubt);
  }
  return trainers;
}

function nextEntry(
  { game }: Importing,
  trainerClass: CartridgeClass,
  id: number,
): ReturnType<typeof nameOfTrainer> | undefined {
  try {
    return nameOfTrainer(game, trainerClass.id, id + 1);
  } catch (error) {
    if (error instanceof Crash) return undefined;
    throw error;
  }
}
