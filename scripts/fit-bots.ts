// Fits the bots' evaluation by self-play, and writes src/sim/bots/weights.ts. Every draw is seeded, so it writes the
// same file each time. With a folder as its argument, it plays the teams in that folder instead of drawing its own.

import { writeFileSync } from 'node:fs';
import { createRules } from 'gen2vm';
import type { Weights } from '../src/sim/bots/weights.js';
import { refit } from './fit-bots/regression.js';
import { type Game, playGame, TERMS, weightsOf } from './fit-bots/self-play.js';
import { drawnTeams, teamsIn } from './fit-bots/teams.js';

/** Games in each generation. The early ones only have to find the way. */
const GENERATIONS = [300, 400, 600, 1000, 1500, 2000];
/** Each fit is to the games of so many generations. */
const MEMORY = 3;
const FIRST_GUESS: Partial<Weights> = { standing: 0.2, health: 0.6 };

const rules = createRules();
const folder = process.argv[2];
const nextTeam = folder === undefined ? drawnTeams(rules) : teamsIn(rules, folder);

let vector = TERMS.map((term) => FIRST_GUESS[term] ?? 0);
const history: Game[][] = [];
for (const [generation, count] of GENERATIONS.entries()) {
  const weights = weightsOf(vector);
  const games = Array.from({ length: count }, (_, game) => {
    const seed = `fit ${generation} ${game}`;
    const team = nextTeam();
    // In a mirror match only the play decides, which makes its worth easier to see.
    return playGame(rules.createBattle({ teams: [team, game % 2 ? team : nextTeam()], seed }), weights, seed);
  });
  history.push(games);
  vector = refit(history.slice(-MEMORY).flat(), vector);
  const positions = games.reduce((sum, game) => sum + game.positions.length, 0);
  console.log(`Generation ${generation + 1}: ${count} games, ${positions} positions`);
}

const lines = TERMS.map((term, at) => `  ${term}: ${Number(vector[at]!.toFixed(3))},\n`);
writeFileSync(
  'src/sim/bots/weights.ts',
  `// Written by \`npm run fit-bots\`. To add a term, list it here, use it in the evaluation, and fit again.

export const WEIGHTS = {
${lines.join('')}};

/** What each term adds to the log of the odds of winning. */
export type Weights = Readonly<typeof WEIGHTS>;
`,
);
