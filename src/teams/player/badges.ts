import { refuseOption } from '../../data/errors.js';
import { MAX_LEVEL } from '../../data/member.js';
import type { Content, TrainerRow } from '../../data/rows.js';
import type { Badge } from '../../data/story.js';
import { isWithin } from '../../state/codec.js';
import { findTrainer } from '../trainers.js';

/** The order in which the story leads a player to them. */
// prettier-ignore
export const USUAL_BADGE_ORDER: readonly Badge[] = [
  'Zephyr', 'Hive', 'Plain', 'Fog', 'Storm', 'Mineral', 'Glacier', 'Rising',
  'Thunder', 'Marsh', 'Cascade', 'Rainbow', 'Soul', 'Boulder', 'Volcano', 'Earth',
];

export interface UsualBadges {
  readonly badges: readonly Badge[];
  /** A sentence for a report. */
  readonly assumption: string;
}

/** The badges that a player has on reaching a trainer, named as for `trainerTeam`, or at a level. */
export function usualBadges(content: Content, at: { trainer: string } | { level: number }): UsualBadges {
  if (!('trainer' in at)) {
    if (!isWithin(at.level, 1, MAX_LEVEL)) refuseOption(`usualBadges needs a trainer, or a level up to ${MAX_LEVEL}.`);
    return assume(countAtLevel(content, at.level), `at level ${at.level}`);
  }
  const trainer = findTrainer(content, at.trainer);
  if (trainer.badges === undefined) return usualBadges(content, { level: topLevel(trainer) });
  return assume(trainer.badges, `on reaching ${trainer.name === '?' ? `this ${trainer.class}` : trainer.name}`);
}

function topLevel({ party }: TrainerRow): number {
  return Math.max(...party.map(({ level }) => level));
}

/** As many as a player has before the first leader who is at least this strong. */
function countAtLevel(content: Content, level: number): number {
  const counts = content.trainer.all
    .filter((trainer) => content.trainerClass.get(trainer.trainerClass).leader && topLevel(trainer) >= level)
    .flatMap(({ badges }) => (typeof badges === 'object' ? badges.length : (badges ?? [])));
  return Math.min(USUAL_BADGE_ORDER.length, ...counts);
}

function assume(held: number | readonly Badge[], when: string): UsualBadges {
  const badges = typeof held === 'number' ? USUAL_BADGE_ORDER.slice(0, held) : held;
  const listed = badges.length === USUAL_BADGE_ORDER.length ? `all ${badges.length}` : badges.join(', ') || 'none';
  return { badges, assumption: `Badges are those that a player usually has ${when}: ${listed}.` };
}
