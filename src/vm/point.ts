import type { Battler } from '../state/battler.js';
import { WORD_BITS } from '../state/layout.js';
import type { Gen2Turn } from './turn.js';

export interface HookPoint<Run = unknown> {
  readonly index: number;
  /** Its bit of `due`. Points may share one, since each hook's own condition is tested too. */
  readonly bit: number;
  /** A veto returns false to stop the thing, a claim its answer, and a modifier the new value. A shift's may be negative. */
  readonly kind: 'notice' | 'veto' | 'claim' | 'modifier' | 'shift';
  /**
   * `move`: in the middle of someone's move, which keeps its user and target.
   * `own`: `self` is `turn.user`. `both`: likewise, for p2 and then p1, but only once for a condition of the field.
   */
  readonly runs: 'move' | 'own' | 'both';
  /** Never set. It carries the type of the point's hooks. */
  readonly hook?: Run;
}

let [pointCount, bitCount] = [0, 0];

/** There is no ceiling: once the bits have run out, they are shared. */
export const nextBit = (): number => 1 << (bitCount++ % WORD_BITS);

export const bitsOf = (...points: HookPoint[]): number => points.reduce((bits, { bit }) => bits | bit, 0);

export function point<Run>(kind: HookPoint['kind'], runs: HookPoint['runs'], bit = nextBit()): HookPoint<Run> {
  return { index: pointCount++, bit, kind, runs };
}

type Place = [runs: HookPoint['runs'], bit?: number];
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a hook that returns nothing changes nothing
type Hook<Given extends unknown[], Result> = (turn: Gen2Turn, self: Battler, ...given: Given) => Result | void;
type Point<Given extends unknown[], Result> = HookPoint<Hook<Given, Result>>;

export const notice = <Detail = undefined>(...place: Place): Point<[detail: Detail], never> =>
  point('notice', ...place);
export const veto = <Detail = undefined, More = undefined>(
  ...place: Place
): Point<[detail: Detail, more: More], boolean> => point('veto', ...place);
export const claim = <Answer = true, Detail = undefined>(...place: Place): Point<[detail: Detail], Answer | false> =>
  point('claim', ...place);
export const modifier = <Detail = undefined>(...place: Place): Point<[value: number, detail: Detail], number> =>
  point('modifier', ...place);
export const shift: typeof modifier = (...place) => point('shift', ...place);
