// A process that plays one Showdown battle and prints it. Plain JavaScript, so that no compiler's start-up is timed.
import { Battle, Teams } from '@pkmn/sim';

const [p1, p2] = process.argv.slice(2).map((paste) => ({ team: Teams.import(paste) }));
const battle = new Battle({ formatid: 'gen2customgame', p1, p2 });
// Each side takes its first legal choice, which makes for a short battle.
while (!battle.ended) battle.makeChoices();
console.log(battle.log.join('\n'));
