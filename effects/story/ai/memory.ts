import type { Battler, Gen2ModHost, Gen2Turn, Move } from 'gen2vm';

const SHOWN = ['shownMove1', 'shownMove2', 'shownMove3', 'shownMove4'];

/** The last four different moves that the player's Pokémon has used, oldest first, from 0. */
export function shownMove(player: Battler, index: number): Move | undefined {
  return index === 0
    ? player.shownMove1
    : index === 1
      ? player.shownMove2
      : index === 2
        ? player.shownMove3
        : player.shownMove4;
}

/** How many of them pass a test. */
export function countShown({ target }: Gen2Turn, fits: (move: Move) => boolean): number {
  let count = 0;
  for (let index = 0; index < SHOWN.length; index++) {
    const move = shownMove(target, index);
    if (move && fits(move)) count++;
  }
  return count;
}

function noteMove(_: Gen2Turn, self: Battler, move: Move): void {
  if ((self.shownMove1 ??= move) === move || (self.shownMove2 ??= move) === move) return;
  if ((self.shownMove3 ??= move) === move || (self.shownMove4 ??= move) === move) return;
  self.shownMove1 = self.shownMove2;
  self.shownMove2 = self.shownMove3;
  self.shownMove3 = self.shownMove4;
  self.shownMove4 = move;
}

/** A move that another calls, or that goes on from an earlier turn, does not count. */
export function countTurn({ user, wasChosen }: Gen2Turn): void {
  if (wasChosen && !user.calledMove) user.movesBegun = (user.movesBegun + 1) & 0xff;
}

/** What the trainer remembers. Baton Pass hands it on. */
export function memory(host: Gen2ModHost): void {
  for (const name of SHOWN) host.declareField({ name, scope: 'active', holds: 'move', batonPass: true });
  host.declareField({
    name: 'movesBegun',
    scope: 'active',
    doc: 'In a story battle, since it came in.',
    batonPass: true,
  });
  host.on('announced', noteMove, { name: 'ai', while: 'playersSide' });
}
