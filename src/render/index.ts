export type * from './renderer.js';
export { createNarrator, narrate, type Narrator, type NarratorOptions } from './text/narrate.js';
