import type { ModStamp } from '../battle/rule-set.js';

const nameOf = ({ id, version }: ModStamp): string => (version === undefined ? id : `${id} ${version}`);

/** Says, for a refusal, how the mods that something was made with differ from those in use. */
export function describeModDifference(saved: readonly ModStamp[], current: readonly ModStamp[]): string {
  const differences = [
    ...saved.flatMap((mod) => {
      const loaded = current.find(({ id }) => id === mod.id);
      if (!loaded) return [`it needs mod ${nameOf(mod)}`];
      return loaded.hash === mod.hash ? [] : [`mod ${nameOf(mod)} had other files or options`];
    }),
    ...current
      .filter(({ id }) => !saved.some((mod) => mod.id === id))
      .map((mod) => `it was made without mod ${nameOf(mod)}`),
  ];
  return differences.join('; ') || 'its fingerprint does not fit its list of mods';
}
