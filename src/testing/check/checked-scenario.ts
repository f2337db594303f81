import { Gen2Error } from '../../data/errors.js';
import type { BattleEvent } from '../../events/types.js';
import type { Mod } from '../../mods/host.js';
import { choiceNamed, type NamedChoice } from '../../odds/named-choices.js';
import { editBattle } from '../scenario/edit.js';
import { type ForcedRolls, Forcing } from '../../odds/forced-rolls.js';
import { SEED } from '../scenario/opening.js';
import { Scenario, type ScenarioOptions } from '../scenario/scenario.js';
import { listeningForRandomness } from './clocks.js';
import { narrationOf } from './finding.js';
import type { Script } from './script.js';
import { checkSettings, SETTINGS } from './settings.js';
import { Subject } from './subject.js';
import { Trial } from './trial.js';
import type { SubjectOptions } from './types.js';

export interface CheckedScenarioOptions extends Omit<ScenarioOptions, 'rules'>, SubjectOptions {
  /** The mod to check. Without one, it is the game. */
  readonly mod?: Mod;
}

type Play = readonly [p1: NamedChoice, p2: NamedChoice, forced: ForcedRolls];

const OPTIONS = [...SETTINGS, 'mod', 'mods', 'against', 'p1', 'p2', 'position', 'opening', 'turnLimit'];

function throwAnyFault(options: CheckedScenarioOptions, plays: readonly Play[]): void {
  const { mod, p1, p2, position, opening = {}, turnLimit } = options;
  const script: Script = {
    teams: [p1, p2],
    create: (rules) => rules.createBattle({ teams: [p1, p2], seed: SEED, turnLimit }),
    openingRolls: new Forcing(opening, "the scenario's `opening`"),
    setPosition: (battle) => position && battle.copyFrom(editBattle(battle, position)),
    *steps(battle) {
      for (const [first, second, forced] of plays) {
        const choices = [choiceNamed(battle, 0, first), choiceNamed(battle, 1, second)] as const;
        yield { choices, rolls: new Forcing(forced, "play's third argument") };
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
    const { mod, mods = [], p1, p2, position, opening, turnLimit } = checked;
    super({ mods: mod ? [...mods, mod] : mods, p1, p2, position, opening, turnLimit });
    throwAnyFault(checked, []);
  }

  override play(p1: NamedChoice, p2: NamedChoice, forced: ForcedRolls = {}): readonly BattleEvent[] {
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
