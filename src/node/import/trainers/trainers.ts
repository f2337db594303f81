import { toId } from '../../../data/names.js';
import type { Content, TrainerMember, TrainerRow } from '../../../data/rows.js';
import type { Importing } from '../rows/changes.js';
import { Unreadable } from '../rows/ids.js';
import { Crash } from '../game/machine.js';
import { bankOf, type Place } from '../game/places.js';
import { isRetail } from '../routines.js';
import { type CartridgeClass, importClasses, readClasses } from './classes.js';
import { nameOfTrainer } from './party.js';
import { SavedParty, type Variant, VariantFinder } from './variants.js';

const MAX_ID = 0xff;
const MAX_NAME_LENGTH = 40;
const FIRST_RIVAL = 9;

interface CartridgeTrainer {
  readonly name: string;
  readonly trainerClass: CartridgeClass;
  readonly variants: readonly Variant[];
}

interface Paired extends CartridgeTrainer {
  /** The retail trainer that it stands for. */
  readonly row: TrainerRow | undefined;
}

/** Nothing marks the end of a class's parties: it is where the next label or the next class's parties start. */
function endOf(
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

function readTrainers(
  importing: Importing,
  finder: VariantFinder,
  trainerClass: CartridgeClass,
  end: Place | undefined,
  retailCount: number,
): CartridgeTrainer[] {
  const { game } = importing;
  const trainers: CartridgeTrainer[] = [];
  let entry = nameOfTrainer(game, trainerClass.id, 1);
  // With no symbols, what follows the last class may be parties that a randomizer left behind.
  for (let id = 1; id < MAX_ID && (end === undefined ? id <= retailCount : entry.place < end); id++) {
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

/** The third Joey stands for the third Joey. One with another name takes over the retail trainer in its place, if free. */
function pairUp(trainers: readonly CartridgeTrainer[], rows: readonly TrainerRow[]): (TrainerRow | undefined)[] {
  const free = new Set(rows);
  const take = (row: TrainerRow | undefined): TrainerRow | undefined => (row && free.delete(row) ? row : undefined);
  const namesakes = trainers.map(({ name }) => take([...free].find((row) => toId(row.name) === toId(name))));
  const paired = namesakes.map((row, index) => row ?? take(rows[index]));
  // With as many as there were, none is new.
  return trainers.length === rows.length ? paired.map((row) => row ?? take([...free][0])) : paired;
}

/** Such as `Joey#3`. Under a mod, the retail trainers of a name come first, then those added, then those renamed to it. */
function referenceTo(trainer: Paired, all: readonly Paired[], retail: Content['trainer']): string {
  const id = toId(trainer.name);
  const own = all.filter(({ name }) => toId(name) === id);
  const namesakes = [
    ...retail.all.filter(({ name }) => toId(name) === id),
    ...own.filter(({ row }) => !row),
    ...own.flatMap(({ row }) => (row && toId(row.name) !== id ? [row] : [])),
  ];
  return namesakes.length > 1 ? `${trainer.name}#${namesakes.indexOf(trainer.row ?? trainer) + 1}` : trainer.name;
}

export function importTrainers(importing: Importing): void {
  const { game, changes } = importing;
  const table = changes.retail.trainer;
  const classes = readClasses(importing);
  importClasses(importing, classes);
  const finder = new VariantFinder(importing);
  const paired = classes.flatMap((trainerClass) => {
    const rows = table.all.filter((row) => row.trainerClass === trainerClass.row?.name);
    const trainers = readTrainers(
      importing,
      finder,
      trainerClass,
      endOf(importing, trainerClass, classes),
      rows.length,
    );
    const pairs = pairUp(trainers, rows);
    return trainers.map((trainer, index) => ({ ...trainer, row: pairs[index] }));
  });
  const added = new Set(paired.flatMap(({ name, row }) => (row ? [] : [toId(name)])));
  const keyOf = (row: TrainerRow): string => {
    const namesakes = table.namesakes(row.name);
    return namesakes.length > 1 || added.has(toId(row.name)) ? `${row.name}#${namesakes.indexOf(row) + 1}` : row.name;
  };
  // Quirk: the game takes away the item of the first Pokémon of the rival's early parties.
  const stripsRival = isRetail(game, 'InitEnemyTrainer');
  for (const trainer of paired) {
    const { name, trainerClass, variants, row } = trainer;
    const title = trainerClass.title ?? row?.class ?? 'Rival';
    const shared = {
      class: row && toId(row.class) === toId(title) ? row.class : title,
      trainerClass: trainerClass.name,
    };
    for (const { conditions, party: written } of variants) {
      const party = stripsRival && trainerClass.id === FIRST_RIVAL ? withoutLeadItem(written) : written;
      if (conditions.length > 0) {
        const variant = `${referenceTo(trainer, paired, table)} (${conditions.join(', ')})`
          .slice(0, MAX_NAME_LENGTH)
          .trim();
        changes.record('trainer', { name: variant, row: undefined }, { ...shared, party });
      } else {
        const reading = { name: row && toId(row.name) !== toId(name) ? name : undefined, ...shared, party };
        changes.record(
          'trainer',
          { name, row },
          reading,
          row && { trainerClass: trainerClass.name },
          row && keyOf(row),
        );
      }
    }
  }
  const kept = new Set(paired.map(({ row }) => row));
  const gone = table.all.filter((row) => !kept.has(row)).map(keyOf);
  if (gone.length > 0)
    game.omit('data', 'the removal of trainers', `these stay as in retail Crystal: ${gone.join(', ')}`);
}

function withoutLeadItem([lead, ...rest]: readonly TrainerMember[]): TrainerMember[] {
  return [Object.fromEntries(Object.entries(lead!).filter(([field]) => field !== 'item')) as TrainerMember, ...rest];
}
