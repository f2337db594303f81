import type { Prng } from './generator.js';

/**
 * A countdown that was drawn at random keeps, beside its value, how much shorter or longer it might have been.
 * Counting down leaves both margins true, so a fork can redraw it to fit all that the players have seen.
 */
export const MAX_TURNS = 0xff;
const SECRET = 1 << 24;

export interface Secret {
  readonly turns: number;
  readonly least: number;
  readonly most: number;
}

export function packSecret(turns: number, least: number, most: number): number {
  return SECRET | ((most - turns) << 16) | ((turns - least) << 8) | turns;
}

export function isSecret(cell: number): boolean {
  return cell >> 24 === 1;
}

export function unpackSecret(cell: number): Secret {
  const turns = cell & MAX_TURNS;
  return {
    turns,
    least: Math.max(1, turns - ((cell >> 8) & MAX_TURNS)),
    most: Math.min(MAX_TURNS, turns + ((cell >> 16) & MAX_TURNS)),
  };
}

/** A countdown drawn afresh among the lengths that it might have. One that is no secret stays as it is. */
export function redrawSecret(cell: number, prng: Prng): number {
  if (!isSecret(cell)) return cell;
  const { least, most } = unpackSecret(cell);
  return packSecret(least + prng.nextBelow(most - least + 1), least, most);
}
