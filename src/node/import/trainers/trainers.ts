import { toId } from '../../../data/names.js';
import type { Content, TrainerMember, TrainerRow } from '../../../data/rows.js';
import { isRetail } from '../routines.js';
import type { Importing } from '../rows/changes.js';
import { importClasses, readClasses } from './classes.js';
import { type CartridgeTrainer, endOf, readTrainers } from './read.js';
import { VariantFinder } from './variants.js';

const MAX_NAME_LENGTH = 40;
const FIRST_RIVAL = 9;

interface Paired extends CartridgeTrainer {
  /** The retail trainer that it stands for. */
  readonly row: TrainerRow | undefined;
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
