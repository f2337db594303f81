export { SimulationError } from './batch.js';
export type { Edit, FieldEdit } from './edits.js';
export type { Column, NameList, Names } from './encoding/columns.js';
export { ObservationEncoder } from './encoding/encoder.js';
export type { Estimate } from './intervals.js';
export type { RunOptions, SimulatedTeam, SimulateOptions } from './plan.js';
export type * from './results.js';
export { simulate, type SimulatedBattle, simulatedBattle } from './simulate.js';
