import type { Team } from '../../data/member.js';
import type { PartyMemberSpec } from '../../data/story.js';
import type { BattleEvent } from '../../events/types.js';
import { isWithin } from '../../state/codec.js';
import { STAGES } from '../../state/declarations.js';
import { Conditions, type Held } from '../conditions.js';
import { Portrayer } from '../portrayals/portray.js';
import type { PokemonView } from '../renderer.js';
import type { Replay, TraceEntry } from '../replay/types.js';
import { type SeenSide, shown, Spectator } from '../spectator.js';
import { createNarrator } from '../text/narrate.js';
import { STAT_NAMES } from '../text/phrases.js';
import { titleOf } from '../words.js';
import { beginsFrame } from './boundaries.js';

export interface MemberFrame extends PokemonView {
  /** The status in words, and its colour if it has one. */
  readonly badge: string;
  readonly colour: string | undefined;
  /** What it holds now, or ''. */
  readonly item: string;
}

export interface SideFrame {
  readonly slot: number;
  readonly party: readonly MemberFrame[];
  /** Stages and conditions, in words. */
  readonly labels: readonly string[];
}

/** One step of the page: an action with all that came of it, and how things stood afterwards. */
export interface Frame {
  readonly turn: number;
  /** The weather and the field's conditions, in words. */
  readonly field: string;
  readonly lines: readonly string[];
  readonly sides: readonly SideFrame[];
  readonly knockOuts: readonly BattleEvent<'faint'>[];
  readonly trace: readonly TraceEntry[];
}

/** `carried` is how a member of a story's party came to the battle. A file's word for that is not checked. */
function unseen({ species, nickname, level, stats }: Team[number], carried?: PartyMemberSpec): PokemonView {
  const maxHp = stats[0]!;
  const hp = isWithin(carried?.hp, 0, maxHp) ? carried.hp : maxHp;
  const status = (typeof carried?.status === 'string' ? carried.status : '') as PokemonView['status'];
  return { species, name: nickname ?? species, level, hp, maxHp, status };
}

function memberFrame(portrayer: Portrayer, pokemon: PokemonView, item: string): MemberFrame {
  const { hp, status } = pokemon;
  return { ...pokemon, badge: hp === 0 ? 'FNT' : portrayer.label(status), colour: portrayer.of(status).colour, item };
}

function conditionLabel(portrayer: Portrayer, { name, scope, kept }: Held): string {
  return portrayer.label(name, scope) + (kept && `: ${kept}`);
}

function stageLabels({ stages }: SeenSide): string[] {
  return STAGES.filter((stat) => stages[stat]).map(
    (stat) => `${titleOf(STAT_NAMES[stat])} ${stages[stat]! > 0 ? '+' : '−'}${Math.abs(stages[stat]!)}`,
  );
}

/** All that the page shows of a battle as it stands. */
class Scene {
  private readonly spectator = new Spectator();
  private readonly conditions: Conditions;
  private readonly parties: readonly PokemonView[][];
  private readonly items: readonly string[][];

  constructor(
    teams: Replay['teams'],
    private readonly portrayer: Portrayer,
    story: Replay['story'],
  ) {
    this.conditions = new Conditions(portrayer);
    this.parties = teams.map((team, side) =>
      team.map((member, slot) => unseen(member, side === 0 ? story?.party?.[slot] : undefined)),
    );
    this.items = teams.map((team) => team.map(({ item = '' }) => item));
  }

  get turn(): number {
    return this.spectator.view.turn;
  }

  get field(): string {
    const labels = [
      this.portrayer.label(this.spectator.view.weather),
      ...this.conditions.onField().map((held) => conditionLabel(this.portrayer, held)),
    ];
    return labels.filter(Boolean).join(' · ');
  }

  get sides(): SideFrame[] {
    return this.spectator.sides.map((seen, side) => ({
      slot: seen.slot,
      party: this.parties[side]!.map((member, at) =>
        memberFrame(this.portrayer, shown(seen.party[at]) ?? member, this.items[side]![at]!),
      ),
      labels: [
        ...stageLabels(seen),
        ...[...this.conditions.onActive(side), ...this.conditions.onSide(side)].map((held) =>
          conditionLabel(this.portrayer, held),
        ),
      ],
    }));
  }

  see(event: BattleEvent): void {
    this.spectator.see(event);
    this.conditions.see(event);
    if (event.type === 'restore' || event.type === 'level' || event.type === 'cure') this.updateUnseen(event);
    if (event.type !== 'item') return;
    this.hold(event.side, event.action === 'used' ? event.item : '');
    if (event.action === 'stolen') this.hold(1 - event.side, event.item);
  }

  private updateUnseen(event: BattleEvent<'restore' | 'level' | 'cure'>): void {
    const party = this.parties[event.side]!;
    const before = party[event.slot]!;
    const { hp, maxHp, level } = { ...before, ...event };
    party[event.slot] = { ...before, hp, maxHp, level, status: event.type === 'cure' ? '' : before.status };
  }

  private hold(side: number, item: string): void {
    this.items[side]![this.spectator.sides[side]!.slot] = item;
  }
}

/** A roll outside a move decides what happens next. A move goes with its first event, or else with the one before. */
const eventOf = (entry: TraceEntry): number => ('roll' in entry ? entry.after : Math.min(entry.from, entry.after - 1));

/** One at a time, since a long battle has hundreds of thousands. */
export function* framesOf({ events, players, teams, portrayals, story, trace = [] }: Replay): Generator<Frame> {
  const portrayer = new Portrayer(portrayals);
  const scene = new Scene(teams, portrayer, story);
  const narrator = createNarrator({ players, portrayals, story });
  let lines: string[] = [];
  let knockOuts: BattleEvent<'faint'>[] = [];
  let turn = 0;
  let traced = 0;

  function close(nextEvent: number): Frame {
    const first = traced;
    while (traced < trace.length && eventOf(trace[traced]!) < nextEvent) traced++;
    const frame = { turn, field: scene.field, lines, sides: scene.sides, knockOuts, trace: trace.slice(first, traced) };
    [lines, knockOuts] = [[], []];
    return frame;
  }

  const lastTold = events.findLastIndex(({ type }) => type !== 'turn' && type !== 'custom');
  for (const [index, event] of events.entries()) {
    if (lines.length > 0 && index <= lastTold && beginsFrame(portrayer, events, index)) yield close(index);
    if (lines.length === 0) turn = scene.turn;
    scene.see(event);
    if (event.type === 'faint') knockOuts.push(event);
    const line = narrator(event).trim();
    if (line !== '' && event.type !== 'turn') lines.push(line);
  }
  yield close(Infinity);
}
