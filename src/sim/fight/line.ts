import type { Sheet } from '../tally.js';
import { notesOf, type NoteTotals } from './notes.js';
import type { Billing } from './opponents.js';

/** A deed is part of the line if it is done in this share of the wins that finish the usual way. */
const USUAL = 0.4;

type Deed = NoteTotals<'deed'>;

function deedText({ about: [, , , , kind, name], times }: Deed): string {
  const count = Math.round(times);
  const what = kind === 'move' ? name : `${/^[AEIOUX]/.test(name) ? 'an' : 'a'} ${name}`;
  return count === 1 ? what : `${what} ${count === 2 ? 'twice' : `about ${count} times`}`;
}

/** Such as `Pip uses Growl and Ember twice; then Rocky uses Tackle`. */
function deedsText(deeds: readonly Deed[], names: readonly string[]): string {
  const parts = deeds.map((deed, at) => {
    const slot = deed.about[3];
    if (slot === deeds[at - 1]?.about[3]) return `${slot === deeds[at + 1]?.about[3] ? ',' : ' and'} ${deedText(deed)}`;
    return `${at > 0 ? '; then ' : ''}${names[slot]} uses ${deedText(deed)}`;
  });
  return parts.join('');
}

/** For each foe, who most often finishes it in a win, and what is usually done to it in those wins. */
export function usualLine(sheet: Sheet, row: number, names: readonly string[], billings: readonly Billing[]): string[] {
  const [finishes, deeds] = [notesOf(sheet, row, 'finish'), notesOf(sheet, row, 'deed')];
  return billings.flatMap(({ name, party }, opponent) =>
    party.flatMap(({ species, level }, foe) => {
      const ways = finishes.filter(({ about }) => about[0] === opponent && about[1] === foe);
      const [usual] = ways;
      if (!usual) return [];
      const finisher = usual.about[2];
      const done = deeds.filter(({ about }) => usual.about.every((part, at) => about[at] === part));
      const last = done.find(({ about }) => about[3] === finisher);
      const line = done.filter((deed) => deed === last || deed.count >= USUAL * usual.count);
      // Each Pokémon's deeds stay together, and the finisher's come last.
      const entry = (slot: number): number =>
        slot === finisher
          ? Infinity
          : Math.min(...line.flatMap(({ about, place }) => (about[3] === slot ? place : [])));
      line.sort((a, b) => entry(a.about[3]) - entry(b.about[3]) || a.about[3] - b.about[3] || a.place - b.place);

      const share = Math.round((100 * usual.count) / ways.reduce((sum, { count }) => sum + count, 0));
      const whose = billings.length > 1 && !name.startsWith('wild ') ? `${name}'s ` : '';
      const told = deedsText(line, names) || `${names[finisher]} is out at the end`;
      const caveat = share < 95 ? ` (${names[finisher]} ends it ${share}% of the time)` : '';
      return `Against ${whose}${species} L${level}, ${told}${caveat}.`;
    }),
  );
}
