import { freeze } from 'immer';
import type { Battle } from '../../battle/battle.js';
import { PASS } from '../../battle/choice.js';
import type { ActiveSnapshot, PokemonSnapshot, SideSnapshot, Snapshot } from '../../battle/snapshot.js';
import { refuseOption } from '../../data/errors.js';
import { isRecord } from '../../data/json.js';
import type { MemberSpec } from '../../data/member.js';
import { suggest } from '../../data/names.js';
import type { StorySetup } from '../../data/story.js';
import type { BattleEvent } from '../../events/types.js';
import { createRules } from '../../index.js';
import type { Mod } from '../../mods/host.js';
import type { Rules } from '../../mods/rules.js';
import { narrate } from '../../render/index.js';
import type { SideIndex } from '../../state/declarations.js';
import { SETUP_KEYS } from '../../story/setup.js';
import type { StoryBattle } from '../../story/story-battle.js';
import type { CommandWatcher } from '../../vm/interpreter.js';
import type { NamedChoice } from '../../odds/named-choices.js';
import type { PositionRecipe } from './edit.js';
import type { ForcedRolls } from '../../odds/forced-rolls.js';
import { open, SEED } from './opening.js';
import { choicesNamed, rollsFor } from './steering.js';
import { addStory, tellOnFailure } from './vitest.js';

interface Setting {
  /** The cartridge's, unless these or `mods` are given. */
  readonly rules?: Rules;
  readonly mods?: readonly Mod[];
  /** Edits the battle once the leads are out. */
  readonly position?: PositionRecipe;
  /** Forces the rolls drawn as the leads come out. The cartridge draws none. */
  readonly opening?: ForcedRolls;
  readonly turnLimit?: number;
}

export interface ScenarioOptions extends Setting {
  readonly p1: readonly MemberSpec[];
  readonly p2: readonly MemberSpec[];
}

export interface StoryScenarioOptions extends Setting, StorySetup {}

/** A side, together with the party entry of its active Pokémon. */
export type ScenarioSide = PokemonSnapshot & SideSnapshot & Pick<ActiveSnapshot, 'ability'>;

const OPTIONS = ['rules', 'mods', 'position', 'opening', 'turnLimit'];

let cartridge: Rules | undefined;

const isStory = (options: Setting): options is StoryScenarioOptions => isRecord(options) && 'party' in options;

export function createBattle(rules: Rules, options: ScenarioOptions | StoryScenarioOptions): Battle {
  const terms = { seed: SEED, turnLimit: options.turnLimit };
  if (!isStory(options)) return rules.createBattle({ teams: [options.p1, options.p2], ...terms });
  const { party, trainer, wild, badges, style, timeOfDay, bag } = options;
  return rules.createStoryBattle({ party, trainer, wild, badges, style, timeOfDay, bag, ...terms });
}

function rulesOf(options: ScenarioOptions | StoryScenarioOptions): Rules {
  if (!isStory(options) && !(options?.p1 && options.p2))
    refuseOption('A scenario needs p1 and p2, each a list of Pokémon, or the party of a story battle.');
  const known = [...OPTIONS, ...(isStory(options) ? SETUP_KEYS : ['p1', 'p2'])];
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) refuseOption(`A scenario has no option "${stray}".${suggest(stray, known)}`);
  const { rules, mods } = options;
  if (rules && mods) refuseOption('A scenario takes rules or mods, not both.');
  return rules ?? (mods ? createRules({ mods }) : (cartridge ??= createRules()));
}

/** A battle in which nothing is left to luck. */
export class Scenario<Kind extends Battle = Battle> {
  readonly rules: Rules;
  readonly battle: Kind;
  private readonly log: BattleEvent[];
  private lastRolls: readonly string[] = [];

  /** @internal */
  constructor(options: ScenarioOptions | StoryScenarioOptions) {
    this.rules = rulesOf(options);
    const { position, opening = {} } = options;
    this.battle = createBattle(this.rules, options) as Kind;
    this.log = open(this.battle, opening, position).map((event) => freeze(event));
    let repeats = this.battle.openingEvents().length;
    this.battle.subscribe((event) => repeats-- > 0 || this.log.push(event));
    this.claimFailures();
  }

  get p1(): ScenarioSide {
    return this.side(0);
  }

  get p2(): ScenarioSide {
    return this.side(1);
  }

  /** Every event so far, from the leads' coming out. */
  get events(): readonly BattleEvent[] {
    this.claimFailures();
    return [...this.log];
  }

  get narration(): string {
    return narrate(this.events, { portrayals: this.rules.portrayals, story: this.battle.setup });
  }

  snapshot(): Snapshot {
    this.claimFailures();
    return this.battle.snapshot();
  }

  /**
   * Plays one step and returns its events. If it throws, the scenario is as it was.
   * In a story battle `p2` is what the game's side must come to, or `pass` to leave that to its rolls.
   */
  play(p1: NamedChoice, p2: NamedChoice = PASS, forced: ForcedRolls = {}): readonly BattleEvent[] {
    this.claimFailures();
    const { battle, log } = this;
    const rolls = rollsFor(battle, p2, forced);
    const before = battle.clone();
    const start = log.length;
    // A step that throws delivers no events, so they are caught as they are made.
    let made: readonly BattleEvent[] = [];
    const watcher: CommandWatcher = (_step, turn, run) => {
      made = turn.events ?? made;
      run();
    };
    const opening = battle.openingEvents().length;
    try {
      battle.step(...choicesNamed(battle, p1, p2), { rolls, watcher });
      rolls.checkAllDrawn();
    } catch (error) {
      const told = log.length > start ? log : [...log, ...made.slice(opening)];
      if (error instanceof Error) addStory(error, tell(this.rules, told, rolls.log));
      if (log.length > start) before.forgetOpening();
      battle.copyFrom(before);
      log.length = start;
      throw error;
    }
    this.lastRolls = rolls.log;
    return log.slice(start);
  }

  private side(index: SideIndex): ScenarioSide {
    const side = this.snapshot().sides[index];
    const member = side.party[side.active.slot]!;
    const { ability } = side.active;
    return freeze(
      { ...member, ...side, ...(ability !== undefined && { ability }), mods: { ...member.mods, ...side.mods } },
      true,
    );
  }

  private claimFailures(): void {
    tellOnFailure(() => tell(this.rules, this.log, this.lastRolls));
  }
}

function tell(rules: Rules, events: readonly BattleEvent[], rolls: readonly string[]): string {
  return `${narrate(events, rules).trimEnd()}\nRolls in the last step: ${rolls.join(', ') || 'none'}`;
}

/** Starts a battle for a test. See docs/testing.md. */
export function scenario(options: StoryScenarioOptions): Scenario<StoryBattle>;
export function scenario(options: ScenarioOptions): Scenario;
export function scenario(options: ScenarioOptions | StoryScenarioOptions): Scenario {
  return new Scenario(options);
}
