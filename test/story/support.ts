import { scenario } from 'gen2vm/testing';

export const mon = (species, level, moves = ['Splash'], rest = {}) => ({ species, level, moves, ...rest });

export const MEW = mon('Mew', 50, ['Splash', 'Psychic']);

/** A scenario against a trainer with no AI but what `habits` gives it. */
export const versus = (party, foes, habits = {}, rest = {}) =>
  scenario({ party: [party].flat(), trainer: { party: [foes].flat(), ai: [], ...habits }, ...rest });

export const inTheWild = (party, wild, rest = {}) => scenario({ party: [party].flat(), wild, ...rest });

export const choicesOf = ({ battle }) => battle.choices(0).map((choice) => battle.formatChoice(choice));

/** What the trainer may do, as `{ Tackle: 0.5 }`. */
export const oddsOf = ({ battle }) =>
  Object.fromEntries(battle.trainerOdds().map(({ name, probability }) => [name, Number(probability.toFixed(6))]));
