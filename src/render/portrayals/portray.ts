import type { BattleEvent } from '../../events/types.js';
import type { Scope } from '../../state/declarations.js';
import { entryOf, titleOf } from '../words.js';
import { PORTRAYALS } from './generated.js';
import { BY_SCOPE, CLEAR_SKY, GENERAL, type GeneralWording, WITH_DETAIL } from './general.js';
import type { Portrayal, Portrayals, Wording } from './types.js';

const UNHEARD_OF: Portrayal = {};

/** The wording of one event, with the name and detail that go into it. */
export interface Portrayed extends GeneralWording {
  readonly name: string;
  readonly detail: string | number | null;
}

function worded(
  name: string,
  own: Wording | undefined,
  general: GeneralWording,
  detail: Portrayed['detail'],
): Portrayed {
  const { text = general.text, showdown = general.showdown, step = general.step, showdownAgain } = own ?? {};
  return { name, detail, text, showdown, showdownAgain, step };
}

/** The events that name a thing, and are told as its portrayal says. */
export type NamingEvent = BattleEvent<(typeof NAMING)[number]>;

const NAMING = [
  'ability',
  'activate',
  'cant',
  'charge',
  'conditionEnd',
  'conditionStart',
  'cure',
  'damage',
  'heal',
  'status',
  'transform',
  'typeChange',
  'weather',
] as const;

export function isNaming(event: BattleEvent | undefined): event is NamingEvent {
  return NAMING.includes(event?.type as NamingEvent['type']);
}

/** Finds the words for things: a mod's, else the game's, else general ones. */
export class Portrayer {
  constructor(private readonly ofMods: Portrayals = {}) {}

  /** With a scope, only a condition of that scope answers to the name. */
  of(name: string, scope?: Scope): Portrayal {
    const portrayal = entryOf(this.ofMods, name) ?? entryOf(PORTRAYALS, name) ?? UNHEARD_OF;
    return scope === undefined || scope === (portrayal.scope ?? 'active') ? portrayal : UNHEARD_OF;
  }

  label(name: string, scope?: Scope): string {
    return this.of(name, scope).label ?? titleOf(name);
  }

  condition(name: string, scope: Scope, moment: 'start' | 'end', detail = ''): Portrayed {
    return worded(name, this.of(name, scope)[moment], BY_SCOPE[scope][moment], detail);
  }

  event(event: NamingEvent, previous?: BattleEvent): Portrayed {
    switch (event.type) {
      case 'ability':
        return this.moment(event.ability, 'ability');
      case 'activate': {
        const { effect, detail } = event;
        return worded(effect, this.of(effect).activate, detail === null ? GENERAL.activate : WITH_DETAIL, detail);
      }
      case 'cant':
        return this.moment(event.reason, 'cant');
      case 'charge':
        return this.moment(event.move, 'charge');
      case 'conditionEnd':
        return this.condition(event.condition, event.scope, 'end');
      case 'conditionStart':
        return this.condition(event.condition, event.scope, 'start');
      case 'cure':
        return { ...this.moment(event.status, 'cured'), ...this.of(event.cause).cures };
      case 'damage': {
        const { cause, amount } = event;
        const isCost = previous?.type === 'conditionStart' && previous.condition === cause && this.of(cause).cost;
        return this.moment(cause, isCost ? 'cost' : 'damage', amount);
      }
      case 'heal':
        return this.moment(event.cause, 'heal', event.amount);
      case 'status':
        return this.moment(event.status, 'inflicted');
      case 'transform':
        return this.condition('transform', 'active', 'start', event.species);
      case 'typeChange':
        return this.condition('typeChange', 'active', 'start', event.types.join('/'));
      case 'weather':
        if (event.weather === '') return worded('', undefined, CLEAR_SKY, null);
        return this.moment(event.weather, event.continues ? 'weatherGoesOn' : 'weather');
    }
  }

  private moment(name: string, moment: keyof typeof GENERAL, detail: Portrayed['detail'] = null): Portrayed {
    return worded(name, this.of(name)[moment], GENERAL[moment], detail);
  }
}
