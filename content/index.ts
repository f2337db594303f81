import type { ContentKind, RowOf } from 'gen2vm';
import items from './items.json' with { type: 'json' };
import moves from './moves.json' with { type: 'json' };
import saveLayouts from './save-layouts.json' with { type: 'json' };
import species from './species.json' with { type: 'json' };
import trainerClasses from './trainer-classes.json' with { type: 'json' };
import trainers from './trainers.json' with { type: 'json' };
import types from './types.json' with { type: 'json' };

/**
 * Fills in what the files leave out. `defaults` lists every field, so all rows of a kind share one shape.
 * The tests hold these rows to the schemas that mods must pass, which saves checking them at each start.
 */
function complete<Row>(rows: readonly object[], defaults: { [Field in keyof Required<Row>]: unknown }): Row[] {
  // Not a spread, which in V8 gives each frozen row a shape of its own.
  return rows.map((row) => Object.assign({}, defaults, row) as Row);
}

const IDENTITY = { number: undefined, name: undefined, aliases: [], originalName: undefined, properties: {} };

let trainerRows: RowOf['trainer'][] | undefined;

export const GAME_CONTENT: { [Kind in ContentKind]: readonly RowOf[Kind][] } = {
  property: [],
  type: complete<RowOf['type']>(types, { ...IDENTITY, special: false, attacking: {}, defending: {}, foresight: [] }),
  move: complete<RowOf['move']>(moves, {
    ...IDENTITY,
    type: undefined,
    category: undefined,
    power: 0,
    accuracy: 100,
    pp: undefined,
    effect: 0,
    chance: 0,
    priority: undefined,
    highCritical: false,
    metronome: true,
    traits: [],
  }),
  ability: [],
  species: complete<RowOf['species']>(species, {
    ...IDENTITY,
    types: undefined,
    stats: undefined,
    genderByte: 127,
    evolutions: [],
    learnset: [],
    machines: [],
    abilities: [],
    catchRate: undefined,
    heavyBall: -20,
    baseExp: undefined,
    growth: undefined,
    wildItems: {},
    flees: 'never',
  }),
  item: complete<RowOf['item']>(items, {
    ...IDENTITY,
    held: undefined,
    amount: 0,
    type: undefined,
    holders: [],
    use: undefined,
  }),
  trainerClass: complete<RowOf['trainerClass']>(trainerClasses, {
    ...IDENTITY,
    ai: undefined,
    switching: 'sometimes',
    itemUse: 'context',
    items: [],
    leader: false,
    dvs: undefined,
  }),
  // Trainers are nearly half of the content, and a link battle has none.
  get trainer() {
    return (trainerRows ??= complete<RowOf['trainer']>(trainers, {
      ...IDENTITY,
      class: undefined,
      trainerClass: undefined,
      party: undefined,
      badges: undefined,
    }));
  },
  saveLayout: complete<RowOf['saveLayout']>(saveLayouts, {
    ...IDENTITY,
    copies: undefined,
    playerId: 0,
    badges: undefined,
    pockets: undefined,
    party: undefined,
    boxes: undefined,
    boxSize: 20,
    egg: 253,
    species: {},
    moves: {},
    items: {},
  }),
};
