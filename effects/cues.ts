// What the portrayals of several mechanics share.

import type { Cue } from 'gen2vm';

export const SWITCHES: readonly Cue[] = [{ type: 'switch' }];
export const PASSES: readonly Cue[] = [{ type: 'switch', cause: 'batonPass' }];
export const LOSES_ITS_TURN: readonly Cue[] = [{ type: 'cant' }, { type: 'damage', cause: 'confusion' }];
export const HEALS_FROM_ITEM = '-heal|{who}|{health}|[from] item: {name}';
export const HURTS_SILENTLY = '-damage|{who}|{health}|[silent]';
