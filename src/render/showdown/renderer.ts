import type { BattleEvent } from '../../events/types.js';
import { Conditions, type Held } from '../conditions.js';
import { BY_SCOPE, CLEAR_SKY, FOREIGN_WEATHER, GENERAL } from '../portrayals/general.js';
import { isNaming, type NamingEvent, Portrayer } from '../portrayals/portray.js';
import type { Portrayals, SideEvent } from '../portrayals/types.js';
import type { BattleView, Renderer } from '../renderer.js';
import { narrate } from '../text/narrate.js';
import { callerOf, DEFAULT_PLAYERS, entryOf, type Players, titleOf } from '../words.js';
import { field, uniqueName } from './fields.js';
import * as lines from './lines.js';
import { MissMarker } from './miss-marker.js';
import { ViewerSide } from './viewer-side.js';

export interface ShowdownOptions {
  readonly players?: Players;
  /** The mods' wording: `rules.portrayals`. */
  readonly portrayals?: Portrayals;
  /** Only their sizes are told. Without them, a viewer assumes six a side. */
  readonly teams?: readonly [readonly unknown[], readonly unknown[]];
}

/** What a line's gaps take from its event. */
interface Gaps {
  readonly name?: string;
  readonly detail?: string | number | null;
  readonly health?: string;
  readonly kept?: string;
  /** Of the Pokémon meant, if it may be on the bench. */
  readonly slot?: number;
}

const silently = (line: string): string => line && `${line}|[silent]`;

class ShowdownRenderer implements Renderer {
  private readonly sides: readonly [ViewerSide, ViewerSide];
  private readonly portrayer: Portrayer;
  private readonly conditions: Conditions;
  private readonly missMarker: MissMarker;
  private previous: BattleEvent | undefined;
  private weather = '';

  constructor(private readonly options: ShowdownOptions) {
    this.portrayer = new Portrayer(options.portrayals);
    this.conditions = new Conditions(this.portrayer);
    this.missMarker = new MissMarker(this.portrayer);
    const [first, second] = options.players ?? DEFAULT_PLAYERS;
    const p1 = uniqueName(first, []);
    this.sides = [new ViewerSide('p1', p1), new ViewerSide('p2', uniqueName(second, [p1]))];
  }

  begin(): string {
    const players = this.sides.map(({ id, player }) => `|player|${id}|${player}||\n`);
    const sizes = this.options.teams?.map(({ length }, side) => `|teamsize|p${side + 1}|${length}\n`) ?? [];
    return `|gametype|singles\n${[...players, ...sizes].join('')}|gen|2\n|tier|[Gen 2] Custom Game\n|start\n`;
  }

  event(event: BattleEvent, view: BattleView): string {
    this.conditions.see(event);
    const told = this.linesOf(event, view);
    if ('side' in event) this.sides[event.side].dropOn(event);
    const corrections = [...this.correct(0, event, view), ...this.correct(1, event, view)];
    this.previous = event;
    const all = event.type === 'turn' ? [...corrections, ...told] : [...told, ...corrections];
    return this.missMarker.pass(event, all.map((line) => line && `|${line}\n`).join(''));
  }

  end(): string {
    return this.missMarker.flush();
  }

  /** '' for a status or weather that the protocol lacks. */
  private idOf(name: string): string {
    return this.portrayer.of(name).showdownId ?? '';
  }

  private healthOf(hp: number, maxHp: number, status: string): string {
    return `${hp}/${maxHp} ${this.idOf(status)}`.trimEnd();
  }

  private fill(line: string, side: number, { name = '', detail, health, kept, slot }: Gaps = {}): string {
    const { previous } = this;
    const own = this.sides[side]!;
    const justUsed = previous?.type === 'move' ? previous.move : '';
    const valueOf = (gap: string): string | number | null | undefined => {
      switch (gap) {
        case 'name':
          return titleOf(name);
        case 'id':
          return this.idOf(name);
        case 'move':
          return this.conditions.moves[side];
        case 'foeMove':
          return this.conditions.moves[1 - side];
        default:
          return entryOf({ detail, health, kept, justUsed }, gap);
      }
    };
    return (justUsed ? line : line.replace(/\|\[from\][^|]*\{justUsed\}/, '')).replace(
      /\{(\w+)\}/g,
      (_, gap: string) => {
        if (gap === 'who') return own.ident(slot);
        if (gap === 'foe') return this.sides[1 - side]!.ident();
        return gap === 'player' ? `${own.id}: ${own.player}` : field(valueOf(gap) ?? '');
      },
    );
  }

  private linesOf(event: BattleEvent, view: BattleView): string[] {
    switch (event.type) {
      case 'turn':
        return [event.turn > 1 ? 'upkeep' : '', `turn|${event.turn}`];
      case 'weather':
        return this.weatherLines(event);
      case 'message':
        return [`-message|${field(event.text)}`];
      case 'custom':
        return [];
      case 'end':
        return [event.result === 'tie' ? 'tie' : `win|${this.sides[event.result === 'p1' ? 0 : 1].player}`];
      case 'switch':
        return this.entrance(event);
      default:
        return [isNaming(event) ? this.namingLine(event, view) : this.plainLine(event)];
    }
  }

  private plainLine(event: Exclude<SideEvent, NamingEvent | BattleEvent<'switch'>>): string {
    const fill = (line: string, detail?: string | number): string => this.fill(line, event.side, { detail });
    switch (event.type) {
      case 'move': {
        const own = this.sides[event.side];
        if (!event.called) own.chosenMove = event.move;
        // A viewer would take a called Thrash for one of the Pokémon's own moves on its later turns.
        const caller = event.called && (callerOf(event, this.previous) ?? own.chosenMove);
        return caller ? fill('move|{who}|{move}|{foe}|[from] {detail}', caller) : fill('move|{who}|{move}|{foe}');
      }
      case 'fail':
        return fill(entryOf(lines.FAILURES, event.reason) ?? lines.FAILURES.failed);
      case 'critical':
        return fill('-crit|{who}');
      case 'effectiveness':
        return fill(event.multiplier > 1 ? '-supereffective|{who}' : '-resisted|{who}');
      case 'hits':
        return fill('-hitcount|{who}|{detail}', event.count);
      case 'stage':
        return this.boost(event);
      case 'item':
        return fill(
          lines.ITEMS[event.action === 'consumed' && /Berry$/.test(event.item) ? 'eaten' : event.action],
          event.item,
        );
      case 'faint':
        return fill('faint|{who}');
      default:
        return this.storyLine(event);
    }
  }

  /** The protocol has no words for these, but a viewer must know the HP of the Pokémon that is out. */
  private storyLine(event: BattleEvent<'bag' | 'restore' | 'experience' | 'level' | 'learn'>): string {
    const own = this.sides[event.side];
    const message = `-message|${field(narrate([event], { players: [this.sides[0].player, this.sides[1].player] }).trim())}`;
    if (event.type !== 'level' || event.slot !== own.slot) return message;
    return `${message}\n|-sethp|${own.ident()}|${this.healthOf(event.hp, event.maxHp, own.status)}|[silent]`;
  }

  private namingLine(event: NamingEvent & SideEvent, view: BattleView): string {
    const { previous } = this;
    const { side } = event;
    const [own, foe] = [this.sides[side], this.sides[1 - side]!];
    const held = [...this.conditions.onActive(side), ...own.conditions];
    // Damage from a hold goes by the name of its move.
    const hold = event.type === 'damage' && held.find((each) => this.isHoldBy(each, event.cause));
    const { name, detail, showdown, showdownAgain } = this.portrayer.event(
      hold ? { ...event, cause: hold.name } : event,
      previous,
    );
    const isAgain =
      isNaming(previous) &&
      'side' in previous &&
      previous.side !== side &&
      this.portrayer.event(previous).name === name;
    const line = (isAgain && showdownAgain) || showdown;

    if ((event.type === 'status' || event.type === 'cure') && !this.idOf(name)) {
      return own.status && event.type === 'status' ? `-curestatus|${own.ident()}|${own.status}|[silent]` : '';
    }
    if (line === '-clearallboost') [own.stages, foe.stages] = [{}, {}];
    if (event.type === 'transform') own.stages = { ...foe.stages };
    return this.fill(line, side, {
      name,
      // The protocol takes a word of only small letters and digits for an id, which cannot stand for a name.
      detail: line.endsWith('[of] {detail}') && /^[a-z0-9]+$/.test(field(detail ?? '')) ? `"${detail}"` : detail,
      health: 'hp' in event ? this.health(event, view) : '',
      kept: held.find((each) => each.name === name)?.kept,
      slot: 'slot' in event ? event.slot : own.slot,
    });
  }

  private health({ side, hp, maxHp }: BattleEvent<'damage' | 'heal'>, view: BattleView): string {
    // One that is knocked out as it enters may stay in and be healed, so it has not fainted until it faints.
    if (hp === 0 && this.previous?.type !== 'switch') return '0 fnt';
    return this.healthOf(hp, maxHp, view.sides[side]?.status ?? '');
  }

  private weatherLines(event: BattleEvent<'weather'>): string[] {
    const [before, now] = [this.weather, event.weather];
    this.weather = now;
    const asCondition = (name: string, moment: 'start' | 'end'): string =>
      name && !this.idOf(name) && before !== now ? this.fill(FOREIGN_WEATHER[moment], 0, { name }) : '';
    const line = this.idOf(now)
      ? this.fill(this.portrayer.event(event).showdown, 0, { name: now })
      : this.idOf(before) && CLEAR_SKY.showdown;
    return [asCondition(before, 'end'), line, asCondition(now, 'start')];
  }

  private entrance(event: BattleEvent<'switch'>): string[] {
    const { side, slot, species, level, gender, hp, maxHp, status, cause } = event;
    const own = this.sides[side];
    // Viewers keep bad poison until they are told otherwise, but here it ends with the switch.
    const leaving = own.status === 'tox' ? silently(this.fill(GENERAL.inflicted.showdown, side, { name: 'psn' })) : '';
    own.names[slot] ??= uniqueName(event.name, own.names);
    own.slot = slot;
    const details = `${field(species)}${level === 100 ? '' : `, L${level}`}${gender && `, ${gender}`}`;
    const line = `${cause === 'forced' ? 'drag' : 'switch'}|${own.ident()}|${details}|${this.healthOf(hp, maxHp, status)}`;
    return [leaving, cause === 'batonPass' ? `${line}|[from] Baton Pass` : line];
  }

  /** A viewer works out Haze and Transform for itself, so it is told only of what it does not have. */
  private boost({ side, stat, change, stage }: BattleEvent<'stage'>): string {
    const own = this.sides[side];
    const news = stage - (own.stages[stat] ?? 0);
    if (news === 0 && change !== 0) return '';
    own.stages[stat] = stage;
    return `${(news || stage) < 0 ? '-unboost' : '-boost'}|${own.ident()}|${lines.BOOSTS[stat]}|${Math.abs(news)}`;
  }

  /** The lines that give a viewer what the active Pokémon really has, where the event's own have not. */
  private correct(side: 0 | 1, event: BattleEvent, view: BattleView): string[] {
    const own = this.sides[side];
    const [shown, real] = [own.conditions, this.conditions.onActive(side)];
    const status = view.sides[side]?.status ?? '';
    const [wasForeign, foreign] = [own.foreignStatus, this.idOf(status) ? '' : status];
    [own.conditions, own.status, own.foreignStatus] = [real, this.idOf(status), foreign];

    const corrections: string[] = [];
    const tell = (moment: 'start' | 'end', among: readonly Held[], without: readonly Held[]): void => {
      for (const held of among) {
        if (without.includes(held) || this.announces(event, held, moment)) continue;
        const { name, scope, kept } = held;
        corrections.push(
          silently(this.fill(this.portrayer.condition(name, scope, moment).showdown, side, { name, kept })),
        );
      }
    };
    tell('end', shown, real);
    tell('start', real, shown);
    if (wasForeign === foreign) return corrections;
    const statusLine = (moment: 'start' | 'end', name: string): string => {
      const line = name && this.fill(BY_SCOPE.pokemon[moment].showdown, side, { name });
      return event.type === 'status' || event.type === 'cure' ? line : silently(line);
    };
    return [...corrections, statusLine('end', wasForeign), statusLine('start', foreign)];
  }

  private isHoldBy({ name, kept, lifetime }: Held, move: string): boolean {
    return kept === move && lifetime.keeps === 'foeMove' && this.portrayer.of(name).damage !== undefined;
  }

  private announces(event: BattleEvent, { name }: Held, moment: 'start' | 'end'): boolean {
    if (moment === 'end') return event.type === 'conditionEnd' && event.condition === name;
    return isNaming(event) && this.portrayer.event(event).name === name;
  }
}

/** Writes Showdown's battle protocol, with exact HP. It remembers what it has told, so use one for each battle. */
export function createShowdownRenderer(options: ShowdownOptions = {}): Renderer {
  return new ShowdownRenderer(options);
}
