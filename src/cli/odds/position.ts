import { InvalidArgumentError } from 'commander';
import type { Draft } from 'immer';
import { suggest, toId } from '../../data/names.js';
import { Gen2Error, type SideSnapshot, type Stage } from '../../index.js';

const SCREEN_TURNS = 5;
const MAX_STAGE = 6;

/** Each name that is understood, by its id. */
function aliases<Name extends string>(table: Readonly<Record<Name, string>>): Map<string, Name> {
  const names = Object.keys(table) as Name[];
  return new Map(names.flatMap((name) => [name, ...table[name].split(' ')].map((alias) => [toId(alias), name])));
}

const STAGE_NAMES = aliases<Stage>({
  attack: 'atk',
  defense: 'def defence',
  speed: 'spe',
  spAttack: 'spa spatk specialattack',
  spDefense: 'spd spdef specialdefense specialdefence',
  accuracy: 'acc',
  evasion: 'eva',
});
const STATUS_NAMES = aliases({
  slp: 'sleep asleep',
  psn: 'poison poisoned',
  tox: 'toxic badlypoisoned',
  brn: 'burn burned burnt',
  frz: 'freeze frozen',
  par: 'paralysis paralysed paralyzed',
});
const SCREEN_NAMES = aliases({ reflect: 'reflect', lightScreen: 'light', safeguard: 'safeguard' });

type Screen = typeof SCREEN_NAMES extends Map<string, infer Name> ? Name : never;

export interface Hp {
  readonly amount: number;
  readonly isPercent: boolean;
}

/** How one side stands, where it is not as at the start of a battle. */
export interface Position {
  readonly hp?: Hp | undefined;
  readonly status?: string | undefined;
  readonly stages?: Partial<Record<Stage, number>> | undefined;
  readonly screens?: readonly Screen[] | undefined;
}

function named<Name>(names: ReadonlyMap<string, Name>, text: string, what: string): Name {
  const found = names.get(toId(text));
  if (found) return found;
  const advice = suggest(text, names.keys()) || ` Use ${[...new Set(names.values())].join(', ')}.`;
  throw new InvalidArgumentError(`There is no ${what} "${text.trim()}".${advice}`);
}

export function parseHp(text: string): Hp {
  const [, digits, percent] = /^(\d+(?:\.\d+)?)\s*(%?)$/.exec(text) ?? [];
  const amount = Number(digits);
  if (amount > 0 && (percent ? amount <= 100 : Number.isInteger(amount))) return { amount, isPercent: percent === '%' };
  throw new InvalidArgumentError('Give a whole number of HP above 0, or a share up to 100%.');
}

/** Any other name may be a mod's, and is checked with the position. */
export const parseStatus = (text: string): string => STATUS_NAMES.get(toId(text)) ?? text;

export function parseStages(text: string, earlier: Position['stages'] = {}): Position['stages'] {
  const stages = text.split(',').map((part) => {
    const [, stat, change] = /^(.+?)\s*[:=]?\s*([+-]?\d+)$/.exec(part.trim()) ?? [];
    if (stat && Math.abs(Number(change)) <= MAX_STAGE) return [named(STAGE_NAMES, stat, 'stat'), Number(change)];
    throw new InvalidArgumentError(
      `Give stats and stages from -${MAX_STAGE} to +${MAX_STAGE}, as in attack+2,speed-1.`,
    );
  });
  return { ...earlier, ...Object.fromEntries(stages) };
}

export function parseScreens(text: string, earlier: readonly Screen[] = []): Screen[] {
  return [...earlier, ...text.split(',').map((name) => named(SCREEN_NAMES, name, 'screen'))];
}

function hpOf({ amount, isPercent }: Hp, name: string, maxHp: number): number {
  if (isPercent) return Math.max(1, Math.floor((maxHp * amount) / 100));
  if (amount <= maxHp) return amount;
  throw new Gen2Error('invalid_position', `${name} cannot have ${amount} HP: its maximum is ${maxHp}.`);
}

export function applyPosition(side: Draft<SideSnapshot>, { hp, status, stages, screens = [] }: Position): void {
  const lead = side.party[0]!;
  if (hp) lead.hp = hpOf(hp, lead.name, lead.maxHp);
  if (status) lead.status = status as typeof lead.status;
  Object.assign(side.active.stages, stages);
  for (const screen of screens) side[screen] = SCREEN_TURNS;
}
