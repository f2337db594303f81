import type { BattleEvent } from '../../events/types.js';
import type { Scope } from '../../state/declarations.js';
import { entryOf, titleOf } from '../words.js';
import { PORTRAYALS } from './generated.js';
import { BY_SCOPE, CLEAR_SKY, GENERAL, type GeneralWording, WITH_DETAIL } from './general.js';
import type { Portrayal, Wording } from './types.js';

const UNHEARD_OF: Portrayal = {};

/** With a scope, only a condition of that scope answers to the name. */
export function portrayalOf(name: string, scope?: Scope): Portrayal {
  const portrayal = entryOf(PORTRAYALS, name) ?? UNHEARD_OF;
  return scope === undefined || scope === (portrayal.scope ?? 'active') ? portrayal : UNHEARD_OF;
}

export function labelOf(name: string, scope?: Scope): string {
  return portrayalOf(name, scope).label ?? titleOf(name);
}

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

function portrayMoment(name: string, moment: keyof typeof GENERAL, detail: Portrayed['detail'] = null): Portrayed {
  return worded(name, portrayalOf(name)[moment], GENERAL[moment], detail);
}

export function portrayCondition(name: string, scope: Scope, moment: 'start' | 'end', detail = ''): Portrayed {
  return worded(name, portrayalOf(name, scope)[moment], BY_SCOPE[scope][moment], detail);
}

/** The events that name a thing, and are told as its portrayal says. */
export type NamingEvent = BattleEvent<(typeof NAMING)[number]>;

const NAMING = [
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

export function portray(event: NamingEvent, previous?: BattleEvent): Portrayed {
  switch (event.type) {
    case 'activate': {
      const { effect, detail } = event;
      return worded(effect, portrayalOf(effect).activate, detail === null ? GENERAL.activate : WITH_DETAIL, detail);
    }
    case 'cant':
      return portrayMoment(event.reason, 'cant');
    case 'charge':
      return portrayMoment(event.move, 'charge');
    case 'conditionEnd':
      return portrayCondition(event.condition, event.scope, 'end');
    case 'conditionStart':
      return portrayCondition(event.condition, event.scope, 'start');
    case 'cure':
      return { ...portrayMoment(event.status, 'cured'), ...portrayalOf(event.cause).cures };
    case 'damage': {
      const { cause, amount } = event;
      const isCost = previous?.type === 'conditionStart' && previous.condition === cause && portrayalOf(cause).cost;
      return portrayMoment(cause, isCost ? 'cost' : 'damage', amount);
    }
    case 'heal':
      return portrayMoment(event.cause, 'heal', event.amount);
    case 'status':
      return portrayMoment(event.status, 'inflicted');
    case 'transform':
      return portrayCondition('transform', 'active', 'start', event.species);
    case 'typeChange':
      return portrayCondition('typeChange', 'active', 'start', event.types.join('/'));
    case 'weather':
      if (event.weather === '') return worded('', undefined, CLEAR_SKY, null);
      return portrayMoment(event.weather, event.continues ? 'weatherGoesOn' : 'weather');
  }
}
