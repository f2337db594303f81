import type { Dex, Item } from '../data/dex.js';
import { ModError } from '../data/errors.js';
import { suggest } from '../data/names.js';
import { RESTRAINTS, type SideIndex } from '../state/declarations.js';
import { cellCount, type Scope } from '../state/field-types.js';
import { endOf, Layout, perScope, type Placed, PLACES } from '../state/layout.js';
import { HAS_CONDITIONS, HAS_RESTRAINTS } from '../state/waking.js';
import { type HookName, POINTS } from '../vm/hook-points.js';
import type { AnyHook, Listener } from '../vm/hooks.js';
import type { HeldEffect, RegisteredHook, Registry } from './registry.js';

/** Hooks with the cell that they wait for. */
interface Waiting {
  readonly scope: Scope | 'always';
  readonly offset: number;
  readonly hooks: Listener['hooks'];
}

const CHAIN_START: Waiting = { scope: 'always', offset: 0, hooks: [undefined] };

function waitingOf(hook: RegisteredHook, fields: readonly Placed[]): Waiting {
  const refuse = (problem: string): never => {
    throw new ModError('invalid_declaration', hook.mod, `${hook.label} ${problem}`);
  };
  if (hook.while === undefined)
    return hook.is ? refuse('has "is" but no "while".') : { scope: 'always', offset: 0, hooks: [undefined, hook.run] };
  const gates = fields.filter(({ type }) => type.watched && type.entries === undefined);
  const gate = gates.find(({ name }) => name === hook.while);
  if (!gate)
    return refuse(
      `waits for no known field.${suggest(
        hook.while,
        gates.map(({ name }) => name),
      )}`,
    );
  const { scope, offset, type } = gate;
  if (!hook.is) return { scope, offset, hooks: [undefined, hook.run] };
  const values = type.kind === 'oneOf' ? type.values.slice(1) : [];
  if (!Array.isArray(hook.is) || !hook.is.every((value) => values.includes(value))) {
    return refuse(values.length > 0 ? `takes for "is" a list of: ${values.join(', ')}.` : 'cannot take "is".');
  }
  return {
    scope,
    offset,
    hooks: [undefined, ...values.map((value) => (hook.is!.includes(value as string) ? hook.run : undefined))],
  };
}

function itemHook({ holders }: Item, effect: HeldEffect | undefined, point: HookName): AnyHook | undefined {
  const run = effect?.hooks.find((hook) => hook.point === point)?.run;
  if (!run || holders.length === 0) return run;
  return (turn, self, value, detail) => {
    const { name } = effect!.followsTransform ? self.species : self.profile.species;
    return holders.includes(name) ? run(turn, self, value, detail) : undefined;
  };
}

function waitingItems({ heldEffects }: Registry, held: readonly Item[], point: HookName): Waiting[] {
  // One more than the last number, since the last entry stands for all that are higher.
  const hooks: (AnyHook | undefined)[] = new Array(held.at(-1)!.number + 2).fill(undefined);
  for (const item of held) hooks[item.number] = itemHook(item, heldEffects.get(item.held!), point);
  return hooks.some(Boolean) ? [{ scope: 'pokemon', offset: PLACES.pokemon.item.offset, hooks }] : [];
}

/** What waits at each point, in the order that it runs. */
export function gatherHooks(registry: Registry, dex: Dex): Waiting[][] {
  const held = dex.item.all.filter((item) => item.held !== undefined);
  const sorted = registry.hooks.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return (Object.keys(POINTS) as HookName[]).map((point) => {
    const hooks = sorted.filter((hook) => hook.point === point);
    const waiting = hooks.map((hook) => waitingOf(hook, registry.fields));
    const beforeItems = hooks.filter(({ order = 0 }) => order < 0).length;
    return waiting.toSpliced(beforeItems, 0, ...(held.length > 0 ? waitingItems(registry, held, point) : []));
  });
}

function gateOf({ scope, offset }: Waiting, layout: Layout, side: SideIndex): number {
  if (scope === 'side') return layout.sideBase(side) + offset;
  if (scope === 'active') return layout.activeBase(side) + offset;
  // A hook with no condition waits for a cell that is never zero.
  return scope === 'always' ? PLACES.field.turnLimit.offset : offset;
}

function chainOf(all: readonly Waiting[], layout: Layout, side: SideIndex): Listener {
  let next: Listener | undefined;
  for (const waiting of [CHAIN_START, ...all].reverse()) {
    const nextOfPokemon = next?.ofPokemon ? next : next?.nextOfPokemon;
    const gate = gateOf(waiting, layout, side);
    next = { ofPokemon: waiting.scope === 'pokemon' ? -1 : 0, gate, hooks: [...waiting.hooks], next, nextOfPokemon };
  }
  return next!;
}

export function linkListeners(waiting: readonly (readonly Waiting[])[], layout: Layout): Listener[] {
  return Object.values(POINTS).flatMap(({ index, runs }) => {
    const all = waiting[index]!;
    const forP1 = runs === 'both' ? all.filter(({ scope }) => scope !== 'field') : all;
    return [chainOf(forP1, layout, 0), chainOf(all, layout, 1)];
  });
}

function addWakes(masks: number[], hooks: Listener['hooks'], bit: number): void {
  while (masks.length < hooks.length) masks.push(masks.at(-1)!);
  for (let value = 0; value < masks.length; value++) if (hooks[Math.min(value, hooks.length - 1)]) masks[value]! |= bit;
}

/** Lays out the fields, with the hook points that a write to each must wake. */
export function linkLayout({ fields }: Registry, dex: Dex, waiting: readonly (readonly Waiting[])[]): Layout {
  const wakes = perScope((scope) =>
    Array.from({ length: endOf(fields.findLast((field) => field.scope === scope)) }, () => [0, 0]),
  );
  for (const { name, scope, offset, type, lifetime } of fields) {
    if (lifetime === 'battle' || !type.watched) continue;
    for (let entry = 0; entry < cellCount(type); entry++)
      wakes[scope][offset + entry]![1] = HAS_CONDITIONS | (RESTRAINTS.includes(name) ? HAS_RESTRAINTS : 0);
  }
  let alwaysAwake = 0;
  for (const { index, bit } of Object.values(POINTS)) {
    for (const { scope, offset, hooks } of waiting[index]!) {
      if (scope !== 'always') addWakes(wakes[scope][offset]!, hooks, bit);
      else alwaysAwake |= bit;
    }
  }
  return new Layout(dex, fields, wakes, alwaysAwake);
}
