export { simulate } from '../../sim/index.js';
export type { FightRunOptions } from './fights.js';
export type { Sources } from './run-code.js';
export type { Controls, Progress } from './scheduler.js';
export * from './queue/index.js';
export { fightOnThreads, simulateOnThreads, type ThreadOptions } from './threads.js';
