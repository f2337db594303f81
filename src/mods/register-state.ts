import type { Battler } from '../state/battler.js';
import { SCOPES } from '../state/declarations.js';
import { ACCESS, GAME_VARIABLES } from '../state/generated.js';
import { MAX_TURNS } from '../state/secret.js';
import type { Variable } from '../state/variables.js';
import { variableOf } from './variable.js';
import { POINTS } from '../vm/hook-points.js';
import type { Gen2Turn } from '../vm/turn.js';
import { GAME_ID } from './claims.js';
import {
  type Condition,
  type ConditionDefinition,
  declarationOf,
  type FieldDefinition,
  type FieldHandle,
  type StateDefinition,
} from './definitions.js';
import { conditionHandle, fieldHandle } from './handles.js';
import { noteLifetime } from './portrayals.js';
import { registerHook, registerHooksOf } from './register-hooks.js';
import type { Registrar } from './registrar.js';
import { remembering } from './remembering.js';

const FLAG_OPTIONS = ['batonPass', 'lasting', 'locksIn', 'showsCount', 'followsChoice'] as const;
// prettier-ignore
const STATE_OPTIONS = [
  'name', 'doc', 'scope', 'holds', 'min', 'max', 'hooks', 'order', 'endsAt', 'traps', 'shownAs', 'visibleTo',
  'shownWhile', 'longest', 'remembers', ...FLAG_OPTIONS,
];
/** What a hook's `while` can name besides a variable. */
const RESERVED_NAMES = ['status', 'weather', 'item'];
export const NOTICES = Object.entries(POINTS).flatMap(([name, { kind }]) => (kind === 'notice' ? [name] : []));
const MAX_VALUE = 2 ** 30;
const MAX_MOD_FIELDS = 1000;
const TIMER_ORDER = 100;

function checkWords(registrar: Registrar, name: string, words: readonly unknown[]): void {
  registrar.checkInteger(`the number of words that "${name}" holds`, words.length, 2, 0xff);
  if (words.some((word, at) => typeof word !== 'string' || words.indexOf(word) !== at))
    registrar.refuse('invalid_declaration', `the words that "${name}" holds must be text, and each must differ.`);
}

/** The options that fit only some kinds of value. */
function checkKind(registrar: Registrar, { name, min, max, turns }: ConditionDefinition, variable: Variable): void {
  const { holds } = variable;
  if ((min ?? max) !== undefined && holds !== 'count')
    registrar.refuse('invalid_declaration', `"${name}" needs to hold a count for min or max.`);
  if (turns !== undefined && !((holds === 'count' || holds === 'secretTurns') && turns <= variable.max))
    registrar.refuse(
      'invalid_declaration',
      `"${name}" cannot count its turns in what it holds. Leave out holds and max.`,
    );
}

function checkDefinition(registrar: Registrar, definition: StateDefinition): void {
  const { name, scope, holds, min = 0, max = 0xff, endsAt = [], traps, shownAs, visibleTo } = definition;
  registrar.checkName('a field or condition', name);
  registrar.checkOneOf('scope', scope, SCOPES);
  registrar.checkInteger(`the min of "${name}"`, min, -MAX_VALUE, 0);
  registrar.checkInteger(`the max of "${name}"`, max, 0, MAX_VALUE);
  if (Array.isArray(holds)) checkWords(registrar, name, holds);
  else if (holds !== undefined) registrar.checkOneOf('kind of value', holds, ['flag', 'count', 'secretTurns', 'move']);
  for (const option of FLAG_OPTIONS) registrar.checkFlag(`${option} of "${name}"`, definition[option] ?? false);
  for (const option of ['batonPass', 'lasting'] as const) {
    if (definition[option] && scope !== 'active')
      registrar.refuse('invalid_declaration', `"${name}" needs the scope "active" for ${option}.`);
  }
  for (const point of registrar.checkList(`endsAt of "${name}"`, endsAt))
    registrar.checkOneOf('notice', point, NOTICES);
  if (traps !== undefined) registrar.checkOneOf('value of traps', traps, ['self', 'foe']);
  if (shownAs !== undefined) registrar.checkName('a condition', shownAs);
  if (visibleTo !== undefined) registrar.checkOneOf('value of visibleTo', visibleTo, ['both', 'owner', 'nobody']);
}

function checkRoom(registrar: Registrar, name: string): void {
  const { registry, mod } = registrar;
  const taken = registry.variables.find((variable) => variable.name === name);
  if (taken || RESERVED_NAMES.includes(name)) {
    const owner = taken?.mod === undefined ? 'the game' : `mod "${taken.mod}"`;
    const problem = `"${name}" is already a field or condition of ${owner}. Give yours another name.`;
    registrar.refuse('duplicate_claim', problem);
  }
  if (registry.variables.filter((variable) => variable.mod === mod).length >= MAX_MOD_FIELDS)
    registrar.refuse('invalid_declaration', `a mod can declare at most ${MAX_MOD_FIELDS} fields and conditions.`);
}

/** The game's variables are properties of the generated classes. A mod's take the next place in their owner's `mods`. */
function placeOf(registrar: Registrar, { name, scope }: StateDefinition): Partial<Variable> {
  const { registry, mod } = registrar;
  if (mod !== GAME_ID)
    return { mod, index: registry.variables.filter((each) => each.scope === scope && each.mod !== undefined).length };
  const index = GAME_VARIABLES[scope].indexOf(name);
  if (index < 0) registrar.refuse('invalid_declaration', `"${name}" has no accessor yet. Run npm run generate.`);
  return { index, ...ACCESS[scope][name] };
}

type Ending = (turn: Gen2Turn, self: Battler) => void;

/** What a definition says of ending, locking in and trapping is so many hooks. */
function registerConsequences(registrar: Registrar, definition: StateDefinition, end: Ending): void {
  const { name, endsAt = [], locksIn, traps, hooks, order } = definition;
  const gate = { while: name, name };
  if (locksIn) registerHook(registrar, 'lockedIn', () => true, gate);
  if (traps) registerHook(registrar, traps === 'self' ? 'allowSwitch' : 'allowFoeSwitch', () => false, gate);
  registerHooksOf(registrar, name, definition, gate);
  for (const point of endsAt) {
    // Straight after its own hook at that point, which would otherwise never run.
    const own = typeof order === 'object' ? order[point] : order;
    registerHook(registrar, point, end, { while: name, name: `${name}End`, order: hooks?.[point] && own });
  }
}

function gateOf(registrar: Registrar, { scope, shownWhile }: StateDefinition): Variable | undefined {
  if (shownWhile === undefined) return undefined;
  const earlier = registrar.registry.variables.filter((each) => each.scope === scope && each.index >= 0);
  const names = earlier.map(({ name }) => name);
  registrar.checkOneOf('value of shownWhile', shownWhile, names);
  return earlier[names.indexOf(shownWhile)];
}

function declare(registrar: Registrar, definition: ConditionDefinition, kind: 'field' | 'condition'): Variable {
  checkDefinition(registrar, definition);
  checkRoom(registrar, definition.name);
  const { scope, shownAs, visibleTo = kind === 'field' ? 'nobody' : 'both', showsCount, followsChoice } = definition;
  const shownWhile = gateOf(registrar, definition);
  const { turns, longest = turns } = definition;
  if (longest !== undefined) registrar.checkInteger(`the longest of "${definition.name}"`, longest, 1, MAX_TURNS);
  const shown = { shownAs, visibleTo, showsCount, shownWhile, remembers: remembering(registrar, definition) };
  const details = { ...placeOf(registrar, definition), ...shown, followsChoice, longest };
  const variable = variableOf(declarationOf(definition, kind), scope, details);
  checkKind(registrar, definition, variable);
  registrar.registry.variables.push(variable);
  return variable;
}

export function declareField(registrar: Registrar, definition: FieldDefinition): FieldHandle {
  registrar.checkOptions('a field', definition, STATE_OPTIONS);
  const field = fieldHandle(declare(registrar, definition, 'field'));
  registerConsequences(registrar, definition, (_, self) => field.set(self, 0));
  return field;
}

export function registerCondition(registrar: Registrar, definition: ConditionDefinition): Condition {
  registrar.checkOptions('a condition', definition, [
    ...STATE_OPTIONS,
    'turns',
    'timerOrder',
    'endsSilently',
    'expired',
  ]);
  const { name, turns, timerOrder = TIMER_ORDER, endsSilently = false, expired } = definition;
  if (turns !== undefined) registrar.checkInteger(`the turns of "${name}"`, turns, 1, MAX_TURNS);
  if (expired !== undefined) registrar.checkFunction(`expired of "${name}"`, expired);
  registrar.checkFlag(`endsSilently of "${name}"`, endsSilently);
  const variable = declare(registrar, definition, 'condition');
  const condition = conditionHandle(variable, turns);
  registerConsequences(registrar, definition, (turn, self) =>
    endsSilently ? condition.set(self, 0) : condition.end(turn, self),
  );
  const { conditions, announced } = registrar.registry;
  conditions.set(name, condition);
  if (!conditions.has(variable.shownAs)) conditions.set(variable.shownAs, condition);
  if (registrar.mod !== GAME_ID && !endsSilently) announced.set(variable.shownAs, condition);
  noteLifetime(registrar, definition);

  if (turns === undefined) return condition;
  const countDown = (turn: Gen2Turn, self: Battler): void => {
    const left = condition.get(self) - 1;
    if (left > 0) return condition.set(self, left);
    condition.end(turn, self);
    expired?.(turn, self);
  };
  registerHook(registrar, 'endOfTurn', countDown, { while: name, order: timerOrder, name: `${name}Timer` });
  return condition;
}
