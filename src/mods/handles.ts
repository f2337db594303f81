// What a mod holds on to, to read and write a field or condition in any battle.

import { Battler } from '../state/battler.js';
import { checkInteger, refuseValue } from '../state/codec.js';
import type { Scope } from '../state/declarations.js';
import { Field } from '../state/field.js';
import { Pokemon } from '../state/pokemon.js';
import { isSecret } from '../state/secret.js';
import { Side } from '../state/side.js';
import { type Holder, readNumber, type Variable, writeNumber } from '../state/variables.js';
import type { Gen2Turn } from '../vm/turn.js';
import type { Condition, FieldHandle, Owner } from './definitions.js';

export function holderFor(scope: Scope, battler: Battler): Holder {
  if (scope === 'active') return battler;
  if (scope === 'pokemon') return battler.pokemon;
  return scope === 'side' ? battler.side : battler.side.field;
}

function findHolder(scope: Scope, owner: Owner): Holder | undefined {
  if (owner instanceof Pokemon) {
    if (scope === 'pokemon') return owner;
    return scope === 'active' ? undefined : holderFor(scope, owner.side.active);
  }
  if (owner instanceof Side) return scope === 'pokemon' ? undefined : holderFor(scope, owner.active);
  return owner instanceof Field && scope === 'field' ? owner : undefined;
}

function holderOf({ name, scope }: Variable, owner: Owner): Holder {
  if (owner instanceof Battler) return holderFor(scope, owner);
  return (
    findHolder(scope, owner) ??
    refuseValue(`The owner of "${name}"`, owner?.constructor?.name, 'an active Pokémon, such as turn.user')
  );
}

export function fieldHandle(variable: Variable): FieldHandle {
  return {
    get: (owner) => readNumber(holderOf(variable, owner), variable),
    set: (owner, value) => writeNumber(holderOf(variable, owner), variable, value),
  };
}

function subjectOf(turn: Gen2Turn, owner: Owner): Battler {
  return owner instanceof Field ? turn.user : owner instanceof Side ? owner.active : owner.side.active;
}

export function conditionHandle(variable: Variable, defaultTurns: number | undefined): Condition {
  const { name, scope, shownAs, holds, max } = variable;
  const { get, set } = fieldHandle(variable);
  const checkTurns = (turns: number): void => {
    if (holds === 'flag') refuseValue(`The turns of "${name}"`, turns, 'left out, as it has no "turns"');
    if (holds !== 'secretTurns' || !isSecret(turns)) checkInteger(`The turns of "${name}"`, turns, 1, max);
  };
  return {
    get,
    set,
    turnsLeft: get,
    has: (owner) => get(owner) !== 0,
    start(turn, owner, turns) {
      if (turns !== undefined) checkTurns(turns);
      if (get(owner) !== 0) return false;
      set(owner, turns ?? defaultTurns ?? 1);
      turn.started(subjectOf(turn, owner), shownAs, scope);
      return true;
    },
    end(turn, owner) {
      if (get(owner) === 0) return false;
      set(owner, 0);
      turn.ended(subjectOf(turn, owner), shownAs, scope);
      return true;
    },
  };
}
