import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { MAX_MOVES, NEUTRAL, STAGES } from '../../src/values.js';
import { forgetLastMove, isDeflected, isOutOfReach, MOVE_SLOTS, reportFailure } from '../core/checks.js';
import { PASSES } from '../cues.js';
import { aimedStatusMove, statusMove } from '../recipes.js';
import { againstPlayer } from '../story/ai/matchups.js';
import { DISMISS, isAboveHalf, isFaster, isUseful, maybe } from '../story/ai/signs.js';
import { backUpDvs } from '../story/catching.js';
import { teach } from '../story/learning.js';

const COPIED_PP = 5;

function transform(turn: Gen2Turn): void {
  const { user, target } = turn;
  forgetLastMove(turn);
  if (target.transform || isOutOfReach(turn)) return turn.fail();
  if (isDeflected(turn)) return;
  backUpDvs(turn);
  user.transform = true;
  user.disableTurns = 0;
  user.takeFormOf(target);
  for (let slot = 0; slot < MAX_MOVES; slot++) user.setPp(slot, Math.min(COPIED_PP, user.move(slot)?.pp ?? 0));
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

const PORTRAYALS: Portrayals = {
  transform: {
    lifetime: { keeps: 'detail' },
    start: { text: '{who} takes the shape of {detail}.', showdown: '-transform|{who}|{foe}' },
    end: { showdown: '' },
  },
  mimic: {
    lifetime: { startsOnActivate: true, keeps: 'detail', endsOn: [{ type: 'transform' }], viewerDropsOn: PASSES },
    activate: { text: '{who} copies {detail}.', showdown: '-start|{who}|Mimic|{detail}' },
  },
  sketch: { activate: { text: '{who} learns {detail} for good.', showdown: '-activate|{who}|move: Sketch|{detail}' } },
};

function sketch(turn: Gen2Turn): void {
  const { user, target } = turn;
  const last = target.lastSeenMove;
  const slot = MOVE_SLOTS.findLastIndex((_, at) => user.move(at) === turn.move);
  forgetLastMove(turn);
  if (!turn.story) return turn.activated(user, 'nothing');
  const isNew = last && last !== turn.dex.struggle && user.slotOf(last) < 0;
  if (!isNew || target.substitute > 0 || target.transform || slot < 0) return turn.fail();
  // Quirk: a Pokémon that has Sketch only by Transform still loses its own move in that slot.
  if (slot <= user.profile.moves.length) teach(user.pokemon, slot, last);
  user.setMove(slot, last);
  user.setPp(slot, last.pp);
  turn.activated(user, 'sketch', last.name);
}

const scoreMimic: Scoring = (turn) => {
  const last = turn.target.lastSeenMove;
  if (!last) return isFaster(turn) ? DISMISS : -1;
  if (!isAboveHalf(turn.user)) return -1;
  const tenths = againstPlayer(turn, last.type);
  if (tenths < NEUTRAL) return -1;
  return (tenths > NEUTRAL ? maybe(turn, 128, 1) : 0) + (isUseful(last) ? maybe(turn, 128, 1) : 0);
};

export function copying(host: Gen2ModHost): void {
  host.registerCondition({ name: 'transform', scope: 'active' });

  host.registerEffectCommand('transform', {
    doc: "Takes on the target's species, types, ability, stats, stages and moves.",
    run: transform,
  });
  host.registerEffectCommand('mimic', {
    doc: "Replaces this move with the target's last, until the user leaves.",
    run: mimic,
  });
  host.registerEffectCommand('learnBySketch', {
    doc: "Replaces this move with the target's last, for good. In a link battle nothing happens.",
    run: sketch,
  });
  host.registerMoveEffect(0x5f, statusMove('learnBySketch'), { name: 'sketch' });
  host.registerMoveEffect(0x39, statusMove('transform'), { name: 'transform' });
  host.registerMoveEffect(0x52, aimedStatusMove('mimic'), { name: 'mimic' });
  host.portray(PORTRAYALS);
  host.registerScoring('mimic', scoreMimic);
}
