import type { Battle } from '../../battle/battle.js';
import { type Choice, PASS } from '../../battle/choice.js';
import type { Side } from '../../state/side.js';
import { RUN } from '../../story/choices.js';
import type { Instinct } from './instinct.js';
import { isWorthTrying } from './items.js';

/** HP is told apart to this many levels, so that positions recur at any level. */
const HP_LEVELS = 40;
const MOST_STEPS = 40;
/** Instinct has a position to itself for so many visits, and is overruled only after so many. */
const VISITS_TO_EXPLORE = 3;
const VISITS_TO_TRUST = 12;
const EXPLORATION = 0.4;
/** The best of several noisy values looks better than it is, the more so the fewer tries it has had. */
const DOUBT = 0.2;
/** Or a choice that leads back to its own position would keep whatever value luck once gave it. */
const STEP_COST = 0.002;

/** One choice in one position, and where it has led. */
class Option {
  tries = 0;
  worth = 0;
  /** The sum of the worths of the tries that ended the battle. */
  ended = 0;
  readonly successors = new Map<Position, number>();

  constructor(readonly choice: Choice) {}
}

class Position {
  visits = 0;
  best: Option;

  /** Instinct's choice is the first. */
  constructor(readonly options: readonly Option[]) {
    this.best = options[0]!;
  }

  pick(): Option {
    if (this.visits < VISITS_TO_EXPLORE) return this.best;
    const hope = ({ worth, tries }: Option): number =>
      tries === 0 ? Infinity : worth + EXPLORATION * Math.sqrt(Math.log(this.visits) / tries);
    return this.options.reduce((best, next) => (hope(next) > hope(best) ? next : best));
  }

  /** An option is worth what its successors are worth now, and not what they were when it was tried. */
  revalue(option: Option): void {
    let total = option.ended;
    for (const [{ best }, count] of option.successors) total += count * best.worth;
    option.worth = total / option.tries - STEP_COST;
    const floor = ({ worth, tries }: Option): number => (tries === 0 ? -Infinity : worth - DOUBT / Math.sqrt(tries));
    this.best = this.options.reduce((best, next) => (floor(next) > floor(best) ? next : best));
  }
}

const mixed = (key: number, value: number): number => Math.imul(key ^ (key >>> 15) ^ value, 0x9e3779b1);

function withSide(key: number, { members, partySize, active, spent, legal }: Side): number {
  for (let slot = 0; slot < partySize; slot++) {
    const { hp, profile, status } = members[slot]!;
    key = mixed(
      mixed(key, Math.ceil((HP_LEVELS * hp) / profile.maxHp)),
      status.charCodeAt(0) + 128 * status.charCodeAt(1),
    );
  }
  return mixed(mixed(mixed(key, active.stageNibbles), legal), 8 * spent.length + active.pokemon.slot);
}

/** It leaves out PP and most conditions, so positions that differ little share what is learnt. */
const keyOf = ({ field: { p1, p2 } }: Battle): number => withSide(withSide(0, p1), p2) >> 2;

/** In a battle of few Pokémon the same positions keep coming up, so it learns where instinct can be bettered. */
export class Lessons {
  private readonly positions = new Map<number, Position>();

  constructor(
    private readonly battle: Battle,
    private readonly instinct: Instinct,
  ) {}

  /** What it has learnt to do where the battle stands, if anything. */
  choose(): Choice | undefined {
    const position = this.positions.get(keyOf(this.battle));
    if (!position || position.visits < VISITS_TO_TRUST) return undefined;
    return this.isOpen(position.best.choice) ? position.best.choice : undefined;
  }

  /** Plays the battle on, exploring, and learns from the way that it went. It returns the steps that it took. */
  study(judge: () => number): number {
    const { battle } = this;
    const path: [Position, Option][] = [];
    while (!battle.result && path.length < MOST_STEPS) {
      const position = this.positionNow();
      const option = position.pick();
      if (!this.isOpen(option.choice)) break;
      path.push([position, option]);
      battle.step(option.choice, PASS);
    }
    let next: Position | undefined;
    for (const [position, option] of path.reverse()) {
      position.visits++;
      option.tries++;
      if (next) option.successors.set(next, (option.successors.get(next) ?? 0) + 1);
      else option.ended += judge();
      position.revalue(option);
      next = position;
    }
    return Math.max(1, path.length);
  }

  /** An item that worked in one position may not in another with its key. */
  private isOpen(choice: Choice): boolean {
    return choice < RUN ? ((this.battle.field.p1.legal >> choice) & 1) === 1 : this.battle.choices(0).includes(choice);
  }

  private positionNow(): Position {
    const { battle, positions } = this;
    const key = keyOf(battle);
    if (!positions.has(key)) {
      const usual = this.instinct.choose();
      const others = battle.choices(0).filter((choice) => choice !== usual && isWorthTrying(battle, choice));
      positions.set(key, new Position([usual, ...others].map((choice) => new Option(choice))));
    }
    return positions.get(key)!;
  }
}
