import type { StoryBattle } from '../../story/story-battle.js';
import { playBattle } from '../bots/index.js';
import { type Card, subtractCard } from '../cards.js';
import { isBall } from '../planner/items.js';
import type { Referee } from '../run.js';
import { addCard, noteFirst, type Sheet } from '../tally.js';
import { type FightArena, leadOf, playAttempt } from './attempt.js';
import { Chronicler } from './chronicler.js';
import { ATTEMPT } from './columns.js';
import { addNote, type Note } from './notes.js';
import type { FightPlan } from './plan.js';

/** Plays a fight's attempts under one rule set. */
export class FightReferee implements Referee {
  private readonly card: Card;
  private index = 0;
  private notes: Note[] = [];
  /** What the attempt is the first of, if no earlier one is. */
  private setback: 'loss' | 'faint' | undefined = undefined;

  constructor(
    private readonly plan: FightPlan,
    private readonly arena: FightArena,
  ) {
    this.card = new Int32Array(plan.columns.width);
  }

  play(index: number): void {
    const { plan, arena, card } = this;
    const chroniclers: Chronicler[] = [];
    const battles = playAttempt(plan, arena, index, (options, bot, opponent) => {
      const whose = plan.foes.length > 1 ? ` (${arena.billings[opponent]!.name})` : '';
      const chronicler = (chroniclers[opponent] = new Chronicler(leadOf(plan, index), opponent, whose));
      const battle = arena.rules.createStoryBattle(options);
      battle.subscribe(chronicler.watch);
      playBattle(battle, [bot, bot], options.seed);
      return battle;
    });
    const faints = chroniclers.flatMap((chronicler) => chronicler.faints);
    this.fillCard(battles, faints);

    const succeeded = card[plan.setting.goal === 'catch' ? ATTEMPT.caught : ATTEMPT.win];
    this.index = index;
    this.setback = !succeeded ? 'loss' : faints.length > 0 ? 'faint' : undefined;
    this.notes = [...faints, ...(succeeded ? chroniclers.flatMap(({ line }) => line) : [])];
    if (card[ATTEMPT.caught]) this.notes.push({ kind: 'balls', about: [card[ATTEMPT.balls]!] });
  }

  record(sheet: Sheet): void {
    const row = this.index % this.plan.leads.length;
    addCard(sheet.matchups, row, this.card);
    for (const note of this.notes) addNote(sheet, row, note);
    if (this.setback) noteFirst(sheet, `${row} ${this.setback}`, this.index);
  }

  subtract(other: FightReferee): void {
    subtractCard(this.card, other.card);
    this.notes = [];
    this.setback = undefined;
  }

  private fillCard(battles: readonly StoryBattle[], faints: readonly Note<'faint'>[]): void {
    const { card } = this;
    const { columns, setting } = this.plan;
    const { result, endReason, bag } = battles.at(-1)!;
    card.fill(0);
    card[ATTEMPT.win] = Number(result === 'p1');
    card[ATTEMPT.flawless] = Number(result === 'p1' && faints.length === 0);
    card[ATTEMPT.caught] = Number(endReason === 'caught' && battles.length === this.plan.foes.length);
    card[ATTEMPT.fled] = Number(endReason === 'fled');
    card[ATTEMPT.turnLimit] = Number(endReason === 'turnLimit');
    for (const { about } of faints) card[columns.fainted + about[0]] = 1;
    battles.forEach((battle, opponent) => {
      card[ATTEMPT.turns]! += battle.turn;
      card[columns.beaten + opponent] = Number(battle.result === 'p1');
    });
    Object.entries(setting.bag).forEach(([name, count], at) => {
      const item = this.arena.rules.content.item.get(name);
      const used = (card[columns.used + at] = count - bag[item.name]!);
      if (isBall(item)) card[ATTEMPT.balls]! += used;
    });
  }
}
