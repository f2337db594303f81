import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import type { MemberSpec } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import type { RollSource } from '../../state/rolls.js';
import { choiceFor } from '../arbitraries/choices.js';
import type { BattlePlan } from '../arbitraries/plans.js';
import { applyPosition } from '../arbitraries/positions.js';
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
  /** The battle under these rules. A trial plays its opening again, on `openingRolls`. */
  create(rules: Rules): Battle;
  readonly openingRolls: RollSource;
  setPosition(battle: Battle): void;
  /** Each is played before the next is asked for. */
  steps(battle: Battle): Iterable<ScriptedStep>;
}

export function scriptOf({ teams, position, turns, seed }: BattlePlan, { options, modMoves }: Subject): Script {
  const luck = new Luck(seed, modMoves);
  const fitted = teams.map((team) => options.fitTeam?.(team) ?? team);
  return {
    teams: fitted,
    create: (rules) => rules.createBattle({ teams: fitted, seed: SEED }),
    openingRolls: luck,
    setPosition: (battle) => applyPosition(battle, position),
    *steps(battle) {
      const firstOnBench = (): ScriptedStep => ({
        choices: [battle.choices(0)[0]!, battle.choices(1)[0]!],
        rolls: luck,
      });
      while (battle.next === 'switch') yield firstOnBench();
      for (const { wishes, rolls } of turns) {
        if (battle.result) return;
        luck.force(rolls);
        yield { choices: [choiceFor(battle, 0, wishes[0]), choiceFor(battle, 1, wishes[1])], rolls: luck };
        while ((battle.next as string) === 'switch') yield firstOnBench();
      }
    },
  };
}
