// Reads `{ mods, plans }` for each set of rules, and prints what the built package makes of them.

import { json } from 'node:stream/consumers';
import { loadRules } from '../../dist/node/index.js';
import { transcriptOf } from './transcript.js';

const transcripts = [];
for (const { mods, plans } of await json(process.stdin)) {
  const rules = await loadRules(mods);
  transcripts.push(...plans.map((plan) => transcriptOf(rules, plan)));
}
process.stdout.write(JSON.stringify(transcripts));
