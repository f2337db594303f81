import type { Dvs } from '../../../data/member.js';
import { toId } from '../../../data/names.js';
import type { TrainerClassRow } from '../../../data/rows.js';
import type { Importing } from '../rows/changes.js';
import { type Identity, Ids, inTitleCase } from '../rows/ids.js';
import { type Game, refuseGame } from '../game/game.js';
import type { Place } from '../game/places.js';
import { RETAIL } from '../retail.js';
import { dvsOf, nameOfTrainer } from './party.js';

/** By their bit in a class's attributes. */
// prettier-ignore
const AI_LAYERS = [
  'basic', 'setup', 'types', 'offensive', 'smart', 'opportunist', 'aggressive', 'cautious', 'status', 'risky',
] as const;
const ATTRIBUTES_LENGTH = 7;
const MIN_LABELLED = 0.9;
/** By bit, in the order that the game tests them. */
const SWITCHING_BITS = { often: 0, rarely: 1, sometimes: 2 };
const ITEM_USE_BITS = { context: 6, always: 4, sparing: 5 };

export interface CartridgeClass extends Identity<TrainerClassRow> {
  /** Of its first party. */
  readonly start: Place;
  readonly labels: readonly string[];
  /** Undefined where the game takes it from the save, as it does the rival's. */
  readonly title: string | undefined;
  readonly dvs: Dvs;
}

function titleOf(game: Game, id: number): string | undefined {
  game.call('GetTrainerClassName', { c: id });
  const title = game.byte('wStringBuffer1') === 0 ? '' : game.text('wStringBuffer1');
  return inTitleCase(title) || undefined;
}

/** Many classes share a title, so they are told apart by the labels of their parties. */
export function readClasses({ game, changes }: Importing): CartridgeClass[] {
  const table = changes.retail.trainerClass;
  const count = Math.min(game.count('TrainerClassAttributes', ATTRIBUTES_LENGTH), 0xff);
  const extent = game.extent('TrainerClassAttributes');
  if (extent % ATTRIBUTES_LENGTH !== 0 && extent < (count + 1) * ATTRIBUTES_LENGTH)
    refuseGame("its trainer classes have attributes of the hack's own, so its engine is not Crystal's or Gold's.");
  const starts = Array.from({ length: count }, (_, index) => nameOfTrainer(game, index + 1, 1).place);
  // A randomizer moves the parties, and then the symbols that came with the game no longer mark them.
  const isLabelled = starts.filter((start) => game.symbols.namesAt(start).length > 0).length > count * MIN_LABELLED;
  const labelsAt = (start: Place): readonly string[] => (isLabelled ? game.symbols.namesAt(start) : []);
  const names = starts.map((start, index): [number, string] => {
    const place = (label: string): number => RETAIL.groups.indexOf(label) + 1 || Infinity;
    const labels = labelsAt(start)
      .filter((label) => label.endsWith('Group'))
      .sort((a, b) => Math.sign(place(a) - place(b)) || 0);
    // A class with no parties starts where the next does.
    const label = labels[starts.slice(0, index).filter((it) => it === start).length] ?? labels[0];
    const own = label?.slice(0, -'Group'.length).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    return [index + 1, table.at(label ? place(label) : index + 1)?.name ?? own ?? titleOf(game, index + 1) ?? ''];
  });
  return new Ids(table, new Map(names)).all.map((identity) => {
    const start = starts[identity.id - 1]!;
    const { b, c } = game.call('GetTrainerDVs', { ram: { wOtherTrainerClass: identity.id, wOtherTrainerID: 1 } });
    return { ...identity, start, labels: labelsAt(start), title: titleOf(game, identity.id), dvs: dvsOf([b, c]) };
  });
}

const firstSet = (bits: Record<string, number>, flags: number): string | undefined =>
  Object.keys(bits).find((name) => flags & (1 << bits[name]!));

export function importClasses({ game, names, changes }: Importing, classes: readonly CartridgeClass[]): void {
  const leaders = game.has('which classes are leaders', 'GymLeaders') ? game.list('GymLeaders') : undefined;
  for (const trainerClass of classes) {
    const { id, name, row, dvs } = trainerClass;
    const bytes = game.bytes(game.place('TrainerClassAttributes') + (id - 1) * ATTRIBUTES_LENGTH, ATTRIBUTES_LENGTH);
    const [layers, habits] = [bytes[3]! | (bytes[4]! << 8), bytes[5]!];
    if (layers >> AI_LAYERS.length) game.omit('data', `the AI of class ${name}`, "it has a layer of the hack's own");
    changes.record('trainerClass', trainerClass, {
      name: row && toId(row.name) !== toId(name) ? name : undefined,
      ai: AI_LAYERS.filter((_, bit) => layers & (1 << bit)),
      switching: firstSet(SWITCHING_BITS, habits) ?? 'never',
      itemUse: firstSet(ITEM_USE_BITS, habits) ?? 'plain',
      items: () => [...bytes.subarray(0, 2)].filter(Boolean).map((item) => names.item.name(item)),
      leader: leaders?.includes(id),
      dvs,
    });
  }
}
