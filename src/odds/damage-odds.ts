import type { Battle } from '../battle/battle.js';
import type { RuleSet } from '../battle/rule-set.js';
import { Gen2Error } from '../data/errors.js';
import type { SideIndex } from '../state/declarations.js';
import { checkForcedRolls } from './forced-rolls.js';
import { type Damage, DamageExplorer } from './damage-explorer.js';
import type { Chance } from './distribution.js';
import { Workspace } from './explorer.js';
import { type Coverage, Node, type OddsOptions } from './search.js';

/** Damage is the HP that the target and its substitute lose. */
export interface DamageRange {
  /** The least and the most that were found, or NaN if the budget reached no outcome. */
  readonly min: number;
  readonly max: number;
  /** Every branch was run. */
  readonly exact: boolean;
}

export interface DamageOdds extends DamageRange, Coverage {
  /** The probability that the target faints. */
  readonly knockOut: number;
  /** In rising order. */
  readonly distribution: readonly Chance<number>[];
}

interface Found extends Coverage {
  readonly finals: readonly Damage[];
}

const PLAIN_HIT = { accuracy: true, critical: false };

/** A search takes its rules' workspace out while it runs, so one that throws or nests cannot spoil another. */
const idleSpaces = new WeakMap<RuleSet, Workspace | undefined>();

function explore(battle: Battle, side: SideIndex, move: string, options: OddsOptions, endsOnly?: string): Found {
  if (side !== 0 && side !== 1) throw new Gen2Error('invalid_side', `A side is 0 or 1, not ${String(side)}.`);
  if (battle.next !== 'turn') throw new Gen2Error('illegal_choice', 'Damage is worked out at the start of a turn.');
  const used = battle.field.dex.move.get(String(move));
  const space = idleSpaces.get(battle.rules)?.reset() ?? new Workspace(battle);
  idleSpaces.set(battle.rules, undefined);
  const { explorer, finals } = new DamageExplorer(space, battle, side, used, options);
  explorer.search.dice.endsOnly = endsOnly;
  const { exact, unexplored, branches } = explorer.search.run(new Node(-1));
  explorer.vm.dice.source = undefined;
  idleSpaces.set(battle.rules, space);
  return { exact, unexplored, branches, finals };
}

function rangeOf({ finals, exact }: Found): DamageRange {
  return { min: finals[0]?.damage ?? NaN, max: finals.at(-1)?.damage ?? NaN, exact };
}

/** What one use of a move would do to the foe, with misses and critical hits. The user need not know the move. */
export function damageOdds(battle: Battle, side: SideIndex, move: string, options: OddsOptions = {}): DamageOdds {
  const found = explore(battle, side, move, options);
  const { finals, unexplored, branches } = found;
  const { min, max, exact } = rangeOf(found);
  const distribution: { value: number; probability: number }[] = [];
  let knockOut = 0;
  for (const { damage, faints, mass } of finals) {
    const last = distribution.at(-1);
    if (last?.value === damage) last.probability += mass;
    else distribution.push({ value: damage, probability: mass });
    if (faints) knockOut += mass;
  }
  // A sure thing is 1 exactly, whatever rounding did to the sum.
  if (exact && finals.every(({ faints }) => faints)) knockOut = 1;
  if (exact && min === max) distribution[0]!.probability = 1;
  return { min, max, knockOut, distribution, exact, unexplored, branches };
}

/** As a damage calculator gives it: for a hit that is not critical, unless `given` says otherwise. */
export function damageRange(battle: Battle, side: SideIndex, move: string, options: OddsOptions = {}): DamageRange {
  const given = options.given === undefined ? PLAIN_HIT : { ...PLAIN_HIT, ...checkForcedRolls(options.given) };
  // In the game a higher damage roll never does less, so its two ends give the range. A mod promises no such thing.
  const endsOnly = battle.rules.hasMods ? undefined : 'damage';
  return rangeOf(explore(battle, side, move, { given, budget: options.budget }, endsOnly));
}
