import type { Choice } from '../../battle/choice.js';
import { maskOf } from '../../battle/observe.js';
import { Gen2Error, messageOf } from '../../data/errors.js';
import type { Team } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import type { Bot } from '../../sim/bots/bot.js';
import { builtInBot } from '../../sim/bots/built-in.js';
import type { Seed } from '../../state/generator.js';
import { Match, type Setup } from './match.js';
import { check, ENTRIES, type Entry, type Request } from './requests.js';

/** Clients send the same few teams again and again, and reading one takes longer than playing a battle. */
const TEAMS_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 10_000;
const TRAINER = /^\s*trainer:/i;

export interface SessionOptions {
  readonly rules: Rules;
  /** Opponents to offer beside the built-in ones. A request names a bot, and never a file. */
  readonly bots: readonly Bot[];
  readonly maxBattles: number;
  /** For a battle that is given none. */
  readonly freshSeed: () => Seed;
}

export function describeError(error: unknown): { code: string; message: string } {
  return { code: error instanceof Gen2Error ? error.code : 'internal', message: messageOf(error) };
}

/** The battles that one client has open. */
export class Session {
  private readonly matches = new Map<number, Match>();
  private readonly teams = new Map<string, Team>();
  private created = 0;

  constructor(private readonly options: SessionOptions) {}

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

  private create({ teams, seed, turnLimit, opponent, side }: Entry<'create'>): number {
    const { maxBattles } = this.options;
    if (this.matches.size >= maxBattles)
      throw new Gen2Error('too_many_battles', `${maxBattles} battles are open. Close some, or see --max-battles.`);
    if (opponent === undefined && side !== undefined)
      throw new Gen2Error('invalid_request', '"side" needs an "opponent" to play the other one.');
    const setup: Setup = {
      teams: teams.map((team, index) => this.readTeam(team, index)),
      turnLimit,
      sides: opponent === undefined ? [0, 1] : [side ?? 0],
      opponent: opponent === undefined ? undefined : this.findBot(opponent),
    };
    this.start(this.created, setup, seed);
    return this.created++;
  }

  private step({ battle, choices }: Entry<'step'>, stepped: Set<number>): number {
    if (stepped.has(battle))
      throw new Gen2Error('invalid_request', `This request has already stepped battle ${battle}.`);
    this.find(battle).step(choices as Choice[]);
    stepped.add(battle);
    return battle;
  }

  private reset({ battle, seed }: Entry<'reset'>): number {
    this.start(battle, this.find(battle).setup, seed);
    return battle;
  }

  private close({ battle }: Entry<'close'>): object {
    this.find(battle);
    this.matches.delete(battle);
    return { battle, closed: true };
  }

  private start(number: number, setup: Setup, seed: Seed | bigint = this.options.freshSeed()): void {
    this.matches.set(number, new Match(this.options.rules, setup, seed));
  }

  private describe(number: number, masksOnly: boolean): object {
    const { battle, seed, setup } = this.find(number);
    const observations = setup.sides.map((side) =>
      masksOnly ? { side, mask: maskOf(battle.field.side(side)) } : battle.observe(side),
    );
    const { turn, result = null, endReason = null } = battle;
    return { battle: number, seed, turn, result, endReason, observations };
  }

  private find(number: number): Match {
    const match = this.matches.get(number);
    if (match) return match;
    throw new Gen2Error('unknown_battle', `No battle ${number} is open.`);
  }

  private findBot(name: string): Bot {
    const { bots } = this.options;
    const bot = bots.find((each) => each.name === name) ?? builtInBot(name);
    if (bot) return bot;
    const names = ['random', 'greedy', 'search', 'search:PLAYOUTS', ...bots.map((each) => each.name)];
    throw new Gen2Error('invalid_bot', `"opponent" must be one of ${names.join(', ')}. Add your own with --bot FILE.`);
  }

  private parseTeam(text: string): Team {
    const { rules } = this.options;
    return TRAINER.test(text) ? rules.trainerTeam(text.replace(TRAINER, '').trim()).members : rules.parseTeam(text);
  }

  private readTeam(source: string | readonly unknown[], index: number): Team {
    try {
      const text = typeof source === 'string' ? source : JSON.stringify(source);
      const team = this.teams.get(text) ?? this.parseTeam(text);
      if (this.teams.size >= TEAMS_REMEMBERED) this.teams.clear();
      if (text.length <= LONGEST_REMEMBERED) this.teams.set(text, team);
      return team;
    } catch (error) {
      throw new Gen2Error('invalid_team', `"teams.${index}": ${messageOf(error)}`, { cause: error });
    }
  }
}
