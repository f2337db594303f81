import type { Battle } from '../battle/battle.js';
import { type Choice, isSwitch } from '../battle/choice.js';
import { drawnRolls } from './drawn-rolls.js';
import type { Field } from '../state/field.js';
import { Prng } from '../state/generator.js';
import { Given } from './given.js';
import { DEFAULT_BUDGET, type OddsOptions } from './search.js';
import { Records, States } from './states.js';
import { stepOdds } from './step-odds.js';

/** Enough for each chance to be within a third of a point, 19 times in 20. */
export const SAMPLES = 100_000;

export interface KnockOuts {
  /** From 1. */
  readonly turn: number;
  /** By side, the chance that the Pokémon which was out at the start has fainted by the end of this turn. */
  readonly faints: readonly [number, number];
  /** False if the budget did not reach this far, so that the chances are counted in sampled battles. */
  readonly exact: boolean;
}

type Pair<T> = readonly [T, T];

/** Two Pokémon that keep to their moves until one faints or somebody has to choose a Pokémon. */
class Duel {
  private readonly slots: readonly number[];

  constructor(
    readonly start: Battle,
    private readonly choices: Pair<Choice>,
  ) {
    this.slots = start.field.sides.map(({ active }) => active.pokemon.slot);
  }

  /** A move that cannot be chosen gives way to the first that can. */
  choiceOf(battle: Battle, side: 0 | 1): Choice {
    const open = battle.choices(side);
    return open.includes(this.choices[side]) ? this.choices[side] : open.find((choice) => !isSwitch(choice))!;
  }

  /** One bit for each side. */
  faintsIn({ p1, p2 }: Field): number {
    return Number(p1.party[this.slots[0]!]!.hp === 0) | (Number(p2.party[this.slots[1]!]!.hp === 0) << 1);
  }

  goesOn(field: Field): boolean {
    return !field.result && field.pause === '' && this.faintsIn(field) === 0;
  }
}

const plus = ([first, second]: Pair<number>, faints: number, share: number): Pair<number> => [
  first + (faints & 1) * share,
  second + (faints >> 1) * share,
];

/** The distinct states in which a turn can begin, with their probabilities. */
class Positions {
  readonly all: { readonly record: number; probability: number }[] = [];
  private readonly states: States<Positions['all'][number]>;

  constructor(start: Battle) {
    this.states = new States(new Records(start.vm));
  }

  add(field: Field, probability: number): void {
    const { all, states } = this;
    states.intern(field, (record) => all[all.push({ record, probability: 0 }) - 1]!).probability += probability;
  }

  load(record: number, battle: Battle): void {
    this.states.records.loadField(record, battle.field);
  }
}

/** Follows every distinct state, for as many turns as the budget lasts. */
function exactly(duel: Duel, turns: number, { given, budget = DEFAULT_BUDGET }: OddsOptions): KnockOuts[] {
  const rows: KnockOuts[] = [];
  const battle = duel.start.clone();
  let faints: Pair<number> = [0, 0];
  let positions = new Positions(duel.start);
  positions.add(battle.field, 1);
  let usualBranches = 0;
  while (rows.length < turns && positions.all.length * usualBranches < budget) {
    const next = new Positions(duel.start);
    const before = budget;
    for (const position of positions.all) {
      positions.load(position.record, battle);
      const odds = stepOdds(battle, duel.choiceOf(battle, 0), duel.choiceOf(battle, 1), { given, budget });
      if (!odds.exact || (budget -= odds.branches) < 1) return rows;
      let at = 0;
      odds.distribution((field) => {
        const probability = position.probability * odds.outcomes[at++]!.probability;
        faints = plus(faints, duel.faintsIn(field), probability);
        if (rows.length + 1 < turns && duel.goesOn(field)) next.add(field, probability);
      });
    }
    usualBranches = (before - budget) / (positions.all.length || 1);
    positions = next;
    rows.push({ turn: rows.length + 1, faints: [Math.min(1, faints[0]), Math.min(1, faints[1])], exact: true });
  }
  return rows;
}

function sampled(duel: Duel, turns: number, { given }: OddsOptions): KnockOuts[] {
  const prng = new Prng().seed('knock-outs');
  const settled = given && new Given(given);
  const options = settled && { rolls: drawnRolls(prng, (roll, isSure) => settled.valueOf(roll, isSure)) };
  const battle = duel.start.clone();
  const counts = Array.from({ length: turns }, (): Pair<number> => [0, 0]);
  for (let sample = 0; sample < SAMPLES; sample++) {
    battle.copyFrom(duel.start);
    battle.field.dice.seed(prng);
    let turn = 0;
    do battle.step(duel.choiceOf(battle, 0), duel.choiceOf(battle, 1), options);
    while (duel.goesOn(battle.field) && ++turn < turns);
    if (turn < turns) counts[turn] = plus(counts[turn]!, duel.faintsIn(battle.field), 1);
  }
  let [first, second] = [0, 0];
  return counts.map((count, at) => ({
    turn: at + 1,
    faints: [(first += count[0]) / SAMPLES, (second += count[1]) / SAMPLES],
    exact: false,
  }));
}

/** The chance of each knock-out within 1, 2, … `turns` turns, when each side repeats its choice. */
export function knockOutOdds(
  battle: Battle,
  choices: Pair<Choice>,
  turns: number,
  options: OddsOptions = {},
): KnockOuts[] {
  const duel = new Duel(battle, choices);
  const rows = exactly(duel, turns, options);
  if (rows.length === turns) return rows;
  // Chance may leave a count short of what is known to have happened by an earlier turn.
  const [first, second] = rows.at(-1)?.faints ?? [0, 0];
  const later = sampled(duel, turns, options).slice(rows.length);
  return [
    ...rows,
    ...later.map((row): KnockOuts => ({
      ...row,
      faints: [Math.max(first, row.faints[0]), Math.max(second, row.faints[1])],
    })),
  ];
}
