import type { StorySetup } from '../../data/story.js';
import type { BattleEvent } from '../../events/types.js';
import { isNaming, type NamingEvent, Portrayer } from '../portrayals/portray.js';
import type { Portrayals, SideEvent } from '../portrayals/types.js';
import { callerOf, DEFAULT_PLAYERS, entryOf, oneLine, type Players, titleOf } from '../words.js';
import * as phrases from './phrases.js';

export interface NarratorOptions {
  /** Who is out on each side, for a stream that starts after they came in. */
  readonly names?: readonly [string, string];
  /** What to call the two sides. */
  readonly players?: Players;
  /** The mods' wording: `rules.portrayals`. */
  readonly portrayals?: Portrayals;
  /** A story battle's `setup`, by which a wild Pokémon is told as one. */
  readonly story?: Pick<StorySetup, 'wild'>;
}

/** The line that tells of an event, with its newline, or '' when the event needs no words. */
export type Narrator = (event: BattleEvent) => string;

/** A phrase, and what stands for its {name} and {detail}. */
type Phrase = readonly [phrase: string, name?: string, detail?: string | number | null];

function namingPhrase(portrayer: Portrayer, event: NamingEvent, previous: BattleEvent | undefined): Phrase {
  const { text, name, detail } = portrayer.event(event, previous);
  return [text && 'maxHp' in event ? `${text} (${event.hp}/${event.maxHp}).` : text, titleOf(name), detail];
}

function stageChange({ stat, change, stage }: BattleEvent<'stage'>): Phrase {
  const subject = `{who}'s ${phrases.STAT_NAMES[stat]}`;
  if (change === 0) return [`${subject} can go no ${stage > 0 ? 'higher' : stage < 0 ? 'lower' : 'further'}.`];
  return [`${subject} ${change > 0 ? 'rises' : 'falls'} to ${stage > 0 ? '+' : ''}${stage}.`];
}

function entrance(
  portrayer: Portrayer,
  { name, species, hp, maxHp, status, cause }: BattleEvent<'switch'>,
  leaving?: string,
): Phrase {
  const phrase = phrases.SWITCHES[leaving === undefined && cause !== 'lead' ? 'replacement' : cause];
  const health = `${hp}/${maxHp}${status && ` ${portrayer.label(status)}`}`;
  return [`${phrase} (${health}).`, name === species ? name : `${name} the ${species}`, leaving];
}

function phraseOf(
  portrayer: Portrayer,
  event: SideEvent,
  active: string | undefined,
  previous: BattleEvent | undefined,
): Phrase {
  if (event.type === 'cure' && event.name !== active) {
    const [phrase, status] = namingPhrase(portrayer, event, previous);
    return [phrase.replaceAll('{who}', '{detail}'), status, event.name];
  }
  if (isNaming(event)) return namingPhrase(portrayer, event, previous);
  switch (event.type) {
    case 'switch':
      return entrance(portrayer, event, active);
    case 'move':
      return [callerOf(event, previous) ? 'It turns into {name}.' : '{who} uses {name}.', event.move];
    case 'fail':
      return [entryOf(phrases.FAILURES, event.reason) ?? phrases.FAILURES.failed];
    case 'critical':
      return ['The hit is critical.'];
    case 'effectiveness':
      return [`{who} ${event.multiplier > 1 ? 'is weak to' : 'resists'} it (×${event.multiplier}).`];
    case 'hits':
      return [event.count === 1 ? 'It hits once.' : `It hits ${event.count} times.`];
    case 'stage':
      return stageChange(event);
    case 'item':
      return [phrases.ITEMS[event.action], event.item];
    case 'bag':
      return ['{player} uses the {name}.', event.item];
    case 'restore':
      return [`{name} regains {detail} HP (${event.hp}/${event.maxHp}).`, event.name, event.amount];
    case 'experience':
      return ['{name} gains {detail} experience.', event.name, event.amount];
    case 'level':
      return ['{name} grows to level {detail}.', event.name, event.level];
    case 'learn':
      return [
        '{name} {detail}.',
        event.name,
        `${event.forgot ? `forgets ${event.forgot} and ` : ''}learns ${event.move}`,
      ];
    case 'faint':
      return ['{who} faints.'];
  }
}

export function verdict({ result, reason }: BattleEvent<'end'>, players: Players, isWild = false): string {
  if (isWild && result === 'p2') return `${players[0]} loses.`;
  if (reason === 'caught') return `${players[0]} catches it.`;
  if (reason === 'fled') return 'The battle is over.';
  const outcome = result === 'tie' ? 'The battle is a tie.' : `${players[result === 'p1' ? 0 : 1]} wins.`;
  return reason === 'turnLimit' ? `The turn limit is reached. ${outcome}` : outcome;
}

/** Tells a battle one event at a time. It remembers who is out, so use one for each battle. */
export function createNarrator({
  names,
  players = DEFAULT_PLAYERS,
  portrayals,
  story,
}: NarratorOptions = {}): Narrator {
  const isWild = story?.wild !== undefined;
  const portrayer = new Portrayer(portrayals);
  const out: (string | undefined)[] = [...(names ?? [])];
  let indent = '';
  let hasSpoken = false;
  let previous: BattleEvent | undefined;

  /** Its trainer is named only when its own name would not tell the two sides apart. */
  function subject(side: number): string {
    const name = out[side];
    if (name !== undefined && name !== out[1 - side]) return name;
    return isWild && side === 1 ? `Wild ${name ?? 'Pokémon'}` : `${players[side]}'s ${name ?? 'Pokémon'}`;
  }

  function fill([phrase, name, detail]: Phrase, side = 0): string {
    const values = { who: subject(side), foe: subject(1 - side), player: players[side], name, detail };
    return phrase.replace(/\{(\w+)\}/g, (_, key: keyof typeof values) => String(values[key] ?? ''));
  }

  function sentence(event: SideEvent): string {
    const phrase = phraseOf(portrayer, event, out[event.side], previous);
    if (event.type === 'switch') out[event.side] = event.name;
    if (event.type === 'switch' && isWild && event.side === 1)
      return `A wild ${event.name} appears (${event.hp}/${event.maxHp}).`;
    return fill(phrase, event.side);
  }

  function line(text: string, isHeading = false): string {
    if (text === '') return '';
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
        return line(verdict(event, players, isWild), true);
      case 'weather':
        return line(fill(namingPhrase(portrayer, event, previous)));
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
