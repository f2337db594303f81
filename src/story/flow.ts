import { act, endAction, pursue, resumeMove, selectMove, standBy } from '../battle/actions.js';
import { finishTurn, resumeBetweenTurns, startBattle } from '../battle/between-turns.js';
import { type Choice, FIRST_SWITCH, FORCED, isSwitch, PASS } from '../battle/choice.js';
import { endBattle } from '../battle/fainting.js';
import { isFreeToLeave, isLockedIn, offerChoices } from '../battle/legal.js';
import { firstMover } from '../battle/order.js';
import { MAX_MOVES } from '../data/member.js';
import type { PartyMember } from '../data/story.js';
import type { Battler } from '../state/battler.js';
import { refuseValue } from '../state/codec.js';
import type { Status } from '../state/declarations.js';
import type { Pokemon } from '../state/pokemon.js';
import { writeNumber } from '../state/variables.js';
import { MEETING_FOE, MEETING_HAZARDS, POINTS } from '../vm/hook-points.js';
import { consult, notify, notifyBoth } from '../vm/hooks.js';
import { place, replace, sendOut, switchIn } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { useItem } from './bag.js';
import { FIRST_ITEM, RUN, STAY } from './choices.js';
import { chooseAction, chooseMove, chooseReplacement } from './foe.js';

const isMove = (choice: Choice): boolean => choice < MAX_MOVES || choice === FORCED;

/** Returns whether it got away, which ends the battle. */
function escapes(turn: Gen2Turn, battler: Battler): boolean {
  if (!consult(turn, POINTS.escape, battler)) return false;
  turn.activated(battler, 'fled');
  turn.endBattle('fled');
  return true;
}

const goesOn = ({ field }: Gen2Turn): boolean => field._endReason === 0;

function run(turn: Gen2Turn): boolean {
  if (escapes(turn, turn.p1)) return true;
  turn.activated(turn.p1, 'cornered');
  return false;
}

function giveStatus(pokemon: Pokemon, status: Status, count: number): void {
  if (status === '') return;
  pokemon.status = status;
  if (count > 0) writeNumber(pokemon, pokemon.ailment.counter!.variable, count);
}

/** The foe's move strikes first, and is then spent. Returns whether the switch can still be made. */
function leaveUnderPursuit(turn: Gen2Turn, battler: Battler, choice: Choice): boolean {
  const { pokemon } = battler;
  const { status, statusCount } = pokemon;
  battler.foe.side._choice = PASS;
  const canLeave = pursue(turn, battler, choice);
  // Quirk: this faint skips the routine that clears the status, so a Revive brings it back.
  if (pokemon.hp === 0 && battler === turn.p1 && turn.quirks.pursuitKeepsStatus)
    giveStatus(pokemon, status, statusCount);
  return canLeave;
}

function switchOut(turn: Gen2Turn, battler: Battler, choice: Choice): void {
  const { foe } = battler;
  const isPursued = isMove(foe.side.choice) && foe.selectedMove!.traits.pursues;
  if (!isPursued || leaveUnderPursuit(turn, battler, choice)) switchIn(turn, battler, choice - FIRST_SWITCH);
}

function selectFoeMove(turn: Gen2Turn, trainersChoice: Choice): void {
  const choice = turn.story!.wild === undefined ? trainersChoice : chooseMove(turn);
  selectMove(turn, turn.p2, (turn.p2.side._choice = choice));
}

function selectPlayersMove(turn: Gen2Turn, choice: Choice): void {
  const { p1 } = turn;
  // It would cost more to keep a `select` hook waiting for this.
  if (p1.side.strayType > 0) p1.side.strayType = 0;
  selectMove(turn, p1, choice);
}

function skipMove(turn: Gen2Turn, choice: Choice): void {
  if (choice === RUN) run(turn);
  else useItem(turn, turn.p1, choice);
  if (goesOn(turn)) consult(turn, POINTS.skipMove, turn.p1);
}

/** All of the player's choice but a move happens at the menu, before the turn has an order. */
function leaveMenu(turn: Gen2Turn, choice: Choice, trainersChoice: Choice): void {
  const { p1, field } = turn;
  p1.side._choice = choice < FIRST_ITEM ? choice : FIRST_ITEM;
  if (isMove(choice)) selectPlayersMove(turn, choice);
  else if (!isSwitch(choice)) skipMove(turn, choice);
  if (!goesOn(turn)) return;
  selectFoeMove(turn, trainersChoice);
  field._firstSide = p1.side.index;
  if (isSwitch(choice)) switchOut(turn, p1, choice);
}

/** A trainer's switch or item comes before either move, and counts as going first. */
function takeFoeAction(turn: Gen2Turn, action: Choice): void {
  const { p2 } = turn;
  turn.field._firstSide = p2.side.index;
  p2.side._choice = action < FIRST_ITEM ? action : FIRST_ITEM;
  if (isSwitch(action)) return switchOut(turn, p2, action);
  if (!useItem(turn, p2, action)) refuseValue('The result of a foeAction hook', action, 'an item that the trainer has');
  consult(turn, POINTS.skipMove, p2);
}

/** One side's part of the turn. Returns false when the turn stops there. */
function takePlace(turn: Gen2Turn, battler: Battler): boolean {
  const { choice } = battler.side;
  // The foe has had its turn if it switched or used an item, and a wild one may flee in place of its move.
  if (!isMove(choice) && choice !== PASS && battler === turn.p2) return endAction(turn, battler);
  if (turn.story!.wild !== undefined && battler === turn.p2 && escapes(turn, battler)) return false;
  return isMove(choice) ? act(turn, battler) : standBy(turn, battler);
}

function playStoryTurn(turn: Gen2Turn, choice: Choice): void {
  const { p1, field, story } = turn;
  // The trainer chooses before the player does, so nothing that it has chosen need be kept between steps.
  leaveMenu(turn, choice, story!.wild === undefined ? chooseMove(turn) : PASS);
  if (!goesOn(turn)) return;
  const first = isMove(choice) ? firstMover(turn) : p1;
  turn.field._firstSide = first.side.index;
  const action = chooseAction(turn);
  if (action !== PASS) takeFoeAction(turn, action);
  if (goesOn(turn) && takePlace(turn, first) && takePlace(turn, first.foe)) return finishTurn(turn);
  // The turn has stopped short, and may have to go on from here.
  field.playerLeads = first === p1;
}

function resumeMoveOf(
  turn: Gen2Turn,
  battler: Battler,
  choice: Choice,
  cause: 'batonPass' | 'uTurn',
  left: number,
): void {
  // Quirk: the game's Pokémon counts as switching when it passes, so Pursuit doubles against the one that comes in.
  if (battler === turn.p2) battler.side._choice = choice;
  if (!resumeMove(turn, battler, choice, cause, left)) return;
  const wasFirst = turn.field.playerLeads === (battler === turn.p1);
  if (!wasFirst || takePlace(turn, battler.foe)) finishTurn(turn);
}

/** The trainer sees whom the player has sent out before it chooses. */
function replaceBoth(turn: Gen2Turn, choice: Choice): void {
  replace(turn, turn.p1, choice - FIRST_SWITCH, 'replacement');
  notify(turn, MEETING_HAZARDS, turn.p1, 'replacement');
  replace(turn, turn.p2, chooseReplacement(turn) - FIRST_SWITCH, 'replacement');
  notify(turn, MEETING_HAZARDS, turn.p2, 'replacement');
  notifyBoth(turn, MEETING_FOE, 'replacement');
}

function replaceFainted(turn: Gen2Turn, choice: Choice, resumeAt: number): void {
  const { p1, p2, story } = turn;
  if (choice === RUN) {
    if (!run(turn)) pauseFor(turn, 'cornered', resumeAt);
    return;
  }
  if (p2.hp > 0) sendOut(turn, p1, choice - FIRST_SWITCH, 'replacement');
  else if (choice !== PASS) replaceBoth(turn, choice);
  else {
    replace(turn, p2, chooseReplacement(turn) - FIRST_SWITCH, 'replacement');
    if (story!.style === 'shift' && p1.side.bench !== 0) return pauseFor(turn, 'shift', resumeAt);
    notify(turn, POINTS.entering, p2, 'replacement');
  }
  resumeBetweenTurns(turn, resumeAt);
}

function shift(turn: Gen2Turn, choice: Choice, resumeAt: number): void {
  if (choice !== STAY) switchIn(turn, turn.p1, choice - FIRST_SWITCH);
  notify(turn, POINTS.entering, turn.p2, 'replacement');
  resumeBetweenTurns(turn, resumeAt);
}

function pauseFor({ field }: Gen2Turn, pause: 'shift' | 'cornered', resumeAt: number): void {
  field.pause = pause;
  field.resumeAt = resumeAt;
}

/** `choice` is `PASS` where only the game's side has to switch. */
function resumeTurn(turn: Gen2Turn, choice: Choice): void {
  const { field, p1, p2 } = turn;
  const { pause, resumeAt, pausedSide } = field;
  field.endPause();
  if (pause === 'shift') shift(turn, choice, resumeAt);
  else if (pause !== 'batonPass' && pause !== 'uTurn') replaceFainted(turn, choice, resumeAt);
  else if (pausedSide === 0) resumeMoveOf(turn, p1, choice, pause, resumeAt);
  else resumeMoveOf(turn, p2, chooseReplacement(turn), pause, resumeAt);
}

export function waitsForFoe({ field, p1 }: Gen2Turn): boolean {
  const { pause } = field;
  return pause !== '' && (pause === 'replacement' ? p1.hp > 0 : field.pausedSide === 1);
}

/** The player has the menu, with the bag in it. */
export function isAtMenu(turn: Gen2Turn): boolean {
  return turn.field.pause === '' && !turn.field.result && !isLockedIn(turn, turn.p1);
}

/** Changes what a link battle would offer here into what the player is offered, items aside. */
function amendChoices(turn: Gen2Turn): void {
  const { field, p1, p2, story } = turn;
  const { pause } = field;
  if (field.result !== undefined) return offerChoices(turn);
  let legal = pause === '' ? p1.side.legal : (p1.side.bench << FIRST_SWITCH) | (pause === 'shift' ? 1 << STAY : 0);
  if (story!.wild?.inescapable === false && (pause === 'replacement' || isAtMenu(turn)) && isFreeToLeave(turn, p1))
    legal |= 1 << RUN;
  p1.side.legal = legal;
  p2.side.legal = 1 << PASS;
}

export function offerStoryChoices(turn: Gen2Turn): void {
  offerChoices(turn);
  amendChoices(turn);
}

function playToPlayersChoice(turn: Gen2Turn): void {
  const { field } = turn;
  while (waitsForFoe(turn)) resumeTurn(turn, PASS);
  const { endReason } = field;
  if (endReason !== undefined && !field.result) {
    field.pause = '';
    endBattle(turn, endReason === 'caught' ? 'p1' : 'tie', endReason);
  }
  amendChoices(turn);
}

function bringIn(pokemon: Pokemon, { hp, stats, status, sleepCounter, pp }: PartyMember): void {
  if (hp < stats[0]!) pokemon.hp = Math.min(hp, pokemon.hp);
  for (let slot = 0; slot < pp.length; slot++) pokemon.setPp(slot, pp[slot]!);
  giveStatus(pokemon, status, sleepCounter);
}

export function playStoryOpening(turn: Gen2Turn): void {
  const { p1, p2, story } = turn;
  story!.party.forEach((member, slot) => bringIn(p1.side.members[slot]!, member));
  consult(turn, POINTS.opening, p1);
  const lead = story!.party.findIndex(({ hp }) => hp > 0);
  place(turn, p1, lead, 'lead');
  place(turn, p2, 0, 'lead');
  notifyBoth(turn, POINTS.entering, 'lead');
  startBattle(turn);
  playToPlayersChoice(turn);
}

/** Plays from one of the player's decisions to the next. The choice is legal. */
export function playStoryStep(turn: Gen2Turn, choice: Choice): void {
  const { field, p2, story } = turn;
  if (field._pause === 0) playStoryTurn(turn, choice);
  else resumeTurn(turn, choice);
  // Most steps end at the start of a trainer's next turn, where the player has what a link battle offers.
  if (field._pause === 0 && goesOn(turn) && story!.wild === undefined) p2.side.legal = 1 << PASS;
  else playToPlayersChoice(turn);
}
