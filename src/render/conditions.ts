import type { BattleEvent } from '../events/types.js';
import type { Scope } from '../state/declarations.js';
import type { Portrayer } from './portrayals/portray.js';
import type { Cue, Lifetime, SideEvent } from './portrayals/types.js';

/** A condition that is in force. */
export interface Held {
  readonly name: string;
  readonly scope: Scope;
  /** Who has it. Neither counts for a condition of the field, nor the slot for one of a side. */
  readonly side: number;
  slot: number;
  /** The move, species or count that goes with it, or ''. */
  kept: string;
  readonly lifetime: Lifetime;
  isFading: boolean;
}

/** More at once than anyone could read. It keeps the work for each event small, whatever a replay holds. */
const MOST_FOLLOWED = 100;

function fits(event: SideEvent, cue: Cue): boolean {
  for (const key in cue) if (cue[key as keyof Cue] !== event[key as keyof SideEvent]) return false;
  return true;
}

export function fitsAny(event: SideEvent, cues: readonly Cue[] | undefined): boolean {
  return cues !== undefined && cues.some((cue) => fits(event, cue));
}

const isOnPokemon = ({ scope }: Held): boolean => scope === 'active' || scope === 'pokemon';

/** Follows the conditions of a battle from its events, through the ends that go unannounced. */
export class Conditions {
  /** The last move that each side has used. */
  readonly moves = ['', ''];
  private readonly slots = [0, 0];
  private held: Held[] = [];
  /** What a status has just broken off, which goes on after all if a berry cures the status at once. */
  private brokenOff: Held[] = [];

  constructor(private readonly portrayer: Portrayer) {}

  onActive(side: number): Held[] {
    return this.held.filter((each) => isOnPokemon(each) && each.side === side && each.slot === this.slots[side]);
  }

  onSide(side: number): Held[] {
    return this.held.filter((each) => each.scope === 'side' && each.side === side);
  }

  onField(): Held[] {
    return this.held.filter(({ scope }) => scope === 'field');
  }

  see(event: BattleEvent): void {
    if (event.type === 'turn') this.held = this.held.filter(({ isFading }) => !isFading);
    if (event.type === 'cure') this.held.push(...this.brokenOff.filter(({ side }) => side === event.side));
    if (event.type !== 'item') this.brokenOff = [];
    if (!('side' in event)) return;
    const before = this.held;
    this.held = before.filter((each) => this.outlasts(each, event));
    if (event.type === 'status') this.brokenOff = before.filter((each) => !this.held.includes(each));
    this.note(event);
  }

  private outlasts(held: Held, event: SideEvent): boolean {
    const { endsOn, endsOnFoe, fadesOnFoe, batonPass, lasting } = held.lifetime;
    if (event.side !== held.side) {
      held.isFading ||= fitsAny(event, fadesOnFoe);
      return !fitsAny(event, endsOnFoe);
    }
    if (event.type === 'switch' && held.scope === 'active') {
      held.slot = event.slot;
      if (lasting) return true;
      return event.cause === 'batonPass' && batonPass !== undefined && (batonPass === true || fits(event, batonPass));
    }
    if (isOnPokemon(held) && 'slot' in event && event.slot !== held.slot) return true;
    return !(event.type === 'faint' && isOnPokemon(held) && !lasting) && !fitsAny(event, endsOn);
  }

  private note(event: SideEvent): void {
    const { side } = event;
    switch (event.type) {
      case 'switch':
        this.slots[side] = event.slot;
        return;
      case 'move':
      case 'charge':
        this.moves[side] = event.move;
        return;
      case 'conditionStart':
        return this.start(event.condition, event.scope, side, '');
      case 'conditionEnd':
        return this.end(event.condition, event.scope, side);
      case 'transform':
      case 'typeChange':
        return this.start(event.type, 'active', side, String(this.portrayer.event(event).detail));
      case 'activate': {
        const { lifetime, scope = 'active' } = this.portrayer.of(event.effect);
        if (!lifetime) return;
        const detail = String(event.detail ?? '');
        if (lifetime.startsOnActivate) return this.start(event.effect, scope, side, detail);
        const held = this.find(event.effect, scope, side);
        if (held && lifetime.keeps === 'detail') held.kept = detail;
      }
    }
  }

  private find(name: string, scope: Scope, side: number): Held | undefined {
    const among = scope === 'field' ? this.onField() : scope === 'side' ? this.onSide(side) : this.onActive(side);
    return among.find((each) => each.name === name && each.scope === scope);
  }

  private start(name: string, scope: Scope, named: number, detail: string): void {
    const { lifetime = {} } = this.portrayer.of(name, scope);
    if (!lifetime) return;
    const side = lifetime.isOnFoe ? 1 - named : named;
    const { keeps, fades: isFading = false } = lifetime;
    const kept = keeps ? { move: this.moves[side]!, foeMove: this.moves[1 - side]!, detail }[keeps] : '';
    const again = this.find(name, scope, side);
    if (again) Object.assign(again, { kept, isFading });
    else if (this.held.length < MOST_FOLLOWED)
      this.held.push({ name, scope, side, slot: this.slots[side]!, kept, lifetime, isFading });
  }

  private end(name: string, scope: Scope, side: number): void {
    const ended = this.find(name, scope, side);
    this.held = this.held.filter((each) => each !== ended);
  }
}
