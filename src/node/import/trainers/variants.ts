import type { TrainerMember } from '../../../data/rows.js';
import type { Importing } from '../rows/changes.js';
import { Unreadable } from '../rows/ids.js';
import type { Game } from '../game/game.js';
import { Crash, SAVE_START, type Watcher, WORK_START } from '../game/machine.js';
import { addressOf, type Place, placeOf } from '../game/places.js';
import type { CartridgeClass } from './classes.js';
import { partyInRam } from './party.js';

const BADGE_COUNT = 16;
const MAX_VARIANTS = 64;
const MAX_SETTINGS = 8;
const ALL_FLAGS = 0xff;
/** A setting is a small number or some flags. */
const VALUES = [1, 2, 3, 4, 5, 8, 16, 32, 64, 128, ALL_FLAGS];
const HIGH_PAGE = 0xff00;
const DIVIDER = 0xff04;
/** What the retail game reads as it makes a party, with its length. None of it is a setting. */
const NOT_SETTINGS = {
  wLinkMode: 1,
  wInBattleTowerBattle: 1,
  wBattleMode: 1,
  wPlayerName: 11,
  wPlayerID: 2,
  wEnemyTrainerBaseReward: 1,
};

export interface Variant {
  /** What it takes, such as `3 badges` or `Challenge Mode`. The party of a new game has none. */
  readonly conditions: readonly string[];
  readonly party: readonly TrainerMember[];
}

interface Trial {
  readonly cells: ReadonlyMap<number, number>;
  readonly party: readonly TrainerMember[];
  /** The addresses of the RAM that the routine looked at. */
  readonly inputs: ReadonlySet<number>;
}

/** The parties of one trainer that have been found so far. */
interface Search {
  /** The trial, if it gives a party that no earlier one did. A peek does not count as an earlier one. */
  attempt(cells: readonly (readonly [address: number, value: number])[], isPeek?: boolean): Trial | undefined;
  doubt(reason: string): void;
}

type Found = Trial & { readonly condition: string };

/** A party that the game takes from the save, as it does the Trainer House's. */
export class SavedParty extends Error {}

function orReason<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof SavedParty) return 'it is taken from the save';
    if (error instanceof Unreadable || error instanceof Crash) return error.message.replace(/\.$/, '');
    throw error;
  }
}

function labelOf({ symbols }: Game, address: number): string {
  const places = [0, 1].map((bank) => symbols.start(placeOf(bank, address)) ?? 0);
  const start = places.reduce((a, b) => (addressOf(b) > addressOf(a) && addressOf(b) <= address ? b : a));
  const label = symbols.namesAt(start).find((name) => !/End$/.test(name)) ?? 'RAM';
  const words = label.replace(/^w/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return address === addressOf(start) ? words : `${words}+${address - addressOf(start)}`;
}

/** Finds a trainer's parties by setting, one by one, whatever the game looks at as it makes them. */
export class VariantFinder {
  readonly #badges: number;
  /** By address: the value that last gave a variant, which is tried first. */
  readonly #lastValues = new Map<number, number>();
  readonly #ignored = new Set<number>();

  constructor(private readonly importing: Importing) {
    const { game } = importing;
    this.#badges = game.address('wJohtoBadges');
    for (const [label, length] of Object.entries(NOT_SETTINGS)) {
      if (game.symbols.find(label) === undefined) continue;
      for (let at = 0; at < length; at++) this.#ignored.add(game.address(label) + at);
    }
  }

  /** `end` is where the next trainer's entry starts. `doubt` hears of whatever the variants do not cover. */
  find(trainerClass: CartridgeClass, id: number, end: Place, doubt: Search['doubt']): Variant[] {
    const found = [{ ...this.#try(trainerClass, id, end, new Map()), conditions: [] as string[] }];
    const seen = new Set([JSON.stringify(found[0]!.party)]);
    for (const { cells, inputs, conditions } of found) {
      const attempt: Search['attempt'] = (more, isPeek) => {
        const trial = this.#try(trainerClass, id, end, new Map([...cells, ...more]));
        const key = JSON.stringify(trial.party);
        if (seen.has(key)) return undefined;
        if (!isPeek) seen.add(key);
        return trial;
      };
      for (const { condition, ...trial } of this.#vary(inputs, { attempt, doubt }))
        found.push({ ...trial, conditions: [...conditions, condition] });
      if (found.length > MAX_VARIANTS) {
        doubt(`it has over ${MAX_VARIANTS} variants`);
        return found.slice(0, MAX_VARIANTS);
      }
    }
    return found;
  }

  #vary(inputs: Trial['inputs'], search: Search): Found[] {
    const { symbols } = this.importing.game;
    const [party, partyEnd] = ['wPartyCount', 'wPartyMonNicknamesEnd'].map((it) => addressOf(symbols.find(it) ?? 0));
    const isPlayers = (address: number): boolean => address >= party! && address < partyEnd!;
    const isBadges = (address: number): boolean => address === this.#badges || address === this.#badges + 1;
    const all = [...inputs];
    const settings = all.filter((address) => address < HIGH_PAGE && !isBadges(address) && !isPlayers(address));
    if (inputs.has(DIVIDER)) search.doubt('it is drawn at random, and this is one draw');
    if (all.some(isPlayers)) search.doubt("it goes by the player's party");
    if (settings.length > MAX_SETTINGS) search.doubt(`it goes by over ${MAX_SETTINGS} settings`);
    return [
      ...(all.some(isBadges) ? this.#varyBadges(search) : []),
      ...settings.slice(0, MAX_SETTINGS).flatMap((address) => this.#varySetting(address, search)),
    ];
  }

  #varyBadges({ attempt, doubt }: Search): Found[] {
    const found: Found[] = [];
    for (let count = 1; count <= BADGE_COUNT; count++) {
      const bits = 2 ** count - 1;
      const condition = count === 1 ? '1 badge' : `${count} badges`;
      const trial = orReason(() =>
        attempt([
          [this.#badges, bits & 0xff],
          [this.#badges + 1, bits >> 8],
        ]),
      );
      if (typeof trial === 'string') {
        doubt(`with ${condition}, ${trial}`);
        break;
      }
      if (trial) found.push({ ...trial, condition });
    }
    return found;
  }

  #varySetting(address: number, { attempt, doubt }: Search): Found[] {
    const label = (): string => labelOf(this.importing.game, address);
    const values = [...new Set([this.#lastValues.get(address) ?? 1, ...VALUES])];
    const found = new Map<number, Trial>();
    const tryValue = (value: number, index: number): void => {
      const trial = orReason(() => attempt([[address, value]]));
      // A setting that is a number has values that the game never gives it.
      if (typeof trial === 'string' && index === 0) doubt(`with ${label()} set, ${trial}`);
      if (typeof trial === 'object') found.set(value, trial);
    };
    values.slice(0, 2).forEach(tryValue);
    // If all flags at once give nothing new either, it is a single flag or no matter.
    const isMore = found.has(values[1]!) || orReason(() => attempt([[address, ALL_FLAGS]], true)) !== undefined;
    if (isMore) values.forEach((value, index) => index >= 2 && tryValue(value, index));
    for (const value of [...found.keys()].slice(0, 1)) this.#lastValues.set(address, value);
    return [...found].map(([value, trial]) => ({
      ...trial,
      condition: found.size > 1 ? `${label()} ${value}` : label(),
    }));
  }

  #try({ id: classId, dvs }: CartridgeClass, id: number, end: Place, cells: Trial['cells']): Trial {
    const { game, names } = this.importing;
    const inputs = new Set<number>();
    const watcher: Watcher = {
      readRom(place) {
        if (place === end) throw new Unreadable("it runs on into the next trainer's");
      },
      readUnset: (address) => {
        if (address >= SAVE_START && address < WORK_START) throw new SavedParty();
        if (!this.#ignored.has(address)) inputs.add(address);
      },
    };
    game.call('ReadTrainerParty', { ram: { wOtherTrainerClass: classId, wOtherTrainerID: id }, cells, watcher });
    return { cells, party: partyInRam(game, names, dvs), inputs };
  }
}
