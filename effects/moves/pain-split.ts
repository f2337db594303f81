import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { reportFailure } from '../core/checks.js';
import { aimedStatusMove } from '../recipes.js';

function levelTo(turn: Gen2Turn, battler: Battler, hp: number): void {
  if (battler.hp > hp) turn.hurt(battler, battler.hp - hp, 'painSplit');
  else turn.heal(battler, hp - battler.hp, 'painSplit');
}

function sharePain(turn: Gen2Turn): void {
  const { user, target } = turn;
  if (turn.missed || target.substitute > 0) return reportFailure(turn);
  const average = (user.hp + target.hp) >> 1;
  levelTo(turn, user, average);
  levelTo(turn, target, average);
  turn.damage = 0;
}

const SHARES_PAIN = {
  showdown: '-sethp|{who}|{health}|[from] move: Pain Split',
  showdownAgain: '-sethp|{who}|{health}|[from] move: Pain Split|[silent]',
};

const PORTRAYALS: Portrayals = {
  painSplit: { damage: SHARES_PAIN, heal: SHARES_PAIN },
};

export function painSplit(host: Gen2ModHost): void {
  host.registerEffectCommand('painSplit', { doc: 'Gives both Pokémon the average of their HP.', run: sharePain });
  host.registerMoveEffect(0x5b, aimedStatusMove('painSplit'), { name: 'painSplit' });
  host.portray(PORTRAYALS);
  host.registerScoring('painSplit', ({ user, target }) => (target.hp < user.hp * 2 ? -1 : 0));
}
