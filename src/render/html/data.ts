import type { TraceEntry } from '../replay/types.js';
import { describeRoll } from '../text/render.js';
import type { Players } from '../words.js';
import type { Frame } from './frames.js';

/** A row with no damage is a roll outside any move, and one with only a name is a heading. */
function rowsOf(entry: TraceEntry, players: Players): (string | number)[][] {
  if ('roll' in entry) return [[players[entry.side], '', describeRoll(entry.roll)]];
  const rows = entry.commands.map(({ command, damage, rolls = [] }) => [
    command,
    damage,
    rolls.map(describeRoll).join(', '),
  ]);
  return [[entry.move], ...rows];
}

/** What the page's script reads. Most frames repeat most of the last, so each part is stored once and has a number. */
export class PageData {
  private readonly shared = new Map<string, number>();
  private readonly frames: string[] = [];

  constructor(private readonly players: Players) {}

  add({ turn, field, lines, sides, trace }: Frame): void {
    const all = (values: readonly unknown[]): number[] => values.map((value) => this.share(value));
    const packedSides = sides.map(({ slot, party, labels }) => [slot, all(party), labels]);
    const rows = all(trace.flatMap((entry) => rowsOf(entry, this.players)));
    this.frames.push(JSON.stringify([turn, ...all([field, lines, rows, ...packedSides])]));
  }

  json(): string {
    // Nothing in the data can then close its element.
    return `{"frames":[${this.frames.join()}],"shared":[${[...this.shared.keys()].join()}]}`.replaceAll('<', '\\u003c');
  }

  private share(value: unknown): number {
    const json = JSON.stringify(value);
    return this.shared.get(json) ?? this.shared.set(json, this.shared.size).size - 1;
  }
}
