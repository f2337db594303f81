export { simulate } from '../../sim/index.js';
export type { Sources } from './kit.js';
export type { Controls, Progress } from './ledger.js';
export * from './queue/index.js';
export { simulateOnThreads, type ThreadOptions } from './threads.js';
