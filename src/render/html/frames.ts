import type { Team } from '../../data/member.js';
import type { BattleEvent } from '../../events/types.js';
import { STAGES, type Weather } from '../../state/declarations.js';
import type { PokemonView } from '../renderer.js';
import type { Replay, TraceEntry } from '../replay/types.js';
import { type SeenSide, shown, Spectator } from '../spectator.js';
import { createNarrator } from '../text/narrate.js';
import { STAT_NAMES } from '../text/phrases.js';
import { titleOf } from '../words.js';
import { beginsFrame } from './boundaries.js';

/** The conditions of a Pokémon that Baton Pass carries and that never end unannounced, so that a label stays true. */
const LASTING = ['confusion', 'curse', 'focusEnergy', 'foresight', 'leechSeed', 'mist', 'perishSong', 'substitute'];

export interface SideFrame {
  readonly slot: number;
  readonly party: readonly PokemonView[];
  /** Stages and conditions, in words. */
  readonly labels: readonly string[];
}

/** One step of the page: an action with all that came of it, and how things stood afterwards. */
export interface Frame {
  readonly turn: number;
  readonly weather: Weather;
  readonly lines: string[];
  readonly sides: readonly SideFrame[];
  readonly trace: TraceEntry[];
}

/** The conditions on one side, and on its active Pokémon. */
class Conditions {
  readonly side = new Set<string>();
  readonly active = new Set<string>();

  see(event: BattleEvent): void {
    if (event.type === 'faint' || (event.type === 'switch' && event.cause !== 'batonPass')) this.active.clear();
    if (event.type !== 'conditionStart' && event.type !== 'conditionEnd') return;
    const held = event.scope === 'side' ? this.side : LASTING.includes(event.condition) ? this.active : undefined;
    held?.[event.type === 'conditionStart' ? 'add' : 'delete'](event.condition);
  }
}

function unseen({ species, nickname, level, stats }: Team[number]): PokemonView {
  return { species, name: nickname ?? species, level, hp: stats[0]!, maxHp: stats[0]!, status: '' };
}

function sideFrame({ slot, party, stages }: SeenSide, team: readonly PokemonView[], held: Conditions): SideFrame {
  const changed = STAGES.filter((stat) => stages[stat]);
  return {
    slot,
    party: team.map((member, at) => shown(party[at]) ?? member),
    labels: [
      ...changed.map(
        (stat) => `${titleOf(STAT_NAMES[stat])} ${stages[stat]! > 0 ? '+' : '−'}${Math.abs(stages[stat]!)}`,
      ),
      ...[...held.active, ...held.side].map((condition) => titleOf(condition)),
    ],
  };
}

export function framesOf({ events, players, teams, trace = [] }: Replay): Frame[] {
  const spectator = new Spectator();
  const narrator = createNarrator({ players });
  const parties = teams.map((team) => team.map(unseen));
  const conditions = [new Conditions(), new Conditions()];
  const frames: Frame[] = [];
  const frameOfEvent: number[] = [];
  let lines: string[] = [];
  let turn = 0;

  function close(): void {
    if (lines.length === 0) return;
    const sides = spectator.sides.map((seen, side) => sideFrame(seen, parties[side]!, conditions[side]!));
    frames.push({ turn, weather: spectator.view.weather, lines, sides, trace: [] });
    lines = [];
  }

  for (const [index, event] of events.entries()) {
    if (beginsFrame(events, index)) close();
    if (lines.length === 0) turn = spectator.view.turn;
    spectator.see(event);
    if ('side' in event) conditions[event.side]!.see(event);
    const line = narrator(event).trim();
    if (line && event.type !== 'turn') lines.push(line);
    frameOfEvent.push(frames.length);
  }
  close();

  for (const entry of trace) {
    // A roll outside a move decides what happens next. A move goes with its first event, or else with the one before.
    const frame = frameOfEvent['roll' in entry ? entry.after : Math.min(entry.from, entry.after - 1)];
    (frames[frame ?? frames.length] ?? frames.at(-1)!).trace.push(entry);
  }
  return frames;
}
