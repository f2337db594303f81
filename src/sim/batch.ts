import { Gen2Error, messageOf } from '../data/errors.js';
import { playBattle } from './bots/index.js';
import { type Card, MATCHUP, MATCHUP_WIDTH } from './cards.js';
import type { Arena, Plan } from './plan.js';
import { bySeat, type Fixture, fixtureOf } from './schedule.js';
import { Scorer } from './scorer.js';
import { addCard, emptyTally, type Sheet, type Tally } from './tally.js';

/** The battles from one index up to, but not including, another. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface Outcome extends Batch {
  readonly tally: Tally;
  /** Why battle `to` threw, when that is what ended the batch. */
  readonly failure?: string | undefined;
}

/** A battle of a run threw. */
export class SimulationError extends Gen2Error<'battle_failed'> {
  override readonly name = 'SimulationError';

  constructor(
    readonly seed: string,
    readonly index: number,
    problem: string,
    options?: ErrorOptions,
  ) {
    super('battle_failed', `Battle ${index} of the run with seed "${seed}" failed: ${problem}`, options);
  }
}

/** Plays battles under one rule set, and holds the cards of the last. */
class Referee {
  readonly card: Card = new Int32Array(MATCHUP_WIDTH);
  readonly scorer = new Scorer();

  constructor(
    private readonly plan: Plan,
    private readonly arena: Arena,
  ) {}

  play(fixture: Fixture): void {
    const { plan, arena, card, scorer } = this;
    const teams = bySeat(arena.teams, fixture);
    const battle = arena.rules.createBattle({ teams, seed: fixture.seed, turnLimit: plan.turnLimit });
    if (plan.stats) {
      scorer.begin(teams);
      battle.subscribe(scorer.watch);
    }
    playBattle(battle, bySeat(plan.bots, fixture), fixture.seed);
    const { result } = battle;
    card[MATCHUP.win] = Number(result === (fixture.swapped ? 'p2' : 'p1'));
    card[MATCHUP.loss] = Number(result === (fixture.swapped ? 'p1' : 'p2'));
    card[MATCHUP.tie] = Number(result === 'tie');
    card[MATCHUP.turnLimit] = Number(battle.endReason === 'turnLimit');
    card[MATCHUP.turns] = battle.turn;
  }

  record({ matchups, teams }: Sheet, { matchup, seats }: Fixture): void {
    addCard(matchups, matchup, this.card);
    if (this.plan.stats) seats.forEach((team, side) => addCard(teams, team, this.scorer.cardOf(side)));
  }

  /** Turns its cards into their differences from another's. */
  subtract(other: Referee): void {
    const take = (card: Card, less: Card): void => less.forEach((value, column) => (card[column]! -= value));
    take(this.card, other.card);
    if (this.plan.stats) for (const side of [0, 1]) take(this.scorer.cardOf(side), other.scorer.cardOf(side));
  }
}

/** Plays a batch, as far as the first battle that throws. `onError` gets what was thrown. */
export function playBatch(plan: Plan, { from, to }: Batch, onError?: (error: unknown) => void): Outcome {
  const tally = emptyTally(plan.arenas.length);
  const [plain, modded] = plan.arenas.map((arena) => new Referee(plan, arena)) as [Referee, Referee?];
  for (let index = from; index < to; index++) {
    const fixture = fixtureOf(plan, index);
    let playing = plain;
    try {
      plain.play(fixture);
      if (modded) (playing = modded).play(fixture);
    } catch (error) {
      onError?.(error);
      const failure = `${playing === modded ? 'With the compared mod: ' : ''}${messageOf(error)}`;
      return { from, to: index, tally, failure };
    }
    plain.record(tally[0]!, fixture);
    if (!modded) continue;
    modded.record(tally[1]!, fixture);
    modded.subtract(plain);
    modded.record(tally[2]!, fixture);
  }
  return { from, to, tally };
}
