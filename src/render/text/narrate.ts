import type { BattleEvent } from '../../events/types.js';
import type { SideIndex } from '../../state/declarations.js';
import { callerOf, DEFAULT_PLAYERS, entryOf, oneLine, type Players, titleOf } from '../words.js';
import * as phrases from './phrases.js';

export interface NarratorOptions {
  /** Who is out on each side, for a stream that starts after they came in. */
  readonly names?: readonly [string, string];
  /** What to call the two sides. */
  readonly players?: Players;
}

/** The line that tells of an event, with its newline, or '' when the event needs no words. */
export type Narrator = (event: BattleEvent) => string;

type SideEvent = Extract<BattleEvent, { side: SideIndex }>;

/** A phrase, and what stands for its {name} and {detail}. */
type Wording = readonly [phrase: string, name?: string, detail?: string | number | null];

function lookUp(table: phrases.Phrases, name: string, detail?: string | number | null): Wording {
  return [entryOf(table, name) ?? table.other, titleOf(name), detail];
}

function hpChange(table: phrases.Phrases, { cause, amount, hp, maxHp }: BattleEvent<'damage' | 'heal'>): Wording {
  const [phrase, name] = lookUp(table, cause);
  return [`${phrase} (${hp}/${maxHp}).`, name, amount];
}

function stageChange({ stat, change, stage }: BattleEvent<'stage'>): Wording {
  const subject = `{who}'s ${phrases.STAT_NAMES[stat]}`;
  if (change === 0) return [`${subject} can go no ${stage > 0 ? 'higher' : stage < 0 ? 'lower' : 'further'}.`];
  return [`${subject} ${change > 0 ? 'rises' : 'falls'} to ${stage > 0 ? '+' : ''}${stage}.`];
}

function entrance({ name, species, hp, maxHp, status, cause }: BattleEvent<'switch'>, leaving?: string): Wording {
  const phrase = phrases.SWITCHES[leaving === undefined && cause !== 'lead' ? 'replacement' : cause];
  const health = `${hp}/${maxHp}${status && ` ${status.toUpperCase()}`}`;
  return [`${phrase} (${health}).`, name === species ? name : `${name} the ${species}`, leaving];
}

function wordingOf(event: SideEvent, active: string | undefined, previous: BattleEvent | undefined): Wording {
  switch (event.type) {
    case 'switch':
      return entrance(event, active);
    case 'move':
      return [callerOf(event, previous) ? 'It turns into {name}.' : '{who} uses {name}.', event.move];
    case 'charge':
      return lookUp(phrases.CHARGES, event.move);
    case 'cant':
      return lookUp(phrases.LOST_TURNS, event.reason);
    case 'fail':
      return [entryOf(phrases.FAILURES, event.reason) ?? phrases.FAILURES.failed];
    case 'damage':
      return hpChange(phrases.DAMAGE, event);
    case 'heal':
      return hpChange(phrases.HEALING, event);
    case 'critical':
      return ['The hit is critical.'];
    case 'effectiveness':
      return [`{who} ${event.multiplier > 1 ? 'is weak to' : 'resists'} it (×${event.multiplier}).`];
    case 'hits':
      return [event.count === 1 ? 'It hits once.' : `It hits ${event.count} times.`];
    case 'status':
      return [phrases.AFFLICTIONS[event.status]];
    case 'cure':
      return [phrases.CURES[event.status].replace('{name}', event.name === active ? '{who}' : '{name}'), event.name];
    case 'stage':
      return stageChange(event);
    case 'conditionStart':
      if (event.scope === 'field') return ['{name} spreads over the field.', titleOf(event.condition)];
      if (event.scope === 'side' && !entryOf(phrases.STARTS, event.condition)) {
        return ["{name} begins on {player}'s side.", titleOf(event.condition)];
      }
      return lookUp(phrases.STARTS, event.condition);
    case 'conditionEnd':
      if (event.scope === 'field') return ['{name} lifts from the field.', titleOf(event.condition)];
      if (event.scope === 'side' && !entryOf(phrases.ENDS, event.condition)) {
        return ["{name} ends on {player}'s side.", titleOf(event.condition)];
      }
      return lookUp(phrases.ENDS, event.condition);
    case 'activate':
      if (event.detail !== null && !entryOf(phrases.ACTIVATIONS, event.effect)) {
        return ['{name} acts on {who}: {detail}.', titleOf(event.effect), event.detail];
      }
      return lookUp(phrases.ACTIVATIONS, event.effect, event.detail);
    case 'item':
      return [phrases.ITEMS[event.action], event.item];
    case 'transform':
      return ['{who} takes the shape of {name}.', event.species];
    case 'typeChange':
      return ["{who}'s type is now {name}.", event.types.join('/')];
    case 'faint':
      return ['{who} faints.'];
  }
}

function verdict({ result, reason }: BattleEvent<'end'>, players: Players): string {
  const outcome = result === 'tie' ? 'The battle is a tie.' : `${players[result === 'p1' ? 0 : 1]} wins.`;
  return reason === 'turnLimit' ? `The turn limit is reached. ${outcome}` : outcome;
}

/** Tells a battle one event at a time. It remembers who is out, so use one for each battle. */
export function createNarrator({ names, players = DEFAULT_PLAYERS }: NarratorOptions = {}): Narrator {
  const out: (string | undefined)[] = [...(names ?? [])];
  let indent = '';
  let hasSpoken = false;
  let previous: BattleEvent | undefined;

  /** Its trainer is named only when its own name would not tell the two sides apart. */
  function subject(side: number): string {
    const name = out[side];
    return name !== undefined && name !== out[1 - side] ? name : `${players[side]}'s ${name ?? 'Pokémon'}`;
  }

  function sentence(event: SideEvent): string {
    const { side } = event;
    const [phrase, name, detail] = wordingOf(event, out[side], previous);
    if (event.type === 'switch') out[side] = event.name;
    const values = { who: subject(side), foe: subject(1 - side), player: players[side], name, detail };
    return phrase.replace(/\{(\w+)\}/g, (_, key: keyof typeof values) => String(values[key] ?? ''));
  }

  function line(text: string, isHeading = false): string {
    const lead = isHeading ? (hasSpoken ? '\n' : '') : indent;
    hasSpoken = true;
    return `${lead}${oneLine(text)}\n`;
  }

  function tell(event: BattleEvent): string {
    switch (event.type) {
      case 'turn':
        indent = '  ';
        return line(`Turn ${event.turn}`, true);
      case 'end':
        return line(verdict(event, players), true);
      case 'weather':
        return line(phrases.WEATHER[event.weather][event.continues ? 1 : 0]);
      case 'message':
        return line(event.text);
      case 'custom':
        return '';
      default:
        return line(sentence(event));
    }
  }

  return (event) => {
    const told = tell(event);
    previous = event;
    return told;
  };
}

/** Tells events in plain English, one line each. */
export function narrate(events: readonly BattleEvent[], options?: NarratorOptions): string {
  return events.map(createNarrator(options)).join('');
}
