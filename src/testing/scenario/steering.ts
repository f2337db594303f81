import type { Battle } from '../../battle/battle.js';
import { type Choice, FIRST_SWITCH, PASS } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import { type ForcedRolls, Forcing } from '../../odds/forced-rolls.js';
import { choiceNamed, type NamedChoice, nameOfChoice } from '../../odds/named-choices.js';
import type { AiDecision, PickRoll } from '../../state/rolls.js';

const PLACE = "play's third argument";

function foeChoiceNamed(battle: Battle, named: NamedChoice): Choice {
  const { active } = battle.field.p2;
  const move = typeof named === 'string' ? battle.field.dex.move.find(named) : undefined;
  if (!move) return choiceNamed(battle, 1, named);
  if (active.slotOf(move) >= 0) return active.slotOf(move);
  throw new Gen2Error('illegal_choice', `p2's ${active.name} does not know ${move.name}.`);
}

/** Also brings the game's side of a story battle to the choice that a test names, if its own rules can come to it. */
class Steering extends Forcing {
  private readonly wanted: Choice;

  constructor(
    private readonly battle: Battle,
    named: NamedChoice,
    forced: ForcedRolls,
  ) {
    super(forced, PLACE);
    this.wanted = foeChoiceNamed(battle, named);
  }

  /** Without a choice named, the decision's rolls are forced or left to their defaults like any others. */
  decide({ name, odds }: AiDecision): Choice | undefined {
    const isMove = this.wanted < FIRST_SWITCH;
    if (this.wanted === PASS || (name === 'aiMove' && !isMove)) return undefined;
    const outcome = name === 'aiAction' && isMove ? PASS : this.wanted;
    return odds().has(outcome) ? outcome : this.refuse([...odds().keys()]);
  }

  override pick<T>(roll: PickRoll<T>): T {
    if (roll.name !== 'wildMove' || this.wanted === PASS) return super.pick(roll);
    const slots = (roll.values as readonly number[]).map((slot) => slot - 1);
    return roll.values[slots.indexOf(this.wanted)] ?? this.refuse(slots);
  }

  private refuse(possible: readonly Choice[]): never {
    const nameOf = (choice: Choice): string => (choice === PASS ? 'a move' : nameOfChoice(this.battle, 1, choice));
    const problem = `p2 never chooses ${nameOf(this.wanted)} here. It can choose: ${possible.map(nameOf).join(', ')}.`;
    throw new Gen2Error('illegal_choice', problem);
  }
}

export function choicesNamed(battle: Battle, p1: NamedChoice, p2: NamedChoice): [Choice, Choice] {
  return [choiceNamed(battle, 0, p1), battle.vm.story ? PASS : choiceNamed(battle, 1, p2)];
}

export function rollsFor(battle: Battle, p2: NamedChoice, forced: ForcedRolls): Forcing {
  return battle.vm.story ? new Steering(battle, p2, forced) : new Forcing(forced, PLACE);
}
