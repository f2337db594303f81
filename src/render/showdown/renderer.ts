import type { BattleEvent } from '../../events/types.js';
import type { SideIndex } from '../../state/declarations.js';
import type { BattleView, PokemonView, Renderer } from '../renderer.js';
import { callerOf, DEFAULT_PLAYERS, entryOf, type Players } from '../words.js';
import { field, uniqueName } from './fields.js';
import * as lines from './lines.js';
import { fillLine, Told } from './told.js';

export interface ShowdownOptions {
  readonly players?: Players;
  /** Only their sizes are told. Without them, a viewer assumes six a side. */
  readonly teams?: readonly [readonly unknown[], readonly unknown[]];
}

type SideEvent = Extract<BattleEvent, { side: SideIndex }>;

const health = ({ hp, maxHp, status }: Pick<PokemonView, 'hp' | 'maxHp' | 'status'>): string =>
  `${hp}/${maxHp}${status && ` ${status}`}`;

class ShowdownRenderer implements Renderer {
  private readonly sides: readonly [Told, Told];
  private previous: BattleEvent | undefined;

  constructor(private readonly options: ShowdownOptions) {
    const [first, second] = options.players ?? DEFAULT_PLAYERS;
    const p1 = uniqueName(first, []);
    this.sides = [new Told('p1', p1), new Told('p2', uniqueName(second, [p1]))];
  }

  begin(): string {
    const players = this.sides.map(({ id, player }) => `|player|${id}|${player}||\n`);
    const sizes = this.options.teams?.map(({ length }, side) => `|teamsize|p${side + 1}|${length}\n`) ?? [];
    return `|gametype|singles\n${[...players, ...sizes].join('')}|gen|2\n|tier|[Gen 2] Custom Game\n|start\n`;
  }

  event(event: BattleEvent, view: BattleView): string {
    const text = this.linesOf(event, view);
    this.previous = event;
    this.sides[0].status = view.sides[0]?.status ?? '';
    this.sides[1].status = view.sides[1]?.status ?? '';
    return text && `|${text}\n`;
  }

  private linesOf(event: BattleEvent, view: BattleView): string {
    switch (event.type) {
      case 'turn':
        return `${event.turn > 1 ? 'upkeep\n|' : ''}turn|${event.turn}`;
      case 'weather':
        return `-weather|${lines.WEATHER[event.weather]}${event.continues ? '|[upkeep]' : ''}`;
      case 'message':
        return `-message|${field(event.text)}`;
      case 'custom':
        return '';
      case 'end':
        return event.result === 'tie' ? 'tie' : `win|${this.sides[event.result === 'p1' ? 0 : 1].player}`;
      default:
        return this.sideLines(event, view);
    }
  }

  private sideLines(event: SideEvent, view: BattleView): string {
    const own = this.sides[event.side];
    const foe = this.sides[1 - event.side]!;
    const fill = (line: string, detail?: string | number | null, name?: string): string =>
      fillLine(line, own, foe, detail ?? '', name);
    const lookUp = (table: lines.Lines, name: string, detail?: string | number | null): string =>
      fill(entryOf(table, name) ?? table.other, detail, name);

    switch (event.type) {
      case 'switch':
        return this.entrance(own, event);
      case 'move': {
        const caller = callerOf(event, this.previous);
        own.move = event.move;
        return fill('move|{who}|{move}|{foe}') + (caller ? `|[from] ${field(caller)}` : '');
      }
      case 'charge':
        own.move = event.move;
        return fill('move|{who}|{move}||[still]\n|-prepare|{who}|{move}');
      case 'cant':
        return lookUp(lines.LOST_TURNS, event.reason);
      case 'fail':
        return lookUp(lines.FAILURES, event.reason);
      case 'damage': {
        // One that is knocked out as it enters may stay in and be healed, so it has not fainted until it faints.
        const hp = event.hp === 0 && this.previous?.type !== 'switch' ? '0 fnt' : this.health(event, view);
        return lookUp(lines.DAMAGE, event.cause === own.wrap ? 'wrapped' : event.cause, hp);
      }
      case 'heal':
        return lookUp(lines.HEALING, event.cause, this.health(event, view));
      case 'critical':
        return fill('-crit|{who}');
      case 'effectiveness':
        return fill(event.multiplier > 1 ? '-supereffective|{who}' : '-resisted|{who}');
      case 'hits':
        return fill('-hitcount|{who}|{detail}', event.count);
      case 'status':
        return fill('-status|{who}|{detail}', event.status);
      case 'cure':
        return event.cause === 'healBell' ? '' : `-curestatus|${own.ident(event.slot)}|${event.status}|[msg]`;
      case 'stage':
        return this.boost(own, event);
      case 'conditionStart':
        if (event.scope === 'field') return fill('-fieldstart|move: {name}', null, event.condition);
        if (event.condition === 'wrapped') own.wrap = foe.move;
        return lookUp(event.scope === 'side' ? lines.SIDE_STARTS : lines.STARTS, event.condition);
      case 'conditionEnd':
        if (event.scope === 'field') return fill('-fieldend|move: {name}', null, event.condition);
        if (event.scope === 'side') return fill('-sideend|{side}|move: {name}', null, event.condition);
        return lookUp(lines.ENDS, event.condition);
      case 'activate':
        if (event.effect === 'haze') [own.stages, foe.stages] = [{}, {}];
        // The protocol takes a word of only small letters and digits for an id, which cannot stand for a name.
        if (event.effect === 'beatUp' && /^[a-z0-9]+$/.test(field(event.detail ?? ''))) {
          return lookUp(lines.ACTIVATIONS, event.effect, `"${event.detail}"`);
        }
        return lookUp(lines.ACTIVATIONS, event.effect, event.detail);
      case 'item':
        return fill(
          lines.ITEMS[event.action === 'consumed' && /Berry$/.test(event.item) ? 'eaten' : event.action],
          event.item,
        );
      case 'transform':
        own.stages = { ...foe.stages };
        return fill('-transform|{who}|{foe}');
      case 'typeChange':
        return fill('-start|{who}|typechange|{detail}', event.types.join('/'));
      case 'faint':
        return fill('faint|{who}');
    }
  }

  private health({ side, hp, maxHp }: BattleEvent<'damage' | 'heal'>, view: BattleView): string {
    return health({ hp, maxHp, status: view.sides[side]?.status ?? '' });
  }

  private entrance(own: Told, event: BattleEvent<'switch'>): string {
    const { slot, species, level, gender, cause } = event;
    // Viewers keep bad poison until they are told otherwise, but here it ends with the switch.
    const leaving = own.status === 'tox' ? `-status|${own.ident()}|psn|[silent]\n|` : '';
    own.names[slot] ??= uniqueName(event.name, own.names);
    own.slot = slot;
    if (cause !== 'batonPass') own.stages = {};
    const details = `${field(species)}${level === 100 ? '' : `, L${level}`}${gender && `, ${gender}`}`;
    const line = `${cause === 'forced' ? 'drag' : 'switch'}|${own.ident()}|${details}|${health(event)}`;
    return `${leaving}${line}${cause === 'batonPass' ? '|[from] Baton Pass' : ''}`;
  }

  /** A viewer works out Haze and Transform for itself, so it is told only of what it does not have. */
  private boost(own: Told, { stat, change, stage }: BattleEvent<'stage'>): string {
    const news = stage - (own.stages[stat] ?? 0);
    if (news === 0 && change !== 0) return '';
    own.stages[stat] = stage;
    return `${(news || stage) < 0 ? '-unboost' : '-boost'}|${own.ident()}|${lines.BOOSTS[stat]}|${Math.abs(news)}`;
  }
}

/** Writes Showdown's battle protocol, with exact HP. It remembers what it has told, so use one for each battle. */
export function createShowdownRenderer(options: ShowdownOptions = {}): Renderer {
  return new ShowdownRenderer(options);
}
