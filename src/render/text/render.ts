import type { Replay, TracedRoll, TraceEntry } from '../replay/types.js';
import { oneLine } from '../words.js';
import { createNarrator } from './narrate.js';

const COMMAND_WIDTH = 26;

export function describeRoll({ name, odds, outcome }: TracedRoll): string {
  return `${name} (${odds}): ${outcome === true ? 'yes' : outcome === false ? 'no' : outcome}`;
}

function traceLines(entry: TraceEntry): string[] {
  if ('roll' in entry) return [`· p${entry.side + 1} rolls ${describeRoll(entry.roll)}`];
  return [
    `┌ ${entry.move.padEnd(COMMAND_WIDTH)} damage  rolls`,
    ...entry.commands.map(({ command, damage, rolls = [] }, index, { length }) => {
      const figures = `${String(damage).padStart(6)}  ${rolls.map(describeRoll).join(', ')}`;
      return `${index < length - 1 ? '│' : '└'} ${command.padEnd(COMMAND_WIDTH)} ${figures}`.trimEnd();
    }),
  ];
}

/** The narration, and with `isTraced` each move's commands under the lines that they brought about. */
export function renderText({ events, players, portrayals, story, trace = [] }: Replay, isTraced: boolean): string {
  const told = events.map(createNarrator({ players, portrayals, story }));
  for (const entry of isTraced ? trace : []) {
    for (const line of traceLines(entry)) told[entry.after - 1] += `      ${oneLine(line)}\n`;
  }
  return told.join('');
}
