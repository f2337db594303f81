import { refuseOption } from '../../data/errors.js';
import { isRecord } from '../../data/json.js';
import { suggest } from '../../data/names.js';
import type { SubjectOptions } from './types.js';

export const SETTINGS = ['properties', 'everyBattle', 'fitTeam'];

/** Refuses a misspelt or malformed setting, which would otherwise check nothing without a word. */
export function checkSettings(options: SubjectOptions, known: readonly string[], owner: string): void {
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined)
    refuseOption(`${owner} has no "${stray}".${suggest(stray, known) || ` Use one of: ${known.join(', ')}.`}`);
  const { properties = {}, everyBattle = [], fitTeam } = options;
  if (!isRecord(properties) || Object.values(properties).some((property) => typeof property !== 'function'))
    refuseOption(`${owner} needs "properties" to be an object of functions.`);
  if (!Array.isArray(everyBattle)) refuseOption(`${owner} needs "everyBattle" to be a list of hook points.`);
  if (fitTeam !== undefined && typeof fitTeam !== 'function')
    refuseOption(`${owner} needs "fitTeam" to be a function.`);
}
