import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import type { MemberSpec } from '../../data/member.js';
import type { StorySetup } from '../../data/story.js';
import type { Rules } from '../../mods/rules.js';
import type { RollSource } from '../../state/rolls.js';
import { RUN, STAY } from '../../story/choices.js';
import { choiceFor } from '../arbitraries/choices.js';
import type { BattlePlan } from '../arbitraries/plans.js';
import { applyPosition } from '../arbitraries/positions.js';
import { setupOf } from '../arbitraries/stories.js';
import { SEED } from '../scenario/opening.js';
import { Luck } from './luck.js';
import type { Subject } from './subject.js';

export interface ScriptedStep {
  readonly choices: readonly [Choice, Choice];
  readonly rolls: RollSource;
}

/** A battle to put on trial: one that was drawn, or one that a test wrote out. */
export interface Script {
  readonly teams: readonly (readonly MemberSpec[])[];
  /** Of a story battle, whose party and opponent are the teams. */
  readonly story?: StorySetup;
  /** The battle under these rules. A trial plays its opening again, on `openingRolls`. */
  create(rules: Rules): Battle;
  readonly openingRolls: RollSource;
  setPosition(battle: Battle): void;
  /** Each is played before the next is asked for. */
  steps(battle: Battle): Iterable<ScriptedStep>;
}

/** The last way that is open of using an item, or of running. */
function menuChoice(battle: Battle, wish: string | undefined): Choice | undefined {
  if (!wish) return undefined;
  const isWished = (choice: Choice): boolean =>
    choice >= RUN && (choice === RUN ? wish === 'run' : battle.formatChoice(choice).startsWith(`item ${wish}`));
  return battle.choices(0).findLast(isWished);
}

const isPaused = ({ next }: Battle): boolean => next === 'switch' || next === 'shift';

export function scriptOf(
  { teams, position, turns, seed, story: plan }: BattlePlan,
  { options, modMoves }: Subject,
): Script {
  const luck = new Luck(seed, modMoves);
  const fitted = teams.map((team) => options.fitTeam?.(team) ?? team);
  const story = plan && setupOf(plan, fitted);
  return {
    teams: fitted,
    story,
    create: (rules) =>
      story ? rules.createStoryBattle({ ...story, seed: SEED }) : rules.createBattle({ teams: fitted, seed: SEED }),
    openingRolls: luck,
    setPosition: (battle) => applyPosition(battle, position),
    *steps(battle) {
      const firstOnBench = (): ScriptedStep => ({
        choices: [
          battle.next === 'shift' && battle.turn % 2 === 0 ? STAY : battle.choices(0)[0]!,
          battle.choices(1)[0]!,
        ],
        rolls: luck,
      });
      while (isPaused(battle)) yield firstOnBench();
      for (const [at, { wishes, rolls }] of turns.entries()) {
        if (battle.result) return;
        luck.force(rolls);
        const first = menuChoice(battle, plan?.menu[at]) ?? choiceFor(battle, 0, wishes[0]);
        yield { choices: [first, choiceFor(battle, 1, wishes[1])], rolls: luck };
        while (isPaused(battle)) yield firstOnBench();
      }
    },
  };
}
