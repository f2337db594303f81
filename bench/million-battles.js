// Plain JavaScript, so that the memory measured is the engine's and not a compiler's.
import { text } from 'node:stream/consumers';
import { createRules } from 'gen2vm';

const TENTH = 100_000;

const rules = createRules();
const teams = JSON.parse(await text(process.stdin)).map((team) => rules.buildTeam(team));
const pairings = teams.flatMap((team) => teams.filter((foe) => foe !== team).map((foe) => [team, foe]));
const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

/** One battle, given each pairing's start and new rolls in turn. */
function reusing() {
  const starts = pairings.map((pairing) => rules.createBattle({ teams: pairing, seed: 0 }));
  const battle = starts[0].clone();
  return (pairing, seed) => starts[pairing].fork(0, seed, battle);
}

const begin =
  process.argv[2] === 'reused' ? reusing() : (pairing, seed) => rules.createBattle({ teams: pairings[pairing], seed });

function playTenth(_, tenth) {
  const start = performance.now();
  let turns = 0;
  for (let seed = tenth * TENTH; seed < (tenth + 1) * TENTH; seed++) {
    const battle = begin(seed % pairings.length, seed);
    while (!battle.result) battle.step(pick(battle.choices(0)), pick(battle.choices(1)));
    turns += battle.turn;
  }
  return { turnsPerSecond: (turns * 1000) / (performance.now() - start), ...process.memoryUsage() };
}

console.log(JSON.stringify(Array.from({ length: 10 }, playTenth)));
