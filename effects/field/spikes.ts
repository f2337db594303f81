import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, SwitchCause } from 'gen2vm';
import { isDeflected } from '../core/checks.js';
import { ENTERING } from '../order.js';
import { statusMove } from '../recipes.js';
import { isGames } from '../story/sides.js';

function laySpikes(turn: Gen2Turn): void {
  const { target } = turn;
  if (isDeflected(turn)) return;
  if (target.side.spikes) return turn.fail();
  target.side.spikes = true;
  turn.started(target, 'spikes', 'side');
}

function stepOnSpikes(turn: Gen2Turn, self: Battler, cause: SwitchCause): void {
  // Quirk: they spare a Pokémon that one of the game's trainers switches to by choice.
  if (cause === 'choice' && isGames(self)) return;
  if (!self.hasType('Flying')) turn.hurt(self, self.fraction(8), 'spikes');
}

const PORTRAYALS: Portrayals = {
  spikes: {
    scope: 'side',
    start: { text: "Spikes litter {player}'s side.", showdown: '-sidestart|{player}|Spikes' },
    end: { text: "The Spikes are swept from {player}'s side." },
  },
};

export function spikes(host: Gen2ModHost): void {
  host.registerCondition({ name: 'spikes', scope: 'side', hooks: { entering: stepOnSpikes }, order: ENTERING.spikes });

  host.registerEffectCommand('spikes', { doc: "Lays Spikes on the target's side.", run: laySpikes });
  host.registerMoveEffect(0x70, statusMove('spikes'), { name: 'spikes' });
  host.portray(PORTRAYALS);
}
