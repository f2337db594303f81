import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { statusMove } from '../recipes.js';

const PERISH_TURNS = 4;

function hear(turn: Gen2Turn, battler: Battler): void {
  if (battler.perishTurns > 0) return;
  battler.perishTurns = PERISH_TURNS;
  turn.started(battler, 'perishSong');
}

function sing(turn: Gen2Turn): void {
  const { user, target } = turn;
  if (user.perishTurns > 0 && target.perishTurns > 0) return turn.fail();
  hear(turn, user);
  hear(turn, target);
}

function countDown(turn: Gen2Turn, self: Battler): void {
  turn.activated(self, 'perishSong', --self.perishTurns);
  if (self.perishTurns === 0) turn.hurt(self, self.hp, 'perishSong');
}

export function perishSong(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'perishTurns',
    scope: 'active',
    shownAs: 'perishSong',
    holds: 'count',
    batonPass: true,
    showsCount: true,
    hooks: { countdown: countDown },
  });

  host.registerEffectCommand('perishSong', { doc: 'Makes both Pokémon faint three turns from now.', run: sing });
  host.registerMoveEffect(0x72, statusMove('perishSong'), { name: 'perishSong' });
}
