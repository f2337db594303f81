import { type Choice, FIRST_SWITCH, FORCED, isSwitch } from '../../battle/choice.js';
import { MAX_MOVES } from '../../data/member.js';
import { suggest, toId } from '../../data/names.js';
import type { Battle } from '../../index.js';
import type { Battler } from '../../state/battler.js';
import type { Pokemon } from '../../state/pokemon.js';

/** One line of the menu. It keeps its number from turn to turn, whether or not it can be chosen. */
export interface MenuItem {
  readonly number: number;
  readonly choice: Choice;
  /** The first is shown, and any can be typed. */
  readonly names: readonly string[];
  /** Why it cannot be chosen now. */
  readonly refusal: string | undefined;
}

function whyNotMove(battle: Battle, active: Battler, slot: number): string {
  if (battle.next === 'switch') return 'a Pokémon must be sent out first';
  if (battle.next === 'shift') return 'first switch, or stay';
  if (active.pp(slot) === 0) return 'it has no PP left';
  return active.disableTurns > 0 && active.disabledSlot === slot ? 'it is disabled' : 'it cannot be used now';
}

function whyNotSwitch(pokemon: Pokemon): string {
  const { active } = pokemon.side;
  if (pokemon.hp === 0) return 'it has fainted';
  return pokemon === active.pokemon ? 'it is already out' : `${active.name} cannot leave`;
}

function forcedName(active: Battler): string {
  if (active.bideTurns > 0 && active.selectedMove) return active.selectedMove.name;
  return active.encoreTurns > 0 && active.lastMove ? active.lastMove.name : 'Struggle';
}

/** Moves are 1 to 4 and the party 5 to 10. A move that the rules force stands in for all four. */
export function menuOf(battle: Battle): MenuItem[] {
  const { active, party } = battle.field.p1;
  const choices = battle.choices(0);
  const item = (choice: Choice, names: string[], refusal: string): MenuItem => ({
    number: choice === FORCED ? 1 : choice + 1,
    choice,
    names,
    refusal: choices.includes(choice) ? undefined : refusal,
  });
  const moves = Array.from({ length: MAX_MOVES }, (_, slot) => active.move(slot)).flatMap((move, slot) =>
    move ? [item(slot, [move.name], whyNotMove(battle, active, slot))] : [],
  );
  const switches = party.map((pokemon) =>
    item(FIRST_SWITCH + pokemon.slot, [pokemon.profile.name, pokemon.profile.species.name], whyNotSwitch(pokemon)),
  );
  return [...(choices.includes(FORCED) ? [item(FORCED, [forcedName(active)], '')] : moves), ...switches];
}

const MOVE_WORDS = /^(move|use|m)(\s+|(?=\d))/i;
const SWITCH_WORDS = /^(switch(\s+to)?|go|s)(\s+|(?=\d))/i;

/** Whole names win over beginnings, and beginnings over any other part. */
function byName(items: readonly MenuItem[], text: string): MenuItem[] {
  const typed = toId(text);
  const tests = [
    (id: string) => id === typed,
    (id: string) => id.startsWith(typed),
    (id: string) => id.includes(typed),
  ];
  const matches = tests.map((test) => items.filter(({ names }) => names.map(toId).some(test)));
  return matches.find((found) => found.length > 0) ?? [];
}

function matching(menu: readonly MenuItem[], text: string): MenuItem[] {
  const word = [MOVE_WORDS, SWITCH_WORDS].find((words) => words.test(text));
  const items = word ? menu.filter(({ choice }) => isSwitch(choice) === (word === SWITCH_WORDS)) : menu;
  const rest = word ? text.replace(word, '') : text;
  if (!/^\d+\.?$/.test(rest)) return byName(items, rest);
  // "switch 2" counts through the party, as it does wherever choices are written.
  const number = Number(rest) + (word === SWITCH_WORDS ? FIRST_SWITCH : 0);
  return items.filter((item) => item.number === number);
}

/** The choice that a line of input stands for, or else a sentence that says why it stands for none. */
export function readChoice(menu: readonly MenuItem[], text: string): Choice | string {
  const found = matching(menu, text);
  const open = found.filter(({ refusal }) => refusal === undefined);
  if (open.length === 1) return open[0]!.choice;
  if (open.length > 1) return `Which one: ${open.map(({ number, names }) => `${number} ${names[0]}`).join(' or ')}?`;
  if (found[0]) return `Not ${found[0].names[0]}: ${found[0].refusal}.`;
  const names = menu.flatMap((item) => item.names);
  const hint = /\p{L}/u.test(text) ? suggest(text, names) : '';
  return `That is not on the menu.${hint || ' Type a number or a name, or "help".'}`;
}
