import { verifyFile } from '../../node/recordings.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { type JsonOption, newCommand } from '../options.js';
import { EXIT_FINDING, print, report } from '../output.js';
import { describeMismatch, describeTally, type Mismatch, type Tally } from '../verify/describe.js';

async function verify(paths: string[], options: JsonOption & ModOptions): Promise<void> {
  const rules = await selectedRules(options);
  const files: (Tally & { file: string })[] = [];
  const differences: Mismatch[] = [];

  for (const file of paths) {
    const tally = { file, battles: 0, matched: 0 };
    for await (const { difference, ...place } of verifyFile(rules, file)) {
      tally.battles++;
      if (!difference) {
        tally.matched++;
        continue;
      }
      // Set at once, so that it stands if a reader such as `head` leaves early.
      process.exitCode = EXIT_FINDING;
      if (options.json) differences.push({ ...place, ...difference });
      else print(`${describeMismatch({ ...place, ...difference })}\n`);
    }
    files.push(tally);
    if (!options.json && paths.length > 1) print(`${file}: ${describeTally(tally)}`);
  }

  const total = (count: keyof Tally): number => files.reduce((sum, tally) => sum + tally[count], 0);
  report(options, { battles: total('battles'), matched: total('matched'), files, differences }, describeTally);
}

export const command = withModOptions(newCommand('verify', 'Replay recordings and show each first difference'))
  .argument('<files...>', 'cartridge recordings, as .jsonl or .jsonl.gz')
  .action(verify);
