import { Battle } from '../battle/battle.js';
import type { Choice } from '../battle/choice.js';
import { type Roster, rosterOf } from '../state/roster.js';
import { playBattle } from './bots/index.js';
import { type Card, MATCHUP, MATCHUP_WIDTH, subtractCard } from './cards.js';
import type { Arena, Plan } from './plan.js';
import type { Referee } from './run.js';
import { bySeat, type Fixture, fixtureOf } from './schedule.js';
import { Scorer } from './scorer.js';
import { addCard, type Sheet } from './tally.js';

/** Beyond this many matchups, an empty battle is made each time and not kept. */
const MOST_MATCHUPS_KEPT = 1000;

/** Plays a run's battles under one rule set, all in one `Battle`, and holds the cards of the last. */
export class LinkReferee implements Referee {
  private readonly card: Card = new Int32Array(MATCHUP_WIDTH);
  private readonly scorer = new Scorer();
  private readonly battle: Battle;
  private readonly rosters: readonly Roster[];
  /** An unopened battle for each way to seat a matchup, since copying one costs far less than making one. */
  private readonly blanks: Battle[] = [];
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
    const { program, subscribers } = this.battle.rules;
    this.rosters = arena.teams.map((team) => rosterOf(team, program.layout));
    this.tapsEvents = plan.stats && subscribers.length === 0;
    if (plan.stats && !this.tapsEvents) this.battle.subscribe(this.scorer.watch);
  }

  play(index: number): void {
    const { plan, battle, card } = this;
    const fixture = (this.fixture = fixtureOf(plan, index));
    battle.copyFrom(this.blankFor(fixture));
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

  private blankFor(fixture: Fixture): Battle {
    const place = 2 * fixture.matchup + Number(fixture.swapped);
    const blank = this.blanks[place] ?? new Battle(this.battle.rules, ...bySeat(this.rosters, fixture));
    if (fixture.matchup < MOST_MATCHUPS_KEPT) this.blanks[place] = blank;
    return blank;
  }

  private readonly stepAndScore = (p1: Choice, p2: Choice): void => {
    const { battle, scorer } = this;
    battle.step(p1, p2);
    for (const event of battle.vm.events!) scorer.watch(event);
    battle.vm.events = [];
  };
}
