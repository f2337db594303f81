import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { HURTS_SILENTLY } from '../cues.js';
import { statusMove } from '../recipes.js';
import { standing } from '../story/ai/matchups.js';
import { isLast, maybe } from '../story/ai/signs.js';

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

const PORTRAYALS: Portrayals = {
  perishSong: {
    lifetime: { keeps: 'detail', batonPass: true },
    start: {
      text: '{who} hears the song.',
      showdown: '-fieldactivate|move: Perish Song\n|-start|{who}|perish3|[silent]',
      showdownAgain: '-start|{who}|perish3|[silent]',
    },
    activate: { text: "{who}'s perish count is {detail}.", showdown: '-start|{who}|perish{detail}', step: 'upkeep' },
    damage: { showdown: HURTS_SILENTLY, step: 'upkeep' },
  },
};

const scorePerishSong: Scoring = (turn, move) => {
  if (isLast(turn.user)) return -5;
  // Quirk: it is keen when the player has trapped its Pokémon, not the other way round.
  if (turn.target.meanLook) return maybe(turn, 128, 1);
  return standing(turn, move) < 0 ? 0 : maybe(turn, 128, -1);
};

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
  host.portray(PORTRAYALS);
  host.registerScoring('perishSong', scorePerishSong);
}
