import { Gen2Error, messageOf } from '../data/errors.js';
import { suggest } from '../data/names.js';
import type { BattleEvent } from '../events/types.js';
import { renderPage } from './html/page.js';
import { BUILT_IN_FORMATS, type Renderer } from './renderer.js';
import type { Replay } from './replay/types.js';
import { createShowdownRenderer } from './showdown/renderer.js';
import { Spectator } from './spectator.js';
import { renderText } from './text/render.js';

export interface RenderOptions {
  /** `text` (the default), `showdown`, `html`, or a key of `renderers`. */
  readonly format?: string;
  /** Adds the replay's trace to `text`. The `html` page always has it. */
  readonly trace?: boolean;
  /** The formats that mods registered: `rules.renderers`. */
  readonly renderers?: ReadonlyMap<string, Renderer>;
}

function textFrom(returned: unknown): string {
  if (typeof returned === 'string') return returned;
  if (returned === undefined) return '';
  if (!(returned instanceof Promise)) throw new Error('it must return a string');
  // Whatever it goes on to throw is part of this same failure.
  returned.catch(() => {});
  throw new Error('it must return a string, not a promise');
}

/** Feeds events, and the view after each, to a renderer. `name` is what an error calls it. */
export function renderEvents(events: readonly BattleEvent[], renderer: Renderer, name = 'custom'): string {
  const spectator = new Spectator();
  let at: BattleEvent | 'begin' | 'end' = 'begin';
  try {
    let text = textFrom(renderer.begin?.());
    for (const event of events) {
      spectator.see((at = event));
      text += textFrom(renderer.event(event, spectator.view));
    }
    at = 'end';
    return text + textFrom(renderer.end?.(spectator.view));
  } catch (error) {
    const where = typeof at === 'string' ? `in ${at}()` : `on a "${at.type}" event in turn ${spectator.view.turn}`;
    throw new Gen2Error('renderer_failed', `Renderer "${name}" failed ${where}: ${messageOf(error)}`, { cause: error });
  }
}

/** @internal Lets a command refuse a format before it plays a battle. */
export function checkFormat({ format = 'text', renderers }: RenderOptions): void {
  const formats = [...BUILT_IN_FORMATS, ...(renderers?.keys() ?? [])];
  if (formats.includes(format)) return;
  const advice = suggest(format, formats) || ` Use ${formats.join(', ')}, or load the mod that adds it.`;
  throw new Gen2Error('unknown_format', `There is no format "${format}".${advice}`);
}

/** Shows a replay from what it holds, without the engine or the mods that played it. */
export function renderReplay(replay: Replay, options: RenderOptions = {}): string {
  checkFormat(options);
  const { format = 'text', trace = false, renderers } = options;
  if (format === 'text') return renderText(replay, trace);
  if (format === 'html') return renderPage(replay);
  const renderer = format === 'showdown' ? createShowdownRenderer(replay) : renderers!.get(format)!;
  return renderEvents(replay.events, renderer, format);
}
