import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { atMost } from '../../src/values.js';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';

const HEALS = 0;
const POWERS = [40, 80, 120, HEALS];
const WEIGHTS = [103, 77, 25, 51];

/** Quirk: in a link battle, checking the type chart overwrites the figures that the formula is about to use. */
function garbleFigures(turn: Gen2Turn): void {
  const { user, target, type } = turn;
  turn.attack = turn.effectiveness;
  turn.defense = user.firstType === type || user.secondType === type ? 1 : user.secondType.number;
  turn.level = target.secondType.number;
}

function unwrap(turn: Gen2Turn): void {
  const { target } = turn;
  turn.damage = 0;
  turn.run('typeEffect');
  if (turn.missed) return void (turn.damage = 0);
  if (turn.quirks.presentDamage && !turn.story) garbleFigures(turn);
  turn.power = turn.pick('present', POWERS, WEIGHTS);
  if (turn.power !== HEALS) return;
  if (turn.heal(target, target.fraction(4), 'present') === 0) turn.fail();
  turn.end();
}

const PORTRAYALS: Portrayals = {
  present: { heal: { showdown: '-heal|{who}|{health}' } },
};

/** Quirk: a badge's boost to the first type step makes 1 of nothing, and the formula adds to what it finds. */
function presentFormula(turn: Gen2Turn): void {
  const found = turn.damage;
  turn.run('damageFormula');
  turn.damage = atMost(turn.damage + found, 999);
}

export function present(host: Gen2ModHost): void {
  host.registerEffectCommand('presentDamageFormula', {
    doc: 'Is `damageFormula`, but adds to the damage so far.',
    run: presentFormula,
  });
  host.registerEffectCommand('present', {
    doc: "Rolls Present's power, or heals the target and ends the move.",
    run: unwrap,
  });
  host.registerMoveEffect(
    0x7a,
    [
      ...ANNOUNCE,
      'checkHit',
      'critical',
      'damageStats',
      'present',
      'failureText',
      'presentDamageFormula',
      'typeEffect',
      'damageVariation',
      'applyDamage',
      ...AFTER_HIT,
    ],
    { name: 'present' },
  );
  host.portray(PORTRAYALS);
}
