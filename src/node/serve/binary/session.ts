import { Gen2Error } from '../../../data/errors.js';
import { ObservationEncoder } from '../../../sim/encoding/encoder.js';
import { Catalogue, type ServerOptions } from '../catalogue.js';
import type { Match } from '../match.js';
import { check } from '../requests.js';
import { Batch, checkPaired } from './batch.js';
import { dealerOf } from './dealer.js';
import { type Opening, OPERATION, REQUESTS } from './requests.js';
import { Tables } from './tables.js';

/** Raised whenever a client that was written for the last one would go wrong. */
const PROTOCOL = 1;
const SUBJECT = 'A request';

export type Reply = readonly [json: object, data?: Uint8Array];

/** One client's batch, and the clones that it has made. */
export class BinarySession {
  private readonly clones = new Map<number, Match>();
  private cloned = 0;
  private opened: Batch | undefined;

  constructor(private readonly options: ServerOptions) {}

  answer(request: unknown, data: Buffer): Reply {
    switch (check(OPERATION, request, SUBJECT).op) {
      case 'open':
        return this.withTables(this.open(check(REQUESTS.open, request, SUBJECT)));
      case 'step': {
        check(REQUESTS.step, request, SUBJECT);
        const failures = this.batch.step(data);
        return this.withTables(failures.length > 0 ? { failures } : {});
      }
      case 'reset': {
        const { battles, seeds } = check(REQUESTS.reset, request, SUBJECT);
        this.batch.reset(this.few(battles), seeds);
        return this.withTables({});
      }
      case 'clone':
        return [{ clones: this.clone(check(REQUESTS.clone, request, SUBJECT).battles) }];
      case 'restore': {
        const { battles, clones, seeds } = check(REQUESTS.restore, request, SUBJECT);
        this.batch.restore(this.few(battles), this.find(clones), seeds);
        return this.withTables({});
      }
      case 'drop': {
        const { clones } = check(REQUESTS.drop, request, SUBJECT);
        this.find(clones);
        for (const number of clones) this.clones.delete(number);
        return [{}];
      }
    }
  }

  private get batch(): Batch {
    if (this.opened) return this.opened;
    throw new Gen2Error('invalid_request', 'The first request must be "open".');
  }

  private withTables(json: object): Reply {
    return [json, this.batch.tables.bytes];
  }

  private open(opening: Opening): object {
    const { rules, freshSeed } = this.options;
    const { count, seeds, illegal } = opening;
    this.checkRoom(count, 'battles');
    checkPaired({ length: count }, seeds, 'seeds');
    const encoder = new ObservationEncoder(rules);
    const dealer = dealerOf(rules, new Catalogue(this.options), opening);
    const { sides, actions } = dealer;
    const tables = new Tables(encoder, actions, sides, count);
    const allSeeds = Array.from({ length: count }, (_, at) => seeds?.[at] ?? freshSeed());
    this.opened = new Batch(dealer, tables, illegal === 'replace', allSeeds);
    this.clones.clear();
    return { protocol: PROTOCOL, sides, columns: tables.columns, names: encoder.names, actions: actions.names };
  }

  private clone(battles: readonly number[]): number[] {
    this.checkRoom(this.clones.size + battles.length, 'clones');
    const clones = battles.map((index) => this.batch.clone(index));
    for (const clone of clones) this.clones.set(this.cloned++, clone);
    return clones.map((_, at) => this.cloned - clones.length + at);
  }

  private find(numbers: readonly number[]): Match[] {
    return numbers.map((number) => {
      const clone = this.clones.get(number);
      if (clone) return clone;
      throw new Gen2Error('unknown_battle', `There is no clone ${number}.`);
    });
  }

  private few<List extends readonly number[] | undefined>(battles: List): List {
    this.checkRoom(battles?.length ?? 0, 'battles');
    return battles;
  }

  private checkRoom(count: number, what: string): void {
    const { maxBattles } = this.options;
    if (count > maxBattles)
      throw new Gen2Error('too_many_battles', `There can be ${maxBattles} ${what}, not ${count}. See --max-battles.`);
  }
}
