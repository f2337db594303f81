import { selectMove } from '../battle/actions.js';
import type { Battle } from '../battle/battle.js';
import { type Choice, CHOICE_COUNT, FIRST_SWITCH, FORCED, formatChoice } from '../battle/choice.js';
import type { Move } from '../data/dex.js';
import { Gen2Error } from '../data/errors.js';
import { suggest, toId } from '../data/names.js';
import type { SideIndex } from '../state/declarations.js';

/** A move's name, any text that `parseChoice` reads, or a choice itself. */
export type NamedChoice = string | Choice;

const PLAIN_IDS = new Set(Array.from({ length: CHOICE_COUNT }, (_, choice) => toId(formatChoice(choice))));
const STORY_CHOICE = /^\s*(stay\s*$|run\s*$|item\s)/i;

/** The move that a choice would use. For `forced`, the engine is asked, on a copy. */
export function moveOfChoice(battle: Battle, side: SideIndex, choice: Choice): Move | undefined {
  if (choice < FIRST_SWITCH) return battle.field.side(side).active.move(choice);
  if (choice !== FORCED) return undefined;
  const { field, vm } = battle.clone();
  const { active } = field.side(side);
  selectMove(vm, active, FORCED);
  return active.selectedMove;
}

export function nameOfChoice(battle: Battle, side: SideIndex, choice: Choice): string {
  return moveOfChoice(battle, side, choice)?.name ?? battle.formatChoice(choice);
}

/** Finds a choice by name. Only a move's name is checked here: the step refuses any other choice that is not open. */
export function choiceNamed(battle: Battle, side: SideIndex, named: NamedChoice): Choice {
  if (typeof named === 'number') return named;
  const { active } = battle.field.side(side);
  const move = typeof named === 'string' ? battle.field.dex.move.find(named) : undefined;
  if (!move && (PLAIN_IDS.has(toId(String(named))) || (battle.vm.story && STORY_CHOICE.test(named))))
    return battle.parseChoice(named);
  if (battle.result) throw new Gen2Error('battle_over', `The battle is over (${battle.result}), so nobody can choose.`);

  const open = battle.choices(side);
  const choice = move && open.find((candidate) => moveOfChoice(battle, side, candidate) === move);
  if (choice !== undefined) return choice;
  const names = open.map((candidate) => nameOfChoice(battle, side, candidate));
  throw new Gen2Error(
    'illegal_choice',
    `p${side + 1}'s ${active.name} cannot choose "${named}" now. It can choose: ${names.join(', ')}.` +
      suggest(String(named), names),
  );
}
