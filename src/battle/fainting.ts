import type { Battler } from '../state/battler.js';
import type { EndReason, Result } from '../state/declarations.js';
import { POINTS } from '../vm/hook-points.js';
import { notify } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { offerChoices, offerSwitchChoices } from './legal.js';

export function endBattle(turn: Gen2Turn, result: Result, reason: EndReason): void {
  turn.field.result = result;
  turn.field.endReason = reason;
  offerChoices(turn);
  turn.events?.push({ type: 'end', result, reason });
}

export function announceFaint(turn: Gen2Turn, battler: Battler): void {
  turn.events?.push({ type: 'faint', side: battler.side.index, slot: battler.pokemon.slot });
  turn.cureStatus(battler, 'faint');
  notify(turn, POINTS.fainting, battler);
  // A hook cannot take back a faint that has been announced.
  battler.hp = 0;
}

function faint(turn: Gen2Turn, battler: Battler): void {
  announceFaint(turn, battler);
  const { foe } = battler;
  if (foe.inLoop) foe.inLoop = false;
}

/** Faints `first`, and its foe too if that has no HP. The battle then ends, or waits for replacements. */
export function handleFaints(turn: Gen2Turn, first: Battler, resumeAt: number): void {
  const { field } = turn;
  faint(turn, first);
  if (first.foe.hp === 0) faint(turn, first.foe);

  const p1Stands = field.p1.standing !== 0;
  const p2Stands = field.p2.standing !== 0;
  if (!p1Stands || !p2Stands) return endBattle(turn, p1Stands ? 'p1' : p2Stands ? 'p2' : 'tie', 'knockout');
  field.pause = 'replacement';
  field.resumeAt = resumeAt;
  offerSwitchChoices(turn);
}
