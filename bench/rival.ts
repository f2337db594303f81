import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as ours from 'gen2vm';
import type { Battle, Bot, Choice, Rules, Team } from 'gen2vm';
import { timed } from './contenders/contend.js';

export type Library = typeof ours;

export async function libraryIn(checkout: string): Promise<Library> {
  const entry = createRequire(join(checkout, 'package.json')).resolve('gen2vm');
  return (await import(pathToFileURL(entry).href)) as Library;
}

/** A bot, with a count of its decisions and the CPU time that they took. */
export class Clocked implements Bot {
  readonly name: string;
  decisions = 0;
  milliseconds = 0;

  constructor(private readonly bot: Bot) {
    this.name = bot.name;
  }

  choose(decision: ours.Decision): Choice {
    const { units: choice, milliseconds } = timed(() => this.bot.choose(decision));
    this.decisions++;
    this.milliseconds += milliseconds;
    return choice;
  }
}

const IDLE: Bot = { name: 'idle', choose: ({ choices }) => choices[0]! };

function seated(bot: Bot, side: number): [Bot, Bot] {
  return side === 0 ? [bot, IDLE] : [IDLE, bot];
}

/** `playBattle` is the one way to seat a bot, so it is stopped at its first step. */
function choiceOf(library: Library, bot: Bot, battle: Battle, side: number, seed: string): Choice {
  const chosen: Choice[] = [];
  try {
    library.playBattle(battle, seated(bot, side), seed, (...choices) => {
      chosen.push(...choices);
      throw chosen;
    });
  } catch (thrown) {
    if (thrown !== chosen) throw thrown;
  }
  return chosen[side]!;
}

/** A bot of another build, which plays on that build's engine. */
export interface Rival {
  readonly library: Library;
  readonly rules: Rules;
  readonly bot: Bot;
}

/** Plays a mirror match in both builds at once, with `bot` on `side`. */
export function playRival(rules: Rules, bot: Bot, side: number, rival: Rival, team: Team, seed: string): Battle {
  const battle = rules.createBattle({ teams: [team, team], seed });
  const twin = rival.rules.createBattle({ teams: [team, team], seed });
  ours.playBattle(battle, seated(bot, side), seed, (p1, p2) => {
    const reply = choiceOf(rival.library, rival.bot, twin, 1 - side, `${seed} ${battle.turn} ${battle.next}`);
    for (const each of [battle, twin]) each.step(side === 0 ? p1 : reply, side === 0 ? reply : p2);
  });
  if (twin.result !== battle.result || twin.turn !== battle.turn) throw new Error(`The builds differ in "${seed}".`);
  return battle;
}
