import { Gen2Error, inContext, messageOf } from '../../data/errors.js';
import type { Team } from '../../data/member.js';
import type { StorySetup } from '../../data/story.js';
import { quote } from '../../data/text.js';
import type { Rules } from '../../mods/rules.js';
import type { Bot } from '../../sim/bots/bot.js';
import { builtInBot } from '../../sim/bots/built-in.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Seed } from '../../state/generator.js';
import { type NamedTeam, onlyTeam } from '../../teams/parse.js';
import { parsePlayer } from '../../teams/player/parse.js';
import type { Player } from '../../teams/player/player.js';
import { loadPool } from '../pools.js';
import { loadPlayer } from '../teams.js';
import type { Seating } from './match.js';
import type { StoryRequest, TeamText } from './requests.js';
import { type StoryMatchSetup, storySetup } from './stories.js';

/** Clients send the same few teams again and again, and reading one takes longer than playing a battle. */
const TEAMS_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 10_000;
const TRAINER = /^\s*trainer:/i;
const FILE = 'file:';

export interface ServerOptions {
  readonly rules: Rules;
  /** Opponents to offer beside the built-in ones. */
  readonly bots: readonly Bot[];
  /** Gives each opponent its sheets. */
  readonly withSheets: (bot: Bot) => Bot;
  /** The only files and folders that a request can name, as `file:PATH`. */
  readonly files: readonly string[];
  readonly maxBattles: number;
  /** For a battle that is given none. */
  readonly freshSeed: () => Seed;
}

/** Finds the teams and bots that requests name. */
export class Catalogue {
  private readonly known = new Map<string, readonly NamedTeam[]>();
  private readonly stories = new Map<string, StoryMatchSetup>();

  constructor(private readonly options: ServerOptions) {}

  /** `key` is where the request holds it. */
  team(source: TeamText, key: string): Team {
    return blamingTeam(key, () => onlyTeam(this.namedTeams(source)));
  }

  teams(source: TeamText, key: string): Team[] {
    return blamingTeam(key, () => this.namedTeams(source)).map(({ members }) => members);
  }

  story(request: StoryRequest, turnLimit: number | undefined, key: string): StoryMatchSetup {
    return remembered(this.stories, JSON.stringify([request, turnLimit]), () => {
      const { party, ...terms } = request as Omit<StorySetup, 'party'> & StoryRequest;
      const player = blamingTeam(`${key}.party`, () => this.player(textOf(party)));
      return inContext(`"${key}"`, () => storySetup(this.options.rules, player, terms, turnLimit));
    });
  }

  seating(opponent: string | undefined, side: SideIndex | undefined): Seating {
    if (opponent !== undefined) return { sides: [side ?? 0], opponent: this.options.withSheets(this.bot(opponent)) };
    if (side === undefined) return { sides: [0, 1], opponent: undefined };
    throw new Gen2Error('invalid_request', '"side" needs an "opponent" to play the other one.');
  }

  private bot(name: string): Bot {
    const { bots } = this.options;
    const bot = bots.find((each) => each.name === name) ?? builtInBot(name);
    if (bot) return bot;
    const names = ['random', 'greedy', 'search', 'search:PLAYOUTS', ...bots.map((each) => each.name)];
    throw new Gen2Error('invalid_bot', `"opponent" must be one of ${names.join(', ')}. Add your own with --bot FILE.`);
  }

  private namedTeams(source: TeamText): readonly NamedTeam[] {
    const text = textOf(source);
    return remembered(this.known, text, () => this.read(text));
  }

  private read(text: string): readonly NamedTeam[] {
    const { rules } = this.options;
    if (text.startsWith(FILE)) return loadPool(rules, [this.path(text)]).map((members) => ({ members }));
    return TRAINER.test(text) ? [rules.trainerTeam(text.replace(TRAINER, '').trim())] : rules.parseTeams(text);
  }

  private player(text: string): Player {
    const { rules } = this.options;
    if (text.startsWith(FILE)) return loadPlayer(rules, this.path(text));
    return TRAINER.test(text) ? { party: this.read(text)[0]!.members, boxed: [] } : parsePlayer(rules.content, text);
  }

  private path(text: string): string {
    const path = text.slice(FILE.length);
    if (this.options.files.includes(path)) return path;
    throw new Gen2Error('invalid_team', `The server was not started with --team ${quote(path)}.`);
  }
}

const textOf = (source: TeamText): string => (typeof source === 'string' ? source : JSON.stringify(source));

function remembered<T>(known: Map<string, T>, text: string, read: () => T): T {
  const value = known.get(text) ?? read();
  if (known.size >= TEAMS_REMEMBERED) known.clear();
  if (text.length <= LONGEST_REMEMBERED) known.set(text, value);
  return value;
}

function blamingTeam<T>(key: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Gen2Error('invalid_team', `"${key}": ${messageOf(error)}`, { cause: error });
  }
}
