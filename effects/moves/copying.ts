import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { forgetLastMove, isOutOfReach, MOVE_SLOTS, reportFailure } from '../core/checks.js';
import { STAGES, STATS } from '../core/stages.js';
import { aimedStatusMove, statusMove } from '../recipes.js';

const COPIED_PP = 5;

function transform(turn: Gen2Turn): void {
  const { user, target } = turn;
  forgetLastMove(turn);
  if (target.transform || isOutOfReach(turn)) return turn.fail();
  user.transform = true;
  user.disableTurns = 0;
  user.species = target.species;
  user.dvs = target.dvs;
  user.setTypes(target.firstType, target.secondType);
  for (let slot = 0; slot < MOVE_SLOTS.length; slot++) {
    const move = target.move(slot);
    user.setMove(slot, move);
    user.setPp(slot, Math.min(COPIED_PP, move?.pp ?? 0));
  }
  for (const stat of STATS) {
    user.setRawStat(stat, target.rawStat(stat));
    user.setStat(stat, target.stat(stat));
  }
  turn.events?.push({ type: 'transform', side: user.side.index, species: target.species.name });
  for (const stat of STAGES) turn.setStage(user, stat, target.stage(stat));
}

function mimic(turn: Gen2Turn): void {
  const { user } = turn;
  const last = turn.target.lastSeenMove;
  const slot = MOVE_SLOTS.findLastIndex((_, at) => user.move(at) === turn.move);
  forgetLastMove(turn);
  if (turn.missed || isOutOfReach(turn) || !last || last === turn.dex.struggle || user.slotOf(last) >= 0 || slot < 0) {
    return reportFailure(turn);
  }
  user.setMove(slot, last);
  user.setPp(slot, COPIED_PP);
  turn.activated(user, 'mimic', last.name);
}

export function copying(host: Gen2ModHost): void {
  host.registerEffectCommand('transform', {
    doc: "Takes on the target's species, types, stats, stages and moves.",
    run: transform,
  });
  host.registerEffectCommand('mimic', {
    doc: "Replaces this move with the target's last, until the user leaves.",
    run: mimic,
  });
  host.registerMoveEffect(0x39, statusMove('transform'), { name: 'transform' });
  host.registerMoveEffect(0x52, aimedStatusMove('mimic'), { name: 'mimic' });
}
