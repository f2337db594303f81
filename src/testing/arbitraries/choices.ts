import type { Arbitrary } from 'fast-check';
import type { Battle } from '../../battle/battle.js';
import { type Choice, CHOICE_COUNT, FIRST_SWITCH, FORCED, isSwitch } from '../../battle/choice.js';
import type { SideIndex } from '../../state/declarations.js';
import { arbitraryOf, type Draw, simplifyingEach, withoutEach } from './draw.js';

/** A choice, or a move's name, that may turn out not to be open. So it still serves when what came before shrinks. */
export type Wish = Choice | string;

export type Wishes = readonly [p1: Wish, p2: Wish];

const LENGTHS = [1, 2, 3, 4, 4, 5, 6, 6, 8, 8, 10, 12, 12, 30];
const TURNS_PER_CUT = 4;

/** The legal choice that stands for a wish: a move for a move and a switch for a switch, where there is one. */
export function choiceFor(battle: Battle, side: SideIndex, wish: Wish): Choice {
  const open = battle.choices(side);
  if (typeof wish === 'string') {
    const { active } = battle.field.side(side);
    const named = open.find((choice) => choice < FIRST_SWITCH && active.move(choice)?.name === wish);
    return named ?? choiceFor(battle, side, 0);
  }
  const alike = open.filter((choice) => choice < CHOICE_COUNT && isSwitch(choice) === isSwitch(wish));
  const choices = alike.length > 0 ? alike : open;
  return choices[(isSwitch(wish) ? wish - FIRST_SWITCH : wish) % choices.length]!;
}

export function drawChoices(draw: Draw): readonly Wishes[] {
  // A side that repeats itself reaches the limits of counters, which one that dithers seldom does.
  const drawSide = (): (() => Wish) => {
    const habit = draw.between(0, FIRST_SWITCH - 1);
    const stubbornness = draw.oneOf([0, 0, 50, 100]);
    return () => {
      if (draw.percent(stubbornness)) return habit;
      return draw.percent(15) ? draw.between(FIRST_SWITCH, FORCED - 1) : draw.between(0, FIRST_SWITCH - 1);
    };
  };
  const [p1, p2] = [drawSide(), drawSide()];
  return draw.list(draw.oneOf(LENGTHS), () => [p1(), p2()]);
}

export function* simplerWishes([p1, p2]: Wishes): Iterable<Wishes> {
  const isOdd = (wish: Wish): boolean => typeof wish === 'number' && wish > 0;
  if (isOdd(p1)) yield [0, p2];
  if (isOdd(p2)) yield [p1, 0];
}

export function* fewerTurns<T>(turns: readonly T[]): Iterable<readonly T[]> {
  for (let kept = 1; kept < turns.length; kept *= 2) yield turns.slice(-kept);
  if (turns.length > TURNS_PER_CUT) yield turns.slice(0, -TURNS_PER_CUT);
  yield* withoutEach(turns);
  // A two-turn move, or a switch out and back, goes whole or not at all.
  for (let at = 0; at + 2 < turns.length; at++) yield turns.toSpliced(at, 2);
}

/** A wish for each side at each step. `choiceFor` makes one legal. */
export function arbitraryChoices(): Arbitrary<readonly Wishes[]> {
  return arbitraryOf(drawChoices, function* (turns) {
    yield* fewerTurns(turns);
    yield* simplifyingEach(turns, simplerWishes);
  });
}
