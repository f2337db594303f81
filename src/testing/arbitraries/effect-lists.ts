import type { Arbitrary } from 'fast-check';
import { GAME_ID } from '../../mods/claims.js';
import type { Rules } from '../../mods/rules.js';
import type { CommandDefinition, Instruction, Operand, OperandValue } from '../../vm/commands.js';
import { arbitraryOf, type Draw, withoutEach } from './draw.js';
import type { ArbitraryOptions } from './pool.js';

type Usable = Pick<CommandDefinition, 'operands'> & { readonly name: string; readonly mod: string };

const LABEL = 'end';
const MAX_COMMANDS = 8;
const SKELETON = ['usedMoveText', 'doTurn', 'damageCalc', 'checkHit', 'applyDamage', 'checkFaint'];

function drawOperand(draw: Draw, { type, min, max }: Operand, conditions: readonly string[]): OperandValue {
  if (typeof type !== 'string') return draw.oneOf(type);
  if (type === 'condition') return draw.oneOf(conditions);
  if (type === 'boolean') return draw.percent(50);
  if (type !== 'integer') return type === 'label' ? LABEL : 'Text.';
  const low = min ?? Math.min(0, max ?? 0);
  const high = max ?? low + 255;
  return draw.oneOf([low, high, draw.between(low, high)]);
}

const jumps = (instruction: Instruction): boolean => typeof instruction !== 'string' && instruction.includes(LABEL, 1);

/** The label stays for as long as anything may jump to it. */
function* shorterLists(list: readonly Instruction[]): Iterable<readonly Instruction[]> {
  for (const shorter of withoutEach(list, 1)) {
    const uses = shorter.filter(jumps);
    if (uses.length === 0 || uses.at(-1)![0] === 'label') yield shorter;
  }
}

/** A list that `registerMoveEffect` accepts under these rules. It jumps only to its end, so it cannot loop. */
export function arbitraryEffectList(rules: Rules, { focus }: ArbitraryOptions = {}): Arbitrary<readonly Instruction[]> {
  const conditions = [...rules.linked.registry.conditions.keys()];
  const commands = (rules.commands as readonly Usable[]).filter(
    ({ operands = [] }) => conditions.length > 0 || operands.every(({ type }) => type !== 'condition'),
  );
  const favourites = commands.filter(({ mod }) => focus?.includes(mod) ?? mod !== GAME_ID);
  return arbitraryOf((draw) => {
    // Half start from a plain hit, so that commands also meet the values that a real list would give them.
    const list: Instruction[] = draw.percent(50) ? [...SKELETON] : [];
    for (let left = draw.between(1, MAX_COMMANDS); left > 0; left--) {
      const { name, operands = [] } = draw.favouring(favourites, 35, commands);
      const values = operands.map((operand) => drawOperand(draw, operand, conditions));
      list.splice(draw.between(0, list.length), 0, values.length > 0 ? [name, ...values] : name);
    }
    return list.some(jumps) ? [...list, ['label', LABEL]] : list;
  }, shorterLists);
}
