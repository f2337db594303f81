export { type RenderOptions, renderEvents, renderReplay } from './render.js';
export type { BattleView, PokemonView, Renderer } from './renderer.js';
export { formatReplay, parseReplay } from './replay/file.js';
export type { LooseRoll, Replay, TracedCommand, TracedMove, TracedRoll, TraceEntry } from './replay/types.js';
export { createShowdownRenderer, type ShowdownOptions } from './showdown/renderer.js';
export { createNarrator, narrate, type Narrator, type NarratorOptions } from './text/narrate.js';
