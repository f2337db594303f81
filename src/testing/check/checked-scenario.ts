import { PASS } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import type { BattleEvent } from '../../events/types.js';
import type { Mod } from '../../mods/host.js';
import type { NamedChoice } from '../../odds/named-choices.js';
import { editBattle } from '../scenario/edit.js';
import { type ForcedRolls, Forcing } from '../../odds/forced-rolls.js';
import { SETUP_KEYS } from '../../story/setup.js';
import { createBattle, Scenario, type ScenarioOptions, type StoryScenarioOptions } from '../scenario/scenario.js';
import { choicesNamed, rollsFor } from '../scenario/steering.js';
import { listeningForRandomness } from './clocks.js';
import { narrationOf } from './finding.js';
import type { Script } from './script.js';
import { checkSettings, SETTINGS } from './settings.js';
import { Subject } from './subject.js';
import { Trial } from './trial.js';
import type { SubjectOptions } from './types.js';

interface Checking extends SubjectOptions {
  /** The mod to check. Without one, it is the game. */
  readonly mod?: Mod;
}

export type CheckedScenarioOptions = Checking & (Omit<ScenarioOptions, 'rules'> | Omit<StoryScenarioOptions, 'rules'>);

type Play = readonly [p1: NamedChoice, p2: NamedChoice, forced: ForcedRolls];

const SCENARIO_OPTIONS = ['p1', 'p2', ...SETUP_KEYS, 'position', 'opening', 'turnLimit'];
const OPTIONS = [...SETTINGS, 'mod', 'mods', 'against', ...SCENARIO_OPTIONS];

function throwAnyFault(options: CheckedScenarioOptions, plays: readonly Play[]): void {
  const { mod, position, opening = {} } = options;
  const script: Script = {
    teams: 'party' in options ? [options.party] : [options.p1, options.p2],
    create: (rules) => createBattle(rules, options),
    openingRolls: new Forcing(opening, "the scenario's `opening`"),
    setPosition: (battle) => position && battle.copyFrom(editBattle(battle, position)),
    *steps(battle) {
      for (const [first, second, forced] of plays) {
        yield { choices: choicesNamed(battle, first, second), rolls: rollsFor(battle, second, forced) };
      }
    },
  };
  const trial = new Trial(new Subject(mod, options), script, true);
  listeningForRandomness(
    (source) => trial.hear(source),
    () => trial.run(),
  );
  if (trial.fault) throw new Gen2Error(trial.fault.kind, `${trial.fault.message}\n\n${narrationOf(trial)}`);
}

class CheckedScenario extends Scenario {
  private readonly plays: Play[] = [];

  constructor(private readonly checked: CheckedScenarioOptions) {
    const { mod, mods = [] } = checked;
    const terms = Object.entries(checked).filter(([key]) => SCENARIO_OPTIONS.includes(key));
    super({ ...(Object.fromEntries(terms) as unknown as ScenarioOptions), mods: mod ? [...mods, mod] : mods });
    throwAnyFault(checked, []);
  }

  override play(p1: NamedChoice, p2: NamedChoice = PASS, forced: ForcedRolls = {}): readonly BattleEvent[] {
    throwAnyFault(this.checked, [...this.plays, [p1, p2, forced]]);
    const events = super.play(p1, p2, forced);
    this.plays.push([p1, p2, forced]);
    return events;
  }
}

/** A scenario under all the checks of `checkMod`. A fault throws, with the finding's kind as its `code`. */
export function checkedScenario(options: CheckedScenarioOptions): Scenario {
  checkSettings(options, OPTIONS, 'A checked scenario');
  return new CheckedScenario(options);
}
