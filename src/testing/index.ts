export * from './arbitraries/index.js';
export * from './check/index.js';
export * from '../odds/index.js';
export type * from './recordings/types.js';
export { verifyRecording } from './recordings/verify.js';
export * from './scenario/index.js';
