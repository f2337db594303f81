import { expect } from 'vitest';

function sortedByNumber(member, { move }) {
  const order = member.moves
    .map((_, at) => at)
    .sort((a, b) => move.indexOf(member.moves[a]) - move.indexOf(member.moves[b]));
  return { ...member, moves: order.map((at) => member.moves[at]), ppSpent: order.map((at) => member.ppSpent[at]) };
}

const withBothTypes = (active) => ({ ...active, types: [active.types[0], active.types.at(-1)] });

function conditionPaths(value, path = '') {
  return Object.entries(value?.conditions ?? {})
    .map(([name]) => `${path}conditions.${name}`)
    .concat(
      ['own', 'foe', 'active'].flatMap((key) => (value?.[key] ? conditionPaths(value[key], `${path}${key}.`) : [])),
      (value?.party ?? []).flatMap((member, slot) => conditionPaths(member, `${path}party.${slot}.`)),
    );
}

/** The encoding as the manual states it, from the observation alone. */
export function expectedRow({ columns, names }, observation) {
  const { own, foe } = observation;
  const party = foe.party.map((member) => member && sortedByNumber(member, names));
  const seen = {
    ...observation,
    own: { ...own, active: withBothTypes(own.active) },
    foe: { ...foe, active: withBothTypes(foe.active), party },
  };
  expect(conditionPaths(seen).filter((path) => !columns.some(({ name }) => name === path))).toEqual([]);
  return columns.map(({ name, list }) => {
    const value = name.split('.').reduce((part, key) => part?.[key], seen);
    return list ? (value ? names[list].indexOf(value) : 0) : Math.max(-32767, Math.min(Number(value ?? 0), 32767));
  });
}
