import * as z from 'zod/mini';
import { Gen2Error } from '../data/errors.js';
import type { Team } from '../data/member.js';
import { describeModDifference, type ModStamp, type RuleSet } from './rule-set.js';

export const SAVE_FORMAT = 1;

/** Plain JSON. It names its fields and content, so it does not depend on how the engine stores them. */
export interface SavedBattle {
  readonly format: number;
  readonly fingerprint: string;
  readonly mods: readonly ModStamp[];
  readonly teams: readonly [Team, Team];
  readonly state: unknown;
  /** Only for a story battle: how it was set up, and what is left in each side's bag. */
  readonly story?: { readonly setup: unknown; readonly bags: unknown };
}

/** Checks all but the teams and the state, which have readers of their own. */
export function checkEnvelope(saved: unknown, rules: RuleSet): SavedBattle {
  const { format } = (saved ?? {}) as Partial<SavedBattle>;
  if (typeof format === 'number' && format > SAVE_FORMAT) {
    throw new Gen2Error(
      'invalid_save',
      `This battle was saved in format ${format}, by a later gen2vm. Upgrade to open it.`,
    );
  }
  const members = z.array(z.unknown());
  const { error } = z
    .object({
      format: z.literal(SAVE_FORMAT),
      fingerprint: z.string(),
      mods: z.array(z.object({ id: z.string(), version: z.optional(z.string()), hash: z.string() })),
      teams: z.tuple([members, members]),
      state: z.looseObject({}),
      story: z.optional(z.object({ setup: z.looseObject({}), bags: members })),
    })
    .safeParse(saved);
  if (error) {
    const path = error.issues[0]!.path.join('.');
    throw new Gen2Error(
      'invalid_save',
      path ? `The saved battle is damaged: "${path}" is missing or wrong.` : 'This is not a saved battle.',
    );
  }
  const envelope = saved as SavedBattle;
  if (envelope.fingerprint !== rules.fingerprint) {
    const difference = describeModDifference(envelope.mods, rules.mods);
    throw new Gen2Error('other_rules', `This battle was saved under other rules: ${difference}.`);
  }
  return envelope;
}
