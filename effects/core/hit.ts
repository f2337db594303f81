import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { MAX_DAMAGE, NEUTRAL } from '../../src/values.js';
import { takeAttackerDown } from '../moves/destiny-bond.js';
import { reportFailure } from './checks.js';

/** The damage that leaves 1 HP. Against a Pokémon that lingers at 0 HP, the cartridge's subtraction wraps. */
export function leaveOneHp({ hp }: Battler, damage: number): number {
  return damage >= hp ? (hp - 1) & MAX_DAMAGE : damage;
}

export function clearMissDamage(turn: Gen2Turn): void {
  if (turn.missed) turn.damage = 0;
}

export function failureText(turn: Gen2Turn): void {
  if (!turn.missed) return;
  reportFailure(turn);
  turn.critical = false;
  if (turn.move.traits.crashes && turn.effectiveness !== 0) {
    turn.damage = turn.hurt(turn.user, Math.max(1, turn.damage >> 3), 'crash');
  }
  turn.end();
}

function hitSubstitute(turn: Gen2Turn, damage: number): void {
  const { target } = turn;
  turn.damage = 0;
  if (damage === 0) return;
  turn.brokeSubstitute = damage >= target.substitute;
  target.substitute = Math.max(0, target.substitute - damage);
  if (turn.brokeSubstitute) turn.ended(target, 'substitute');
  else turn.activated(target, 'substitute');
}

export function dealDamage(turn: Gen2Turn): void {
  const { target } = turn;
  const damage = turn.modifyDamageTaken(turn.damage);
  turn.hits++;
  if (target.substitute > 0) return hitSubstitute(turn, damage);
  const lost = (turn.damage = turn.hurt(target, damage, 'move'));
  if (lost > 0) turn.notifyDamage(lost);
}

export function criticalText(turn: Gen2Turn): void {
  if (!turn.critical) return;
  turn.critical = false;
  turn.events?.push({ type: 'critical', side: turn.target.side.index });
}

export function matchupText({ events, effectiveness, hits, target }: Gen2Turn): void {
  if (effectiveness === NEUTRAL || hits > 1) return;
  events?.push({ type: 'effectiveness', side: target.side.index, multiplier: multiplierOf(effectiveness) });
}

/** The cartridge rounds a quarter down to two tenths. */
function multiplierOf(tenths: number): number {
  return tenths === 2 ? 0.25 : tenths / NEUTRAL;
}

export function checkFaint(turn: Gen2Turn): void {
  if (turn.target.hp > 0) return;
  takeAttackerDown(turn);
  turn.end();
}

const PORTRAYALS: Portrayals = {
  move: {
    damage: { text: '{who} loses {detail} HP', showdown: '-damage|{who}|{health}' },
    heal: { text: '{who} regains {detail} HP', showdown: '-heal|{who}|{health}' },
  },
  crash: { damage: { text: '{who} crashes and loses {detail} HP', showdown: '-damage|{who}|{health}|[from] {move}' } },
};

export function hitting(host: Gen2ModHost): void {
  host.registerEffectCommand('failureText', { doc: 'After a miss, reports it and ends the move.', run: failureText });
  host.registerEffectCommand('dealDamage', {
    doc: 'Deals `turn.damage` to the target or its substitute. It then holds the HP that the target lost.',
    run: dealDamage,
  });
  host.registerEffectCommand('criticalText', {
    doc: 'Reports a critical hit, and clears the flag.',
    run: criticalText,
  });
  host.registerEffectCommand('matchupText', { doc: 'Reports how effective the hit was.', run: matchupText });
  host.registerEffectCommand('checkFaint', {
    doc: 'Ends the move if the target has no HP, after any Destiny Bond.',
    run: checkFaint,
  });
  host.registerEffectCommand('clearMissDamage', {
    doc: 'Sets the damage to 0 after a miss, for lists that check the hit first.',
    run: clearMissDamage,
  });
  host.portray(PORTRAYALS);
}
