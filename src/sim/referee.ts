import type { Battle } from '../battle/battle.js';
import type { Choice } from '../battle/choice.js';
import { Field } from '../state/field.js';
import { rosterOf } from '../state/roster.js';
import { playBattle } from './bots/index.js';
import { type Card, MATCHUP, MATCHUP_WIDTH, subtractCard } from './cards.js';
import type { Arena, Plan } from './plan.js';
import type { Referee } from './run.js';
import { bySeat, type Fixture, fixtureOf } from './schedule.js';
import { Scorer } from './scorer.js';
import { addCard, type Sheet } from './tally.js';

/** Plays a run's battles under one rule set, all in one `Battle`, and holds the cards of the last. */
export class LinkReferee implements Referee {
  private readonly card: Card = new Int32Array(MATCHUP_WIDTH);
  private readonly scorer = new Scorer();
  private readonly battle: Battle;
  /** For each team, an empty state with that team in both seats. Copying from two costs far less than making a battle. */
  private readonly blanks: Field[] = [];
  /** The scorer takes events straight from the VM, which spares freezing each, unless a mod's subscriber gets them. */
  private readonly tapsEvents: boolean;
  private fixture: Fixture;

  /** It throws only if the opening of `first` does. */
  constructor(
    private readonly plan: Plan,
    private readonly arena: Arena,
    first: number,
  ) {
    const fixture = (this.fixture = fixtureOf(plan, first));
    this.battle = arena.rules.createBattle({ teams: bySeat(arena.teams, fixture), seed: fixture.seed });
    this.tapsEvents = plan.stats && this.battle.rules.subscribers.length === 0;
    if (plan.stats && !this.tapsEvents) this.battle.subscribe(this.scorer.watch);
  }

  play(index: number): void {
    const { plan, battle, card } = this;
    const fixture = (this.fixture = fixtureOf(plan, index));
    this.seat(fixture);
    if (plan.stats) this.scorer.begin(bySeat(this.arena.teams, fixture));
    if (this.tapsEvents) battle.vm.events = [];
    battle.open(fixture.seed, plan.turnLimit);
    playBattle(battle, bySeat(plan.bots, fixture), fixture.seed, this.tapsEvents ? this.stepAndScore : undefined);
    const { result } = battle;
    card[MATCHUP.win] = Number(result === (fixture.swapped ? 'p2' : 'p1'));
    card[MATCHUP.loss] = Number(result === (fixture.swapped ? 'p1' : 'p2'));
    card[MATCHUP.tie] = Number(result === 'tie');
    card[MATCHUP.turnLimit] = Number(battle.endReason === 'turnLimit');
    card[MATCHUP.turns] = battle.turn;
  }

  record({ matchups, teams }: Sheet): void {
    const { matchup, seats } = this.fixture;
    addCard(matchups, matchup, this.card);
    if (this.plan.stats) seats.forEach((team, side) => addCard(teams, team, this.scorer.cardOf(side)));
  }

  subtract(other: LinkReferee): void {
    subtractCard(this.card, other.card);
    if (this.plan.stats) for (const side of [0, 1]) subtractCard(this.scorer.cardOf(side), other.scorer.cardOf(side));
  }

  private seat({ seats }: Fixture): void {
    const { field } = this.battle;
    const [first, second] = [this.blankOf(seats[0]), this.blankOf(seats[1])];
    field.copyCells(first);
    field.p1.copyFrom(first.p1);
    field.p2.copyFrom(second.p2);
  }

  private blankOf(team: number): Field {
    if (this.blanks[team]) return this.blanks[team];
    const { layout } = this.battle.field;
    const roster = rosterOf(this.arena.teams[team]!, layout);
    return (this.blanks[team] = new Field(layout, roster, roster));
  }

  private readonly stepAndScore = (p1: Choice, p2: Choice): void => {
    const { battle, scorer } = this;
    battle.step(p1, p2);
    for (const event of battle.vm.events!) scorer.watch(event);
    battle.vm.events = [];
  };
}
