import { type Game, refuseGame } from '../game/game.js';
import { bankOf } from '../game/places.js';
import { shortHash } from '../retail.js';
import { COMMANDS } from './translate.js';

const COMMAND_PREFIX = 'BattleCommand_';
const END_MOVE = 0xff;
const END_TURN = 0xfe;
const MAX_COMMANDS = 100;

/** An effect's list as the cartridge has it. */
export interface CartridgeList {
  readonly labels: readonly string[];
  /** Each by the label of its routine, such as `DamageCalc`. */
  readonly commands: readonly string[];
}

export const hashOfList = ({ commands }: CartridgeList): string => shortHash(commands.join());

function commandName(game: Game, byte: number): string {
  if (byte === END_TURN) return 'EndTurn';
  const place = game.pointer('BattleCommandPointers', byte - 1, 2, bankOf(game.place('GetMoveData')));
  const labels = game.symbols.namesAt(place);
  const names = labels.filter((it) => it.startsWith(COMMAND_PREFIX)).map((it) => it.slice(COMMAND_PREFIX.length));
  return names.find((name) => COMMANDS.has(name)) ?? names[0] ?? `${labels[0] ?? byte}()`;
}

/** By effect byte. */
export function readLists(game: Game): CartridgeList[] {
  const bank = bankOf(game.place('MoveEffects'));
  return Array.from({ length: Math.min(game.count('MoveEffectsPointers', 2), 0x100) }, (_, byte) => {
    const place = game.pointer('MoveEffectsPointers', byte, 2, bank);
    const bytes = game.bytes(place, MAX_COMMANDS);
    const length = bytes.indexOf(END_MOVE);
    if (length < 0) refuseGame(`the list of its effect ${byte} has no end. Are the symbols from this same build?`);
    const labels = game.symbols.namesAt(place).filter((label) => label !== 'MoveEffects');
    return { labels, commands: Array.from(bytes.subarray(0, length), (command) => commandName(game, command)) };
  });
}
