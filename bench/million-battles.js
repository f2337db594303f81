// Plain JavaScript, so that the memory measured is the engine's and not a compiler's.
import { text } from 'node:stream/consumers';
import { createRules } from 'gen2vm';

const TENTH = 100_000;

const rules = createRules();
const pairings = JSON.parse(await text(process.stdin)).map((teams) => teams.map((team) => rules.buildTeam(team)));
const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

function playTenth(_, tenth) {
  const start = performance.now();
  let turns = 0;
  for (let seed = tenth * TENTH; seed < (tenth + 1) * TENTH; seed++) {
    const battle = rules.createBattle({ teams: pairings[seed % pairings.length], seed });
    while (!battle.result) battle.step(pick(battle.choices(0)), pick(battle.choices(1)));
    turns += battle.turn;
  }
  return { turnsPerSecond: (turns * 1000) / (performance.now() - start), megabytes: process.memoryUsage.rss() / 1e6 };
}

console.log(JSON.stringify(Array.from({ length: 10 }, playTenth)));
