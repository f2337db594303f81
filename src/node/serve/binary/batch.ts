import { Gen2Error } from '../../../data/errors.js';
import { Prng, type Seed } from '../../../state/generator.js';
import { Match } from '../match.js';
import { describeError } from '../requests.js';
import type { Dealer } from './dealer.js';
import type { Seeds } from './requests.js';
import type { Tables } from './tables.js';

export interface Failure {
  readonly battle: number;
  readonly error: ReturnType<typeof describeError>;
}

/** One of a batch's places, at which battle follows battle. */
interface Place {
  readonly match: Match;
  /** Draws the teams and the seed of each. */
  readonly prng: Prng;
}

const nextSeed = (prng: Prng): Seed => (prng.nextWord() >>> 0) * 2 ** 21 + (prng.nextWord() >>> 11);

/** A fixed number of battles that step together. A request that it refuses changes none of them. */
export class Batch {
  private readonly places: Place[] = [];

  constructor(
    private readonly dealer: Dealer,
    readonly tables: Tables,
    private readonly replacesIllegal: boolean,
    seeds: readonly Seed[],
  ) {
    seeds.forEach((seed, index) => this.put(index, this.deal(new Prng().seed(seed, ' deal'))));
  }

  /** Takes a 16-bit action for each row. A battle that is over ignores its actions, and makes way for a new one. */
  step(data: Buffer): Failure[] {
    const { places } = this;
    const rows = this.tables.replaced.length;
    if (data.length !== 2 * rows)
      throw new Gen2Error('invalid_request', `A step needs ${rows} actions of two bytes, not ${data.length} bytes.`);
    const actions = new Int16Array(rows);
    data.copy(new Uint8Array(actions.buffer));
    if (!this.replacesIllegal) actions.forEach((action, row) => this.checkAction(row, action));
    const failures: Failure[] = [];
    for (let index = 0; index < places.length; index++) {
      try {
        this.stepOne(index, actions);
      } catch (error) {
        failures.push({ battle: index, error: describeError(error) });
      }
    }
    return failures;
  }

  /** Without a seed, a place goes on with the draws of its last one. */
  reset(battles: readonly number[] = [...this.places.keys()], seeds: Seeds): void {
    checkPaired(battles, seeds, 'seeds');
    const places = battles.map((index, at) => {
      const prng = new Prng();
      const seed = seeds?.[at] ?? undefined;
      prng.copyWords(this.find(index).prng);
      return this.deal(seed === undefined ? prng : prng.seed(seed, ' deal'));
    });
    places.forEach((place, at) => this.put(battles[at]!, place));
  }

  clone(index: number): Match {
    return this.find(index).match.clone();
  }

  restore(battles: readonly number[], clones: readonly Match[], seeds: Seeds): void {
    checkPaired(battles, clones, 'clones');
    checkPaired(battles, seeds, 'seeds');
    const places = battles.map((index, at) => {
      const seed = seeds?.[at] ?? undefined;
      return { prng: this.find(index).prng, match: seed === undefined ? clones[at]!.clone() : clones[at]!.fork(seed) };
    });
    places.forEach((place, at) => this.put(battles[at]!, place));
  }

  private stepOne(index: number, actions: Int16Array): void {
    const { tables, dealer } = this;
    const { match, prng } = this.places[index]!;
    const { choices } = dealer.actions;
    const row = index * dealer.sides.length;
    if (tables.isOver(row)) return this.put(index, this.deal(prng));
    const first = this.allowed(row, actions[row]!);
    const second = dealer.sides.length === 1 ? undefined : this.allowed(row + 1, actions[row + 1]!);
    match.step(choices[first]!, second === undefined ? second : choices[second]);
    tables.show(index, match.battle, true);
    if (first !== actions[row]) tables.replaced[row] = 1;
    if (second !== undefined && second !== actions[row + 1]) tables.replaced[row + 1] = 1;
  }

  private allowed(row: number, action: number): number {
    return this.tables.allows(row, action) ? action : this.tables.firstAllowed(row);
  }

  private checkAction(row: number, action: number): void {
    const { tables } = this;
    if (tables.allows(row, action) || tables.isOver(row)) return;
    const legal = this.dealer.actions.names.flatMap((name, at) => (tables.allows(row, at) ? `${at} (${name})` : []));
    throw new Gen2Error(
      'illegal_choice',
      `Row ${row} cannot take action ${action} now. It can take ${legal.join(', ')}.`,
    );
  }

  private deal(prng: Prng): Place {
    return { prng, match: Match.start(this.dealer.deal(prng), nextSeed(prng)) };
  }

  private put(index: number, place: Place): void {
    this.places[index] = place;
    this.tables.show(index, place.match.battle, false);
  }

  private find(index: number): Place {
    const place = this.places[index];
    if (place) return place;
    throw new Gen2Error('unknown_battle', `There is no battle ${index}. They are 0 to ${this.places.length - 1}.`);
  }
}

export function checkPaired({ length }: { length: number }, list: readonly unknown[] | undefined, key: string): void {
  if (list !== undefined && list.length !== length)
    throw new Gen2Error('invalid_request', `"${key}" must hold one for each of the ${length} battles.`);
}
