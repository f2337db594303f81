import { tell } from './output.js';

/** Whoever names a trainer may be expecting the battle that the game plays against one. */
export function tellOfLinkRules(sources: readonly string[]): void {
  if (!sources.some((source) => /^trainer:/i.test(source))) return;
  tell(
    "Note: this keeps link rules. A bot plays the trainer's party, with no trainer AI, items or badge boosts. " +
      'For the battle in the game, use gen2vm fight or gen2vm play.',
  );
}
