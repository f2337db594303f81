export type * from './renderer.js';
