import type { Battle } from '../../battle/battle.js';
import { maskOf } from '../../battle/observe.js';
import { Gen2Error } from '../../data/errors.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Seed } from '../../state/generator.js';
import { FIRST_ITEM } from '../../story/choices.js';
import { StoryBattle } from '../../story/story-battle.js';
import { Catalogue, type ServerOptions } from './catalogue.js';
import { Match, type Setup } from './match.js';
import { check, describeError, ENTRIES, type Entry, type Request } from './requests.js';

interface Open {
  readonly match: Match;
  /** A bigint stands for its digits, as any smaller number does. */
  readonly seed: Seed | bigint;
}

function maskOnly(battle: Battle, side: SideIndex): object {
  if (!(battle instanceof StoryBattle)) return { side, mask: maskOf(battle.field.side(side)) };
  const choices = battle.choices(side);
  return { side, mask: Array.from({ length: FIRST_ITEM }, (_, choice) => Number(choices.includes(choice))), choices };
}

/** The battles that one client has open. */
export class Session {
  private readonly matches = new Map<number, Open>();
  private readonly catalogue: Catalogue;
  private created = 0;

  constructor(private readonly options: ServerOptions) {
    this.catalogue = new Catalogue(options);
  }

  /** One reply for each of the request's battles, in order. One that fails is left as it was, and the rest go on. */
  answer(request: Request): object[] {
    const { maxBattles } = this.options;
    if (request.battles.length > maxBattles)
      throw new Gen2Error('too_many_battles', `A request can hold ${maxBattles} battles. See --max-battles.`);
    const stepped = new Set<number>();
    return Array.from(request.battles, (entry) => {
      try {
        return this.perform(request, entry, stepped);
      } catch (error) {
        const { battle } = (entry ?? {}) as { battle?: unknown };
        return { battle: Number.isSafeInteger(battle) ? battle : null, error: describeError(error) };
      }
    });
  }

  private perform({ op, masksOnly = false }: Request, entry: unknown, stepped: Set<number>): object {
    const subject = 'Each of "battles"';
    switch (op) {
      case 'create':
        return this.describe(this.create(check(ENTRIES.create, entry, subject)), masksOnly);
      case 'step':
        return this.describe(this.step(check(ENTRIES.step, entry, subject), stepped), masksOnly);
      case 'observe':
        return this.describe(check(ENTRIES.observe, entry, subject).battle, masksOnly);
      case 'reset':
        return this.describe(this.reset(check(ENTRIES.reset, entry, subject)), masksOnly);
      case 'close':
        return this.close(check(ENTRIES.close, entry, subject));
    }
  }

  private create(entry: Entry<'create'>): number {
    const { maxBattles } = this.options;
    if (this.matches.size >= maxBattles)
      throw new Gen2Error('too_many_battles', `${maxBattles} battles are open. Close some, or see --max-battles.`);
    this.start(this.created, this.setupOf(entry), entry.seed);
    return this.created++;
  }

  private setupOf({ teams: sources, story, turnLimit, opponent, side }: Entry<'create'>): Setup {
    const { catalogue } = this;
    const { rules } = this.options;
    if (story && (sources ?? opponent ?? side) === undefined) return catalogue.story(story, turnLimit, 'story');
    if (story || !sources)
      throw new Gen2Error('invalid_request', 'A battle needs "teams", or else a "story" with no "opponent" or "side".');
    const teams = sources.map((source, index) => catalogue.team(source, `teams.${index}`));
    return { ...catalogue.seating(opponent, side), start: (seed) => rules.createBattle({ teams, seed, turnLimit }) };
  }

  private step({ battle, choices }: Entry<'step'>, stepped: Set<number>): number {
    if (stepped.has(battle))
      throw new Gen2Error('invalid_request', `This request has already stepped battle ${battle}.`);
    this.find(battle).match.step(choices[0], choices[1]);
    stepped.add(battle);
    return battle;
  }

  private reset({ battle, seed }: Entry<'reset'>): number {
    this.start(battle, this.find(battle).match.setup, seed);
    return battle;
  }

  private close({ battle }: Entry<'close'>): object {
    this.find(battle);
    this.matches.delete(battle);
    return { battle, closed: true };
  }

  private start(number: number, setup: Setup, seed: Seed | bigint = this.options.freshSeed()): void {
    this.matches.set(number, { match: Match.start(setup, typeof seed === 'bigint' ? String(seed) : seed), seed });
  }

  private describe(number: number, masksOnly: boolean): object {
    const { match, seed } = this.find(number);
    const { battle, setup } = match;
    const observations = setup.sides.map((side) => (masksOnly ? maskOnly(battle, side) : battle.observe(side)));
    const { turn, result = null, endReason = null } = battle;
    const reply = { battle: number, seed, turn, result, endReason, observations };
    if (!(battle instanceof StoryBattle)) return reply;
    const choiceNames = battle.choices(0).map((choice) => battle.formatChoice(choice));
    return { ...reply, choiceNames, ...(result && { aftermath: battle.aftermath() }) };
  }

  private find(number: number): Open {
    const open = this.matches.get(number);
    if (open) return open;
    throw new Gen2Error('unknown_battle', `No battle ${number} is open.`);
  }
}
