import type { MoveRow } from '../../../data/rows.js';
import type { Effect } from '../../../vm/commands.js';
import type { Game } from '../game/game.js';
import type { Importing } from './changes.js';
import type { Identity } from './ids.js';
import { MOVE_LENGTH, type Names } from './names.js';
import { categoryOf } from './types.js';

/** Hacks with the physical/special split keep a move's category in the top bits of its type. */
const TYPE_BITS = 0x3f;

export interface CartridgeMove extends Identity<MoveRow> {
  readonly bytes: readonly number[];
  readonly effect: number;
  readonly hasCategory: boolean;
}

/** What a move's effect is under the mod. */
export type EffectOf = (move: CartridgeMove) => Pick<Effect, 'name' | 'priority'>;

export function readMoves(game: Game, names: Names): CartridgeMove[] {
  const buffer = game.address('wPlayerMoveStruct');
  return names.move.all.map((move) => {
    game.call('GetMoveData', { a: move.id - 1, d: buffer >> 8, e: buffer & 0xff });
    const bytes = game.ram('wPlayerMoveStruct', MOVE_LENGTH);
    return { ...move, bytes, effect: bytes[1]!, hasCategory: bytes[3]! > TYPE_BITS && !names.type.has(bytes[3]!) };
  });
}

/** The roundest percentage that the engine turns back into this byte. */
function percentOf(byte: number): number {
  const whole = Math.ceil((byte * 100) / 255);
  return Math.floor((whole * 255) / 100) === byte ? whole : Math.floor((byte * 1000) / 255 + 1) / 10;
}

/** Counted from that of most moves. */
function readPriorities(game: Game, moves: readonly CartridgeMove[]): number[] {
  const priorities = moves.map(({ id }) => game.call('GetMovePriority', { a: id }).a);
  const usual = priorities.toSorted((a, b) => a - b)[priorities.length >> 1]!;
  return priorities.map((priority) => priority - usual);
}

export function importMoves(
  { game, names, changes }: Importing,
  moves: readonly CartridgeMove[],
  effectOf: EffectOf,
  retailEffects: readonly Effect[],
): void {
  const priorities = game.has("moves' priorities", 'GetMovePriority') ? readPriorities(game, moves) : undefined;
  const critical = game.has('high critical-hit rates', 'CriticalHitMoves') ? game.list('CriticalHitMoves') : undefined;
  const uncalled = game.has("Metronome's moves", 'MetronomeExcepts') ? game.list('MetronomeExcepts') : undefined;
  const isSplit = moves.some(({ hasCategory }) => hasCategory);
  for (const [index, move] of moves.entries()) {
    const [animation, , power, type, accuracy, pp, chance] = move.bytes as [
      number,
      number,
      number,
      number,
      number,
      number,
      number,
    ];
    const effect = effectOf(move);
    const priority = priorities?.[index];
    const ownCategory = (): string | undefined => {
      const category = power > 0 ? categoryOf(game, move.bytes) : undefined;
      return isSplit || category !== categoryOf(game, [1, 0, 1, type]) ? category : undefined;
    };
    const reading = {
      type: () => names.type.name(move.hasCategory ? type & TYPE_BITS : type),
      category: ownCategory,
      power,
      accuracy: percentOf(accuracy),
      pp,
      effect: effect.name,
      chance: percentOf(chance),
      priority,
      highCritical: critical?.includes(animation),
      metronome: uncalled && !uncalled.includes(move.id),
    };
    const retailEffect = retailEffects.find(({ byte }) => byte === (move.row?.effect ?? 0))!;
    changes.record('move', move, reading, {
      effect: retailEffect.name,
      priority: move.row?.priority ?? effect.priority,
    });
  }
  for (const row of names.move.table.all) {
    if (row.metronome && !moves.some((move) => move.row === row)) changes.patch('move', row.name, { metronome: false });
  }
}
