import { Gen2Error } from '../data/errors.js';
import { excerpt } from '../data/text.js';

/** A team that cannot be used as it is written. */
export class TeamError extends Gen2Error<'invalid_team'> {
  override readonly name = 'TeamError';

  constructor(
    problem: string,
    /** Counted from 1, where the team came from text. */
    readonly line?: number,
  ) {
    super('invalid_team', line === undefined ? problem : `Line ${line}: ${problem}`);
  }
}

/** A fault in one field of a member, found by code that knows neither whose it is nor where it was written. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    problem: string,
  ) {
    super(problem);
  }
}

/** Where a member came from: its place in the team, and the lines that stated it and its fields. */
export interface Origin {
  readonly slot: number;
  readonly species: unknown;
  readonly line?: number;
  readonly fieldLines?: ReadonlyMap<string, number>;
}

/** Runs the checks of one member, and gives a fault that they find its Pokémon and its line. */
export function checkingMember<T>({ slot, species, line, fieldLines }: Origin, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const name = typeof species === 'string' && error.field !== 'species' ? ` (${excerpt(species)})` : '';
    throw new TeamError(`Pokémon ${slot + 1}${name}: ${error.message}`, fieldLines?.get(error.field) ?? line);
  }
}
