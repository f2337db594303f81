import { Battler } from '../state/battler.js';
import { checkInteger, refuseValue } from '../state/codec.js';
import { Field } from '../state/field.js';
import { countdown, counter, type FieldType, type Scope, SCOPES } from '../state/field-types.js';
import { endOf, type Placed } from '../state/layout.js';
import { Pokemon } from '../state/pokemon.js';
import { isSecret, MAX_TURNS } from '../state/secret.js';
import { Side } from '../state/side.js';
import type { View } from '../state/view.js';
import type { Gen2Turn } from '../vm/turn.js';
import type { Condition, ConditionDefinition, FieldDefinition, FieldHandle, Owner, StateDefinition } from './host.js';
import { hookEntries, registerHook } from './register-hooks.js';
import type { Registrar } from './registrar.js';

const STATE_OPTIONS = ['name', 'scope', 'batonPass'];
const MAX_VALUE = 2 ** 30;
const MAX_MOD_FIELDS = 1000;
const TIMER_ORDER = 100;

function sideOf(owner: Owner): Side | undefined {
  return owner instanceof Battler || owner instanceof Pokemon ? owner.side : owner instanceof Side ? owner : undefined;
}

function findOwner(scope: Scope, owner: Owner): View | undefined {
  if (scope === 'field') return owner instanceof Field ? owner : sideOf(owner)?.field;
  if (scope === 'side') return sideOf(owner);
  if (scope === 'active') return owner instanceof Battler ? owner : owner instanceof Side ? owner.active : undefined;
  return owner instanceof Battler ? owner.pokemon : owner instanceof Pokemon ? owner : undefined;
}

function viewOf({ name, scope }: Placed, owner: Owner): View {
  return (
    findOwner(scope, owner) ??
    refuseValue(`The owner of "${name}"`, owner?.constructor?.name, 'an active Pokémon, such as turn.user')
  );
}

function declare(registrar: Registrar, { name, scope, batonPass = false }: StateDefinition, type: FieldType): Placed {
  const { registry, mod } = registrar;
  registrar.checkName('a field or condition', name);
  registrar.checkOneOf('scope', scope, SCOPES);
  const taken = registry.fields.find((field) => field.name === name);
  if (taken) {
    const owner = taken.mod === undefined ? 'the game' : `mod "${taken.mod}"`;
    registrar.refuse(
      'duplicate_claim',
      `"${name}" is already a field or condition of ${owner}. Give yours another name.`,
    );
  }
  if (batonPass && scope !== 'active')
    registrar.refuse('invalid_declaration', `"${name}" needs the scope "active" for batonPass.`);
  if (registry.fields.filter((field) => field.mod === mod).length >= MAX_MOD_FIELDS) {
    registrar.refuse('invalid_declaration', `a mod can declare at most ${MAX_MOD_FIELDS} fields and conditions.`);
  }
  const lifetime = scope !== 'active' ? 'battle' : batonPass ? 'passed' : 'switch';
  const offset = endOf(registry.fields.findLast((field) => field.scope === scope));
  const placed: Placed = { name, type, scope, offset, lifetime, mod };
  registry.fields.push(placed);
  return placed;
}

export function declareField(registrar: Registrar, definition: FieldDefinition): FieldHandle {
  registrar.checkOptions('a field', definition, [...STATE_OPTIONS, 'min', 'max']);
  const { name, min = 0, max = 0xff } = definition;
  registrar.checkInteger(`the min of "${name}"`, min, -MAX_VALUE, 0);
  registrar.checkInteger(`the max of "${name}"`, max, 0, MAX_VALUE);
  const field = declare(registrar, definition, counter(max, min));
  return {
    get(owner) {
      const { cells, base } = viewOf(field, owner);
      return cells[base + field.offset]!;
    },
    set: (owner, value) => viewOf(field, owner).write(field, value),
  };
}

function conditionOf(field: Placed, defaultTurns: number | undefined): Condition {
  const { name, scope } = field;
  const turnsLeft = (owner: Owner): number => viewOf(field, owner).read(field) as number;
  const subject = (turn: Gen2Turn, owner: Owner): Battler => sideOf(owner)?.active ?? turn.user;
  return {
    turnsLeft,
    has: (owner) => turnsLeft(owner) > 0,
    start(turn, owner, turns) {
      if (turns !== undefined && defaultTurns === undefined)
        refuseValue(`The turns of "${name}"`, turns, 'left out, as it has no "turns"');
      if (turns !== undefined && !isSecret(turns)) checkInteger(`The turns of "${name}"`, turns, 1, MAX_TURNS);
      if (turnsLeft(owner) > 0) return false;
      viewOf(field, owner).write(field, turns ?? defaultTurns ?? 1);
      turn.started(subject(turn, owner), name, scope);
      return true;
    },
    end(turn, owner) {
      if (turnsLeft(owner) === 0) return false;
      viewOf(field, owner).write(field, 0);
      turn.ended(subject(turn, owner), name, scope);
      return true;
    },
  };
}

export function registerCondition(registrar: Registrar, definition: ConditionDefinition): Condition {
  registrar.checkOptions('a condition', definition, [...STATE_OPTIONS, 'turns', 'hooks', 'order', 'expired']);
  const { name, turns, hooks = {}, order = 0, expired } = definition;
  if (turns !== undefined) registrar.checkInteger(`the turns of "${name}"`, turns, 1, MAX_TURNS);
  if (expired !== undefined) registrar.checkFunction(`expired of "${name}"`, expired);
  const field = declare(registrar, definition, countdown());
  const condition = conditionOf(field, turns);
  registrar.registry.conditions.set(name, condition);

  for (const [point, hook] of hookEntries(hooks)) registerHook(registrar, point, hook, { while: name, order });
  if (turns === undefined) return condition;
  const countDown = (turn: Gen2Turn, self: Battler): void => {
    const left = condition.turnsLeft(self) - 1;
    if (left > 0) return viewOf(field, self).write(field, left);
    condition.end(turn, self);
    expired?.(turn, self);
  };
  registerHook(registrar, 'endOfTurn', countDown, { while: name, order: TIMER_ORDER });
  return condition;
}
