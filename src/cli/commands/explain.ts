import { Option } from 'commander';
import type { ContentKind } from '../../data/rows.js';
import { describeExplanation } from '../explain/describe.js';
import { explain, KINDS } from '../explain/explanation.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { type JsonOption, newCommand } from '../options.js';
import { report } from '../output.js';

export const command = withModOptions(newCommand('explain', "Show a move's data and commands, and which mod set what"))
  .argument('<name...>', 'a move, or else a species, item, type, ability, trainer, class or property')
  .addOption(new Option('--kind <kind>', 'look only among these').choices(KINDS))
  .action(async (words: string[], options: JsonOption & ModOptions & { kind?: ContentKind }) => {
    const explanation = explain(await selectedRules(options), words.join(' '), options.kind ? [options.kind] : KINDS);
    report(options, explanation, describeExplanation);
  });
