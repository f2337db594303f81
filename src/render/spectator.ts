import type { BattleEvent } from '../events/types.js';
import type { SideIndex, Stage, Weather } from '../state/declarations.js';
import type { BattleView, PokemonView } from './renderer.js';

/** One side, as far as events have shown it. */
export interface SeenSide {
  /** By party slot, with gaps for those that have yet to come out. */
  readonly party: (PokemonView | undefined)[];
  slot: number;
  stages: Partial<Record<Stage, number>>;
}

const unseenSide = (): SeenSide => ({ party: [], slot: 0, stages: {} });

/** A Pokémon can linger at 0 HP and be healed, so its status is hidden there and not forgotten. */
export function shown(pokemon: PokemonView | undefined): PokemonView | undefined {
  return pokemon?.hp === 0 && pokemon.status !== '' ? Object.freeze({ ...pokemon, status: '' }) : pokemon;
}

/** Rebuilds what can be seen of a battle from its events alone. */
export class Spectator {
  readonly sides: readonly [SeenSide, SeenSide] = [unseenSide(), unseenSide()];
  private turn = 0;
  private weather: Weather = '';
  private lastView: BattleView | undefined;

  get view(): BattleView {
    return (this.lastView ??= Object.freeze({
      turn: this.turn,
      weather: this.weather,
      sides: Object.freeze([shown(this.active(0)), shown(this.active(1))] as const),
    }));
  }

  see(event: BattleEvent): void {
    switch (event.type) {
      case 'turn':
        this.turn = event.turn;
        break;
      case 'weather':
        this.weather = event.weather;
        break;
      case 'switch':
        this.enter(event);
        break;
      case 'damage':
      case 'heal':
        this.update(event.side, { hp: event.hp });
        break;
      case 'restore':
        this.update(event.side, { hp: event.hp }, event.slot);
        break;
      case 'level':
        this.update(event.side, { level: event.level, hp: event.hp, maxHp: event.maxHp }, event.slot);
        break;
      case 'status':
        this.update(event.side, { status: event.status }, event.slot);
        break;
      case 'cure':
        this.update(event.side, { status: '' }, event.slot);
        break;
      case 'faint':
        this.update(event.side, { hp: 0, status: '' }, event.slot);
        this.sides[event.side].stages = {};
        break;
      case 'stage':
        this.sides[event.side].stages[event.stat] = event.stage;
        return;
      default:
        return;
    }
    this.lastView = undefined;
  }

  private active(side: SideIndex): PokemonView | undefined {
    const { party, slot } = this.sides[side];
    return party[slot];
  }

  private update(side: SideIndex, change: Partial<PokemonView>, slot = this.sides[side].slot): void {
    const { party } = this.sides[side];
    const pokemon = party[slot];
    if (pokemon) party[slot] = Object.freeze({ ...pokemon, ...change });
  }

  private enter({ side, slot, species, name, level, hp, maxHp, status, cause }: BattleEvent<'switch'>): void {
    const seen = this.sides[side];
    if (this.active(side)?.status === 'tox') this.update(side, { status: 'psn' });
    if (cause !== 'batonPass') seen.stages = {};
    seen.slot = slot;
    seen.party[slot] = Object.freeze({ species, name, level, hp, maxHp, status });
  }
}
