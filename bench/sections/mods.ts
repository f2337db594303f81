import { createRules, type Rules } from 'gen2vm';
import { exampleMod, exampleMods, rulesUnder } from '../example-mods.js';
import { type BenchOptions, race, type Row, type Section } from '../measure.js';
import { type Pairing, playouts, randomPairings } from '../workload.js';

const MUST = 0.8;
const MUST_WITH_MODERN = 0.5;

const under = (rules: Rules, pairings: readonly Pairing[]): Pairing[] =>
  pairings.map(([first, second]) => [rules.buildTeam(first), rules.buildTeam(second)]);

/** Every Pokémon has an ability and an item, and the mods' moves, items and species are drawn with the rest. */
async function raceModern(plain: Rules, options: BenchOptions): Promise<Row> {
  const modern = await rulesUnder(['later-gens', 'modern'].map(exampleMod));
  const inUse = playouts(modern, randomPairings(modern, { items: true, modContent: true, abilities: true }));
  const row = { measure: '`modern` in use, with an ability and an item each', unit: 'turns/s', must: MUST_WITH_MODERN };
  return race(row, options, inUse, playouts(plain, randomPairings(plain, { items: true })));
}

export const section: Section = {
  title: 'Mods, against no mods',
  async run(options) {
    const modded = await rulesUnder(options.mods.length > 0 ? options.mods : exampleMods());
    const plain = createRules();
    const rows: Row[] = [];
    for (const items of [false, true]) {
      // Drawn under the mods, whose team checks may refuse some, and then played by both.
      const pairings = randomPairings(modded, { items });
      const row = { measure: `The same random teams${items ? ', with items' : ''}`, unit: 'turns/s', must: MUST };
      rows.push(await race(row, options, playouts(modded, pairings), playouts(plain, under(plain, pairings))));
    }
    const withContent = playouts(modded, randomPairings(modded, { items: true, modContent: true }));
    const without = playouts(plain, under(plain, randomPairings(modded, { items: true })));
    const row = { measure: "Teams that draw on the mods' content too", unit: 'turns/s', must: MUST };
    return [...rows, await race(row, options, withContent, without), await raceModern(plain, options)];
  },
};
