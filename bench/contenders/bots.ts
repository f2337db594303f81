import { BOTS, createRules, type Member, playBattle } from 'gen2vm';
import type { Work } from '../measure.js';
import { timed } from './contend.js';

/** Few enough for a batch to be short, and enough that it has some long battles. */
const BATCH = 25;

/** Plays each team against itself with the default bot. Teams are built anew, so nothing learnt of one is used again. */
export function prepare({ teams }: { teams: readonly (readonly Member[])[] }): Work {
  const rules = createRules();
  let played = 0;
  return () => {
    const battles = Array.from({ length: BATCH }, () => {
      const team = rules.buildTeam([...teams[played % teams.length]!]);
      return rules.createBattle({ teams: [team, team], seed: played++ });
    });
    return timed(() => battles.map((battle, at) => playBattle(battle, [BOTS.greedy, BOTS.greedy], played + at)).length);
  };
}
