import { MAX_MOVES } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import type { SideIndex } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import type { Entropy } from '../state/generator.js';
import type { Side } from '../state/side.js';
import { writeNumber } from '../state/variables.js';
import type { Gen2Turn } from '../vm/turn.js';
import { selectMove } from './actions.js';
import { type Choice, choicesIn, FORCED, MOVE_CHOICES } from './choice.js';
import { turnChoices } from './legal.js';
import { firstMover } from './order.js';
import { hasMovePending, undoSelection } from './selection.js';

/** Draws a move as the foe would. Without one, each is as likely as the next. */
type Chooser = ((turn: Gen2Turn) => Choice) | undefined;

/** Enough that a turn order which took a lucky roll is all but sure to come up again. */
const ORDER_TRIES = 256;

function redrawMembers({ members, partySize, field, layout }: Side): void {
  for (let slot = 0; slot < partySize; slot++) {
    const member = members[slot]!;
    if (member.hasVariablesSet() || member.hasModsSet()) member.redrawSecrets(field.dice, layout.modVariables.pokemon);
  }
}

function redrawCountdowns(field: Field): void {
  const { p1, p2, dice } = field;
  const { modVariables } = field.layout;
  redrawMembers(p1);
  redrawMembers(p2);
  p1.active.redrawSecrets(dice, modVariables.active);
  p2.active.redrawSecrets(dice, modVariables.active);
  p1.redrawSecrets(dice, modVariables.side);
  p2.redrawSecrets(dice, modVariables.side);
  field.redrawSecrets(dice, modVariables.field);
}

/** Draws among `choices` until the turn's order comes out as it did, so each is as likely as it is to go second. */
function drawSlowerChoice(turn: Gen2Turn, user: Battler, choices: readonly Choice[], choose: Chooser): Choice {
  const { field } = turn;
  const { foe, side } = user;
  const before = field.clone();
  // The order was settled by the move that was chosen, not by one that it went on to call.
  if (side.choice < MAX_MOVES) user.selectedMove = user.move(side.choice) ?? user.selectedMove;

  // If nothing fits, the paused move has changed a Speed, and the least priority is the safest guess.
  const priorityOf = (choice: Choice): number => foe.move(choice)!.priority;
  let drawn = choices.reduce((slowest, choice) => (priorityOf(choice) < priorityOf(slowest) ? choice : slowest));
  for (let tries = 0; tries < ORDER_TRIES; tries++) {
    const choice = choose?.(turn) ?? choices[field.dice.nextBelow(choices.length)]!;
    foe.selectedMove = foe.move(choice);
    if (firstMover(turn) !== user) continue;
    drawn = choice;
    break;
  }
  field.copyFrom(before);
  return drawn;
}

function redrawPendingMove(turn: Gen2Turn, user: Battler, seed: Entropy, choose: Chooser): void {
  const { foe } = user;
  if (foe.side.choice === FORCED) return;
  undoSelection(foe.side);
  const choices = choicesIn(turnChoices(turn, foe) & MOVE_CHOICES);
  if (choices.length === 0) return selectMove(turn, foe, (foe.side.choice = FORCED));
  turn.dice.seed(seed, ' pending');
  const choice = drawSlowerChoice(turn, user, choices, choose);
  if (choices.length > 1) {
    // Choosing any other move has already ended these for good, so one that still ran would give the choice away.
    for (const variable of foe.side.layout.variables.active) if (variable.followsChoice) writeNumber(foe, variable, 0);
  }
  foe.side.choice = choice;
  selectMove(turn, foe, choice);
}

/** Draws afresh all that chance or the foe has settled and that `side` has not been shown. */
export function redrawHidden(turn: Gen2Turn, side: SideIndex, seed: Entropy, choose?: Chooser): void {
  const { field } = turn;
  if (hasMovePending(field.side(side).foe)) redrawPendingMove(turn, field.side(side).active, seed, choose);
  // Marked, so that a fork with the battle's own seed does not get the battle's own rolls.
  field.dice.seed(seed, ' fork');
  redrawCountdowns(field);
}
