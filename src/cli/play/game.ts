import { type Choice, FORCED, PASS } from '../../battle/choice.js';
import { isLockedIn } from '../../battle/legal.js';
import {
  type Battle,
  type Bot,
  createNarrator,
  Gen2Error,
  type Portrayals,
  type Seed,
  type StoryBattle,
} from '../../index.js';
import { Portrayer } from '../../render/portrayals/portray.js';
import { oneLine } from '../../render/words.js';
import { Seat } from '../../sim/bots/seat.js';
import { menuOf, readChoice } from './menu.js';
import { Prompt } from './prompt.js';
import { Screen } from './screen.js';
import { type Second, storyMenuOf } from './story.js';

/** A pipe, such as `yes 1`, may never take the hint. */
const MAX_PIPED_TRIES = 100;
const QUIT = /^(q|quit|exit)$/i;
const HELP = /^(\?|help)$/i;
const HOW_TO_PLAY = 'Type the number or the name of a move or a Pokémon; part of a name will do. "quit" leaves.';
const HOW_TO_ASK = '"bag" lists your items, "odds" shows what the foe may do, and "advice" asks the planner.';

const helpFor = (second: Second | undefined): string[] => (second ? [HOW_TO_PLAY, HOW_TO_ASK] : [HOW_TO_PLAY]);

function questionOf({ next, field: { p1, p2 } }: Battle): string {
  if (next === 'shift') return `${p2.active.name} is next. Will you switch, or stay?`;
  return next === 'turn' ? `What will ${p1.active.name} do?` : 'Who comes in?';
}

/** Undefined when the player leaves. */
async function askPlayer(
  battle: Battle,
  screen: Screen,
  prompt: Prompt,
  output: NodeJS.WriteStream,
  second: Second | undefined,
): Promise<Choice | undefined> {
  const menu = [...menuOf(battle), ...(second ? storyMenuOf(battle as StoryBattle) : [])];
  output.write(`${screen.draw(menu)}\n\n${oneLine(questionOf(battle))}\n`);
  for (let tries = 0; prompt.isTyped || tries < MAX_PIPED_TRIES; tries++) {
    const line = await prompt.ask();
    if (line === undefined || QUIT.test(line)) return undefined;
    const answer = line === '' || HELP.test(line) ? helpFor(second) : (second?.answer(line) ?? readChoice(menu, line));
    if (typeof answer === 'number') return answer;
    for (const told of [answer].flat()) output.write(`${oneLine(told)}\n`);
  }
  throw new Gen2Error('illegal_choice', `${MAX_PIPED_TRIES} lines in a row chose nothing, on turn ${battle.turn}.`);
}

/** A lone move or Pokémon is still asked for, so that the player sets the pace. Waiting and being locked in are not. */
function unaskedChoice(battle: Battle): Choice | undefined {
  const { active } = battle.field.p1;
  const [only] = battle.choices(0);
  return only === PASS || (only === FORCED && isLockedIn(battle.vm, active)) ? only : undefined;
}

/** Plays p1 from the keyboard against a bot, until the battle ends or the player leaves. A story battle has a `second`. */
export async function playGame(
  battle: Battle,
  bot: Bot,
  seed: Seed,
  output: NodeJS.WriteStream,
  portrayals: Portrayals,
  second?: Second,
): Promise<void> {
  const narrator = createNarrator({ players: ['Player', 'Foe'], portrayals });
  const screen = new Screen(battle, output.isTTY === true && output.hasColors(), new Portrayer(portrayals));
  const opening = battle.openingEvents();
  output.write(`${helpFor(second).join('\n')}\n\n${opening.map(narrator).join('')}`);
  // The opening comes again ahead of the first step's events.
  let repeats = opening.length;
  battle.subscribe((event) => repeats-- > 0 || output.write(narrator(event)));

  const opponent = new Seat(bot, battle, 1, seed);
  const prompt = new Prompt(output);
  try {
    while (!battle.result) {
      const choice = unaskedChoice(battle) ?? (await askPlayer(battle, screen, prompt, output, second));
      if (choice === undefined) return;
      battle.step(choice, opponent.choose());
    }
  } finally {
    prompt.close();
  }
}
