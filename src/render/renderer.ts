import type { BattleEvent, ShownStatus } from '../events/types.js';
import type { Weather } from '../state/declarations.js';

export interface PokemonView {
  readonly species: string;
  readonly name: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly status: ShownStatus;
}

/** What a spectator sees, rebuilt from events alone. A side is undefined until its lead is out. */
export interface BattleView {
  readonly turn: number;
  readonly weather: Weather;
  readonly sides: readonly [PokemonView | undefined, PokemonView | undefined];
}

/** Turns a battle's events into text. The output is all that its methods return, joined. */
export interface Renderer {
  begin?(): string;
  /** `view` already shows the event's outcome. */
  event(event: BattleEvent, view: BattleView): string;
  end?(view: BattleView): string;
}

export const BUILT_IN_FORMATS = ['text', 'showdown', 'html'] as const;
