import type { Command } from 'commander';
import { Gen2Error } from '../../data/errors.js';
import { printable } from '../../data/text.js';
import { type Replay, renderReplay, type Rules } from '../../index.js';
import { checkFormat } from '../../render/render.js';
import type { JsonOption } from '../options.js';
import { printJson, stdout } from '../output.js';

export interface ShowOptions extends JsonOption {
  readonly format?: string;
  readonly trace?: boolean;
}

/** Adds the options that `battle` and `replay` share. */
export function withShowOptions(command: Command): Command {
  return command
    .option('--format <name>', "text (the default), showdown, html, or a mod's")
    .option('--trace', 'show the commands of each move, with their rolls and the damage after each');
}

export function checkShowOptions({ format = 'text', trace, json }: ShowOptions, rules: Rules): void {
  checkFormat({ format, renderers: rules.renderers });
  if (trace && !json && format !== 'text' && format !== 'html') {
    throw new Gen2Error('invalid_options', `The ${format} format has no place for --trace. Use text, html or --json.`);
  }
}

function summaryOf({ events, seed, players, mods }: Replay): object {
  const end = events.findLast((event) => event.type === 'end');
  const turns = events.findLast((event) => event.type === 'turn')?.turn ?? 0;
  return { result: end?.result ?? null, endReason: end?.reason ?? null, turns, seed, players, mods };
}

export function show(replay: Replay, { format, trace, json }: ShowOptions, rules: Rules): void {
  const render = (): string => renderReplay(replay, { format, trace, renderers: rules.renderers });
  if (json) {
    const details = { ...(format !== undefined && { output: render() }), ...(trace && { trace: replay.trace }) };
    printJson({ ...summaryOf(replay), events: replay.events, ...details });
  } else {
    // A mod's format, such as CSV, may end its lines the Windows way.
    stdout.write(render().split('\r\n').map(printable).join('\r\n'));
  }
}
