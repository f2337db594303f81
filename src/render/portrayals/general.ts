import type { Scope } from '../../state/declarations.js';
import type { Moment, Wording } from './types.js';

// The words for whatever has none of its own.

export type GeneralWording = Wording & { readonly text: string; readonly showdown: string };

export const GENERAL: Readonly<Record<Exclude<Moment, 'start' | 'end' | 'cures'>, GeneralWording>> = {
  cost: { text: '{who} loses {detail} HP to {name}', showdown: '-damage|{who}|{health}' },
  inflicted: { text: '{who} is afflicted with {name}.', showdown: '-status|{who}|{id}' },
  cured: { text: '{who} recovers from {name}.', showdown: '-curestatus|{who}|{id}|[msg]' },
  weather: { text: 'The weather turns to {name}.', showdown: '-weather|{id}' },
  weatherGoesOn: { text: '{name} goes on.', showdown: '-weather|{id}|[upkeep]', step: 'upkeep' },
  ability: { text: "{who}'s {name} is at work.", showdown: '-ability|{who}|{name}' },
  activate: { text: '{name} acts on {who}.', showdown: '-activate|{who}|move: {name}' },
  cant: { text: '{who} cannot move because of {name}.', showdown: 'cant|{who}|{name}', step: 'action' },
  damage: { text: '{who} loses {detail} HP to {name}', showdown: '-damage|{who}|{health}|[from] {name}' },
  heal: { text: '{who} regains {detail} HP from {name}', showdown: '-heal|{who}|{health}|[from] {name}' },
  charge: {
    text: '{who} prepares {name}.',
    showdown: 'move|{who}|{move}||[from] {justUsed}|[still]\n|-prepare|{who}|{move}',
    step: 'action',
  },
};

export const WITH_DETAIL: GeneralWording = { ...GENERAL.activate, text: '{name} acts on {who}: {detail}.' };

export const CLEAR_SKY: GeneralWording = { text: 'The weather clears.', showdown: '-weather|none', step: 'upkeep' };

/** A weather that the protocol lacks is sent as a condition of the field, which nobody is named for. */
export const FOREIGN_WEATHER = { start: '-fieldstart|move: {name}', end: '-fieldend|move: {name}' };

const ON_A_POKEMON = {
  start: { text: '{name} takes hold of {who}.', showdown: '-start|{who}|{name}' },
  end: { text: '{name} ends for {who}.', showdown: '-end|{who}|{name}' },
};

export const BY_SCOPE: Readonly<Record<Scope, Readonly<Record<'start' | 'end', GeneralWording>>>> = {
  pokemon: ON_A_POKEMON,
  active: ON_A_POKEMON,
  side: {
    start: { text: "{name} begins on {player}'s side.", showdown: '-sidestart|{player}|move: {name}' },
    end: { text: "{name} ends on {player}'s side.", showdown: '-sideend|{player}|move: {name}' },
  },
  field: {
    start: { text: '{name} spreads over the field.', showdown: '-fieldstart|move: {name}|[of] {who}' },
    end: { text: '{name} lifts from the field.', showdown: '-fieldend|move: {name}' },
  },
};
