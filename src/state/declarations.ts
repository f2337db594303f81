import type { GameStatus, GameWeather } from './generated.js';

export const SIDES = [0, 1] as const;
export const STATS = ['attack', 'defense', 'speed', 'spAttack', 'spDefense'] as const;
export const STAGES = [...STATS, 'accuracy', 'evasion'] as const;
export const SCOPES = ['pokemon', 'active', 'side', 'field'] as const;

/** Any name that a mod has registered. Written so that editors still offer the game's. */
export type ModName = string & Record<never, never>;

export type Stat = (typeof STATS)[number];
export type Stage = (typeof STAGES)[number];
export type Status = '' | GameStatus | ModName;
export type Weather = '' | GameWeather | ModName;
export type SideIndex = (typeof SIDES)[number];
export type Result = 'p1' | 'p2' | 'tie';
export type EndReason = 'knockout' | 'turnLimit' | 'caught' | 'fled';

/** What a variable belongs to: one party member, a side's active slot, a side, or the whole battle. */
export type Scope = (typeof SCOPES)[number];
export type PerScope<T> = Readonly<Record<Scope, T>>;

export const MAX_STAGE = 6;
export const MAX_STAT = 999;
export const MAX_DAMAGE = 0xffff;
export const MAX_TURN_LIMIT = 1_000_000_000;

export function perScope<T>(make: (scope: Scope) => T): PerScope<T> {
  return { pokemon: make('pokemon'), active: make('active'), side: make('side'), field: make('field') };
}
