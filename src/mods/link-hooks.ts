import type { Dex, Item } from '../data/dex.js';
import { ModError, type ModErrorCode } from '../data/errors.js';
import type { Member } from '../data/member.js';
import { suggest } from '../data/names.js';
import type { Pokemon } from '../state/pokemon.js';
import { type HookName, MEETING_FOE, MEETING_HAZARDS, POINTS } from '../vm/hook-points.js';
import type { HookPoint } from '../vm/point.js';
import type { AnyHook, Chain } from '../vm/hooks.js';
import { compileChain, interpretChain, type Listener } from './chains.js';
import { GAME_ID } from './claims.js';
import { type Compiled, warmUp } from './compile.js';
import { gateOf, onlyForP2, scopeOf, type Wait, waitOf } from './link-gates.js';
import type { RegisteredHook, Registry } from './registry.js';
import { trackSelection } from './track-selection.js';

/** A hook with what it waits for. */
export interface Waiting extends Omit<Listener, 'gate'> {
  readonly point: HookName;
  readonly wait: Wait;
  /** For the one hook that stands for all held items at a point: the items that have one there. */
  readonly items?: readonly Item[];
}

/** Every hook that the game and the mods registered, before any is replaced. */
export function allHooks({ hooks, heldEffects }: Registry): RegisteredHook[] {
  return [...hooks, ...[...heldEffects.values()].flatMap((effect) => effect.hooks)];
}

function hasModHookAt(registry: Registry, wanted: HookName): boolean {
  return allHooks(registry).some(
    ({ point, mod, name }) => point === wanted && (mod !== GAME_ID || registry.hookChanges.has(name)),
  );
}

function checkChanges(registry: Registry): void {
  const hooks = allHooks(registry);
  for (const [name, { mod: changer, dependsOn }] of registry.hookChanges) {
    const refuse = (code: ModErrorCode, problem: string): never => {
      throw new ModError(code, changer, problem);
    };
    const [hook, namesake] = hooks.filter((each) => each.name === name);
    const { mod } =
      hook ??
      refuse(
        'unknown_name',
        `there is no hook "${name}".${suggest(
          name,
          hooks.map((each) => each.name),
        )}`,
      );
    if (namesake) refuse('duplicate_claim', `several hooks are called "${name}". Each needs a "name" of its own.`);
    if (mod !== GAME_ID && mod !== changer && !dependsOn.has(mod))
      refuse(
        'duplicate_claim',
        `hook "${name}" belongs to mod "${mod}". List that in the dependencies of "${changer}".`,
      );
  }
}

/** What runs in a hook's place: itself, a mod's replacement, or nothing. */
function runOf({ hookChanges }: Registry, hook: RegisteredHook): AnyHook | undefined {
  return hookChanges.has(hook.name) ? hookChanges.get(hook.name)!.replacement?.run : hook.run;
}

/** Whether an item does anything for a party member as that is now, if that depends on the member. */
export function itemTest(
  { heldEffects }: Registry,
  { held, holders }: Item,
): ((holder: Pokemon) => boolean) | undefined {
  const { followsTransform, status } = heldEffects.get(held!) ?? {};
  const species = followsTransform ? [] : [...holders];
  if (status === undefined && species.length === 0) return undefined;
  return (holder) =>
    (status === undefined || holder.status === status) &&
    (species.length === 0 || species.includes(holder.profile.species.name));
}

function itemHook(registry: Registry, item: Item, point: HookName): AnyHook | undefined {
  const effect = registry.heldEffects.get(item.held!);
  const hook = effect?.hooks.find((each) => each.point === point);
  const run = hook && runOf(registry, hook);
  if (!run || point === 'maxHp') return run;
  const serves = itemTest(registry, item);
  const forms = effect!.followsTransform ? [...item.holders] : [];
  if (!serves && forms.length === 0) return run;
  return (turn, self, value, detail) =>
    serves?.(self.pokemon) === false || (forms.length > 0 && !forms.includes(self.species.name))
      ? undefined
      : run(turn, self, value, detail);
}

function checkHeldStatuses({ heldEffects, statuses }: Registry): void {
  const known = statuses.map(({ name }) => name);
  for (const [name, { mod, status }] of heldEffects) {
    if (status === undefined || known.includes(status)) continue;
    const problem = `held effect "${name}" waits for no status "${String(status)}".${suggest(String(status), known)}`;
    throw new ModError('invalid_declaration', mod, problem);
  }
}

function waitingItems(registry: Registry, dex: Dex, point: HookName): Waiting[] {
  const byItem = dex.item.byNumber().map((item) => item && itemHook(registry, item, point));
  const items = dex.item.all.filter(({ number }) => byItem[number]);
  if (items.length === 0) return [];
  const run: AnyHook = (turn, self, value, detail) => byItem[self.item!.number]?.(turn, self, value, detail);
  return [{ point, wait: { for: 'item' }, run, items, byItem }];
}

/** All that waits at any point, each point's in the order that it runs. */
export function gatherHooks(registry: Registry, dex: Dex): Waiting[] {
  checkChanges(registry);
  checkHeldStatuses(registry);
  const heldPoints = new Set(
    [...registry.heldEffects.values()].flatMap(({ hooks }) => hooks.map(({ point }) => point)),
  );
  const waitingOf = (hook: RegisteredHook): Waiting[] => {
    const [wait, run] = [waitOf(hook, registry, dex), runOf(registry, hook)];
    if (hook.point === 'maxHp' && wait.for !== 'nothing' && wait.for !== 'ability')
      throw new ModError(
        'invalid_declaration',
        hook.mod,
        `${hook.label} runs before any battle, so it can wait only for an ability.`,
      );
    return run ? [{ point: hook.point, wait, run }] : [];
  };
  const sorted = registry.hooks.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return [
    ...sorted.filter(({ order = 0 }) => order < 0).flatMap(waitingOf),
    ...[...heldPoints].flatMap((point) => waitingItems(registry, dex, point)),
    ...sorted.filter(({ order = 0 }) => order >= 0).flatMap(waitingOf),
  ];
}

/** Each chain is linked on first use, since most battles never reach most points. */
export function linkChains(registry: Registry, waiting: readonly Waiting[], compiled: Compiled): Chain[] {
  const chains: Chain[] = [];
  const add = (name: HookName, point: HookPoint, fits: (wait: Wait) => boolean): void => {
    const listenerOf = ({ wait, run, byItem }: Waiting): Listener => {
      const gate = gateOf(wait);
      return { gate: point.runs === 'both' && scopeOf(wait) === 'field' ? onlyForP2(gate) : gate, run, byItem };
    };
    chains[point.index] = (turn, self, value, detail) => {
      const listeners = waiting.filter((each) => each.point === name && fits(each.wait)).map(listenerOf);
      const isTracked = name === 'select' && hasModHookAt(registry, name);
      const install = (chain: Chain): Chain => (chains[point.index] = isTracked ? trackSelection(chain) : chain);
      const compileIt = (): Chain => compileChain(name, point, listeners);
      return warmUp(compiled, interpretChain(point, listeners), compileIt, install)(turn, self, value, detail);
    };
  };
  for (const [name, point] of Object.entries(POINTS)) add(name as HookName, point, () => true);
  add('entering', MEETING_HAZARDS, (wait) => scopeOf(wait) === 'side');
  add('entering', MEETING_FOE, (wait) => scopeOf(wait) !== 'side');
  return chains;
}

/** `maxHp` hooks run on a member as its team lists it, with no battle. */
export function linkMaxHp(registry: Registry, dex: Dex, waiting: readonly Waiting[]): (member: Member) => number {
  const hooks = waiting.filter(({ point }) => point === 'maxHp');
  const hookFor = ({ wait, run, items }: Waiting, member: Member): AnyHook | undefined => {
    if (wait.for === 'ability') return wait.values.includes(member.ability!) ? run : undefined;
    if (!items) return run;
    const item = member.item === undefined ? undefined : dex.item.get(member.item);
    const isHolder = item && (item.holders.length === 0 || item.holders.includes(member.species));
    return isHolder ? itemHook(registry, item, 'maxHp') : undefined;
  };
  return (member) =>
    hooks.reduce(
      (hp, hook) => (hookFor(hook, member) as Preparation | undefined)?.(member, hp) ?? hp,
      member.stats[0]!,
    );
}

type Preparation = (member: Member, value: number) => number | undefined;
