import { checkModFolder, loadMod } from 'gen2vm/node';
import { checkGame, checkMod } from 'gen2vm/testing';
import { figureOf, race, type Row, type Section } from '../measure.js';

const RUNS = 500;
const EXAMPLE = 'examples/mods/later-gens';

async function defaultRun(folder: string, rounds: number): Promise<Row> {
  const seconds: number[] = [];
  for (let seed = 0; seed < rounds; seed++) {
    const start = performance.now();
    await checkModFolder(folder, { seed });
    seconds.push((performance.now() - start) / 1000);
  }
  return { measure: `The default check of ${folder}, thread and loading included`, unit: 's', ours: figureOf(seconds) };
}

export const section: Section = {
  title: 'Checking mods',
  async run(options) {
    const mod = await loadMod(EXAMPLE);
    let seed = 0;
    const unit = 'battles/s';
    const rows = [
      await race({ measure: 'checkGame', unit }, options, () => checkGame({ runs: RUNS, seed: seed++ }).runs),
      await race(
        { measure: `checkMod of ${mod.id}`, unit },
        options,
        () => checkMod(mod, { runs: RUNS, seed: seed++ }).runs,
      ),
    ];
    for (const folder of [EXAMPLE, ...options.mods]) rows.push(await defaultRun(folder, Math.min(3, options.rounds)));
    return rows;
  },
};
