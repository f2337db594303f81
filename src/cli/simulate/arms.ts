import type { MoveResults, PokemonResults, Results, Simulation } from '../../index.js';

/**
 * One thing's figures under the run's own rules, under the compared ones, and their change. A mod can give a trainer
 * another party, so a Pokémon or a move may have only one of the first two.
 */
export interface Arms<T> {
  readonly before?: T | undefined;
  readonly after?: T | undefined;
  readonly change?: T | undefined;
}

/** A run's figures, with any under compared rules. */
export type Compared<Figures> = Figures & { readonly comparison?: Figures & { readonly change: Figures } };

export function armsOf<T, Figures = Results>(
  run: Compared<NoInfer<Figures>>,
  read: (results: Figures) => T | undefined,
): Arms<T> {
  const { comparison } = run;
  return { before: read(run), after: comparison && read(comparison), change: comparison && read(comparison.change) };
}

export function mapArms<T, U>({ before, after, change }: Arms<T>, read: (arm: T) => U | undefined): Arms<U> {
  return { before: before && read(before), after: after && read(after), change: change && read(change) };
}

export const eitherArm = <T>({ before, after }: Arms<T>): T => (before ?? after)!;

/** Matches up the items of three lists by their keys. The second with a key in one list matches the second in another. */
function align<T>(lists: Arms<readonly T[]>, keyOf: (item: T) => string): Arms<T>[] {
  const rows = new Map<string, Arms<T>>();
  for (const arm of ['before', 'after', 'change'] as const) {
    const keys = lists[arm]?.map(keyOf) ?? [];
    for (const [place, name] of keys.entries()) {
      const key = `${keys.slice(0, place).filter((earlier) => earlier === name).length} ${name}`;
      rows.set(key, { ...rows.get(key), [arm]: lists[arm]![place] });
    }
  }
  return [...rows.values()];
}

export function partyArms(run: Simulation, team: number): Arms<PokemonResults>[] {
  const parties = armsOf(run, ({ teams }) => teams[team]!.pokemon);
  return align(parties, ({ slot, species }) => `${slot} ${species}`);
}

export function moveArms(member: Arms<PokemonResults>): Arms<MoveResults>[] {
  const lists = mapArms(member, ({ moves }) => moves);
  return align(lists, ({ name }) => name);
}
