import * as z from 'zod/mini';
import type { RuleSet } from '../battle/rule-set.js';
import { SAVE_FORMAT, type SavedBattle } from '../battle/saved.js';
import { Gen2Error } from '../data/errors.js';
import { describeModDifference } from './mod-difference.js';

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
