import type { Battler } from '../state/battler.js';
import type { EndReason, Result } from '../state/declarations.js';
import { POINTS } from '../vm/hook-points.js';
import { consult } from '../vm/hooks.js';
import { announceFaint } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { offerChoices, offerSwitchChoices } from './legal.js';

export const bothStand = ({ p1, p2 }: Gen2Turn): boolean => p1.hp > 0 && p2.hp > 0;

export function endBattle(turn: Gen2Turn, result: Result, reason: EndReason): void {
  turn.field.result = result;
  turn.field.endReason = reason;
  offerChoices(turn);
  turn.events?.push({ type: 'end', result, reason });
}

/** Faints `first`, and its foe too if that has no HP. The battle then ends, or waits for replacements. */
export function handleFaints(turn: Gen2Turn, first: Battler, resumeAt: number): void {
  const { field } = turn;
  announceFaint(turn, first, false);
  if (first.foe.hp === 0) announceFaint(turn, first.foe, false);
  if (turn.story) for (const battler of turn.battlers) if (battler.hp === 0) consult(turn, POINTS.defeated, battler);

  const p1Stands = field.p1.standing !== 0;
  const p2Stands = field.p2.standing !== 0;
  // A player who has nobody left has lost a story battle, whatever the foe has.
  if (!p1Stands || !p2Stands)
    return endBattle(turn, p1Stands ? 'p1' : p2Stands || turn.story ? 'p2' : 'tie', 'knockout');
  field.pause = 'replacement';
  field.resumeAt = resumeAt;
  offerSwitchChoices(turn);
}
