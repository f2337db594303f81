export const OMISSION_KINDS = ['effect', 'routine', 'data'] as const;
export const MAX_OMISSION_NAME = 200;
export const MAX_OMISSION_REASON = 2000;

/** Something in the game that a mod was made from which the mod does not play as that game does. */
export interface Omission {
  /** A move with an omitted `effect` is refused in a team, until another mod replaces that effect's list. */
  readonly kind: (typeof OMISSION_KINDS)[number];
  /** For an `effect`, that of one that the mod registers as a stand-in. */
  readonly name: string;
  readonly reason: string;
}

const NOUNS = { effect: 'move effect', routine: 'battle routine', data: 'other part' };
const MOST_NAMED = 5;

/** Such as `2 move effects (growth, struggle); 31 battle routines (…, and 26 more)`. */
function summarizeOmissions(omissions: readonly Omission[]): string {
  const parts = OMISSION_KINDS.flatMap((kind) => {
    const names = omissions.filter((it) => it.kind === kind).map(({ name }) => name);
    if (names.length === 0) return [];
    const rest = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
    return `${names.length} ${NOUNS[kind]}${names.length > 1 ? 's' : ''} (${names.slice(0, MOST_NAMED).join(', ')}${rest})`;
  });
  return parts.join('; ');
}

/** For a report: a line on each mod that leaves something out. */
export function omissionNotes(mods: readonly { id: string; omissions?: readonly Omission[] | undefined }[]): string[] {
  return mods.flatMap(({ id, omissions }) =>
    omissions
      ? [`Mod "${id}" does not carry over ${summarizeOmissions(omissions)}. Its "omissions" list them all.`]
      : [],
  );
}
