import { Battle } from '../battle/battle.js';
import { loadBattle } from '../saves/load.js';
import type { ModStamp, RuleSet } from '../battle/rule-set.js';
import type { SavedBattle } from '../battle/saved.js';
import { Gen2Error, messageOf, ModError, refuseOption } from '../data/errors.js';
import type { MemberSpec, Team } from '../data/member.js';
import type { Quirks } from '../data/quirks.js';
import type { Content, ContentKind } from '../data/rows.js';
import type { Party, PartyMemberSpec, StorySetup } from '../data/story.js';
import type { ErrorReporter } from '../events/audience.js';
import type { Portrayals } from '../render/portrayals/types.js';
import type { Renderer } from '../render/renderer.js';
import { isWithin, refuseValue } from '../state/codec.js';
import { MAX_TURN_LIMIT } from '../state/declarations.js';
import { isSeed, type Seed } from '../state/generator.js';
import { type Roster, rosterOf } from '../state/roster.js';
import { checkKeys, SETUP_KEYS } from '../story/setup.js';
import type { StoryBattle } from '../story/story-battle.js';
import { StoryMaker } from '../story/story-maker.js';
import { buildTeam } from '../teams/build.js';
import { TeamError } from '../teams/errors.js';
import { type NamedTeam, type ParsedTeams, parseTeam, parseTeams } from '../teams/parse.js';
import { trainerTeam } from '../teams/trainers.js';
import type { Effect, RegisteredCommand } from '../vm/commands.js';
import type { FinishedContent } from './content/overlay.js';
import { checkEnvelope } from '../saves/envelope.js';
import { fingerprintOf } from './fingerprint.js';
import { allHooks } from './link-hooks.js';
import { withWords } from './link-lists.js';
import type { Linked } from './link.js';
import { linkPortrayals } from './portrayals.js';
import { refuseOmittedMoves } from './omissions.js';
import type { RegisteredHook } from './registry.js';

export const DEFAULT_TURN_LIMIT = 1000;

export interface WatchOptions {
  /** Told when a subscriber throws. The default writes to `console.error`. */
  readonly onSubscriberError?: ErrorReporter;
}

export interface BattleOptions extends WatchOptions {
  /** Teams from these rules are used as they are; any others are checked first. */
  readonly teams: readonly (readonly MemberSpec[])[];
  /** 1 and '1' are the same seed. */
  readonly seed: Seed;
  /** The battle is a tie once this many turns have been played. */
  readonly turnLimit?: number;
}

export interface StoryOptions extends StorySetup, Omit<BattleOptions, 'teams'> {}

const STORY_OPTIONS = [...SETUP_KEYS, 'seed', 'turnLimit', 'onSubscriberError'];

function refuseOptions({ teams, seed }: Partial<BattleOptions> = {}): never {
  const problem =
    teams?.length !== 2
      ? 'teams, a list of two'
      : !isSeed(seed)
        ? 'a seed, which is a string or a number'
        : `a turnLimit from 1 to ${MAX_TURN_LIMIT}`;
  throw new Gen2Error('invalid_options', `createBattle needs ${problem}.`);
}

/** The game with some mods, linked and immutable. */
export class Rules {
  /** In load order. */
  readonly mods: readonly ModStamp[];
  readonly fingerprint: string;
  readonly content: Content;
  /** By byte. */
  readonly effects: readonly Effect[];
  readonly quirks: Quirks;
  /** The content that mods added or patched. */
  readonly changes: FinishedContent['changes'];
  /** What the mods did that had no effect, such as patching a number that does not exist. */
  readonly warnings: readonly string[];
  /** The mods' wording, for a narrator or Showdown's protocol. A replay carries it. */
  readonly portrayals: Portrayals;
  /** @internal */ readonly linked: Linked;
  /** @internal */ readonly ruleSet: RuleSet;
  private readonly stories: StoryMaker;
  private readonly rosters = new WeakMap<readonly MemberSpec[], Roster>();

  /** @internal */
  constructor(linked: Linked) {
    const { program, mods, overlay, registry } = linked;
    this.linked = linked;
    this.mods = mods;
    this.fingerprint = fingerprintOf(mods);
    this.content = overlay.content;
    this.effects = linked.effects;
    this.quirks = program.quirks;
    this.changes = overlay.changes;
    this.warnings = overlay.warnings;
    this.portrayals = linkPortrayals(registry);
    this.ruleSet = {
      program,
      // A saved battle only has to tell its mods from others.
      mods: mods.map(({ id, version, hash }) => ({ id, ...(version !== undefined && { version }), hash })),
      fingerprint: this.fingerprint,
      hasMods: mods.length > 0,
      subscribers: registry.subscribers,
      checkMember: (member) => buildTeam(this.content, [member as MemberSpec])[0]!,
      admits: (team) =>
        registry.teamChecks.every(({ mod, check }) => runTeamCheck(mod, () => check(team, this.content)).length === 0),
    };
    const storyRules = { content: this.content, ai: linked.ai, bagEffects: registry.bagEffects };
    this.stories = new StoryMaker(
      storyRules,
      this.ruleSet,
      (team) => this.runTeamChecks(team),
      (team, name) => refuseOmittedMoves(linked, team, name),
    );
    Object.freeze(this);
  }

  get commands(): readonly Omit<RegisteredCommand, 'run'>[] {
    const { registry } = this.linked;
    return [...registry.commands.values()].map((command) => ({
      ...command,
      ...('operands' in command && { operands: command.operands?.map((operand) => withWords(operand, registry)) }),
    }));
  }

  /** Every hook that a mod could replace or remove, in the order of registration. */
  get hooks(): readonly Pick<RegisteredHook, 'name' | 'mod' | 'point' | 'order'>[] {
    return allHooks(this.linked.registry).map(({ name, mod, point, order = 0 }) => ({ name, mod, point, order }));
  }

  /** The names that `turn.setStatus` takes. */
  get statuses(): readonly string[] {
    return [...this.linked.program.layout.statuses.keys()].filter(Boolean);
  }

  get weathers(): readonly string[] {
    return [...this.linked.registry.weathers.keys()];
  }

  /** What each trait means, by name. */
  get traits(): ReadonlyMap<string, string> {
    return new Map(this.linked.registry.traits);
  }

  /** The renderers that mods registered, by format. */
  get renderers(): ReadonlyMap<string, Renderer> {
    return new Map(this.linked.registry.renderers);
  }

  /** The id of the mod that added a row or last set one of its fields, or `gen2`. */
  ownerOf(kind: ContentKind, key: string | number, field?: string): string {
    return this.linked.overlay.ownerOf(kind, key, field);
  }

  /** Reads one team from a Showdown paste, a packed team or JSON. */
  parseTeam(text: string): Team {
    return this.admit(parseTeam(this.content, text));
  }

  parseTeams(text: string): ParsedTeams {
    const teams = parseTeams(this.content, text);
    for (const { members, name } of teams) this.admit(members, name);
    return teams;
  }

  buildTeam(members: readonly MemberSpec[]): Team {
    return this.admit(buildTeam(this.content, members));
  }

  /** The party of one of the game's trainers: `Whitney`, or `Joey#3` where the name is shared. */
  trainerTeam(name: string): NamedTeam {
    const team = trainerTeam(this.content, name);
    this.admit(team.members);
    return team;
  }

  createBattle(options: BattleOptions): Battle {
    if (options?.teams?.length !== 2 || !isSeed(options.seed)) refuseOptions(options ?? {});
    const { teams, seed, turnLimit = DEFAULT_TURN_LIMIT } = options;
    if (!isWithin(turnLimit, 1, MAX_TURN_LIMIT)) refuseOptions(options);
    const battle = this.emptyBattle(teams, options);
    battle.open(seed, turnLimit);
    return battle;
  }

  /** Checks the player's party for story battles. Unlike a team's, its HP, status, PP and `stats` are as given. */
  buildParty(members: readonly PartyMemberSpec[]): Party {
    return this.stories.buildParty(members);
  }

  /** A battle against a trainer or a wild Pokémon. A party from `buildParty` or `aftermath` is used as it is. */
  createStoryBattle(options: StoryOptions): StoryBattle {
    checkKeys("createStoryBattle's options", options, STORY_OPTIONS);
    const { seed, turnLimit = DEFAULT_TURN_LIMIT } = options;
    if (!isSeed(seed)) refuseOption('createStoryBattle needs a seed, which is a string or a number.');
    if (!isWithin(turnLimit, 1, MAX_TURN_LIMIT))
      refuseOption(`createStoryBattle needs a turnLimit from 1 to ${MAX_TURN_LIMIT}.`);
    const battle = this.seated(this.stories.emptyBattle(options, seed), options);
    battle.open(seed, turnLimit);
    return battle;
  }

  /** Carries on from what `battle.save()` returned, as a `StoryBattle` if it was one. It is refused under other mods. */
  restoreBattle(saved: SavedBattle, options: WatchOptions = {}): Battle {
    const { teams, state, story } = checkEnvelope(saved, this.ruleSet);
    try {
      const battle = story ? this.seated(this.stories.restore(story), options) : this.emptyBattle(teams, options);
      loadBattle(battle, state, true);
      return battle;
    } catch (error) {
      if (!(error instanceof Gen2Error) || error instanceof ModError) throw error;
      throw new Gen2Error('invalid_save', `The saved battle is damaged: ${error.message}`, { cause: error });
    }
  }

  private emptyBattle(teams: BattleOptions['teams'], options: WatchOptions): Battle {
    return this.seated(new Battle(this.ruleSet, this.rosterOf(teams[0]!), this.rosterOf(teams[1]!)), options);
  }

  private seated<Kind extends Battle>(battle: Kind, { onSubscriberError }: WatchOptions): Kind {
    const { subscribers } = this.ruleSet;
    if (onSubscriberError || subscribers.length > 0) battle.seat(subscribers, onSubscriberError);
    return battle;
  }

  private rosterOf(members: readonly MemberSpec[]): Roster {
    return this.rosters.get(members) ?? this.rosters.get(this.buildTeam(members))!;
  }

  /** Runs the mods' team checks, and makes the team ready for battle. It is frozen, so once is enough. */
  private admit(team: Team, name?: string): Team {
    this.runTeamChecks(team, name);
    this.rosters.set(team, rosterOf(team, this.linked.program.layout));
    return team;
  }

  private runTeamChecks(team: Team, name?: string): void {
    refuseOmittedMoves(this.linked, team, name ? `team "${name}"` : 'this team');
    for (const { mod, check } of this.linked.registry.teamChecks) {
      const problems = runTeamCheck(mod, () => check(team, this.content));
      if (problems.length > 0)
        throw new TeamError(`Mod "${mod}" refuses ${name ? `team "${name}"` : 'this team'}: ${problems.join(' ')}`);
    }
  }
}

function runTeamCheck(mod: string, check: () => readonly string[]): readonly string[] {
  try {
    const problems = check();
    return Array.isArray(problems) ? problems : refuseValue('its result', problems, 'a list of sentences');
  } catch (error) {
    throw new ModError('threw', mod, `its team check failed: ${messageOf(error)}`, {
      cause: error,
    });
  }
}
