import { calculate, Field, Generations, Move, Pokemon } from '@smogon/calc';
import type { Work } from '../measure.js';
import { each } from './contend.js';
import type { Hit, OddsTask } from './task.js';

const GEN = Generations.get(2);

export function inputsOf({ attacker, defender, move }: Hit): Parameters<typeof calculate> {
  return [GEN, new Pokemon(GEN, attacker), new Pokemon(GEN, defender), new Move(GEN, move), new Field()];
}

export function prepare({ job, hits }: OddsTask): Work {
  const inputs = hits.map(inputsOf);
  if (job === 'range') return each(inputs, (input) => calculate(...input).range());
  return each(inputs, (input) => calculate(...input).damage);
}
