import type { Effect, MoveRow, Rules } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { figureOf, rateOf, type Row, type Section } from '../measure.js';
import { Picker } from '../picker.js';
import { playouts, randomPairings } from '../workload.js';

const TURNS = 6;
const WARM_UP_SECONDS = 0.1;
const BATTLES = 20;

/** Both sides use `move` whenever they can, for the first few turns of battles between random species. */
function turnsOf(rules: Rules, move: MoveRow): () => number {
  const starts = randomPairings(rules, { count: BATTLES }).map((pairing, seed) => {
    const teams = pairing.map((team) => team.map(({ species }) => ({ species, moves: [move.name] })));
    return rules.createBattle({ teams, seed, turnLimit: TURNS });
  });
  const battle = starts[0]!.clone();
  const picker = new Picker();
  const choose = (side: 0 | 1): number =>
    battle.next === 'turn' ? battle.choices(side)[0]! : picker.from(battle.choices(side));
  return () => {
    let turns = 0;
    for (const start of starts) {
      battle.copyFrom(start);
      while (!battle.result) battle.step(choose(0), choose(1));
      turns += battle.turn;
    }
    return turns;
  };
}

async function costOf(rules: Rules, effect: Effect, rounds: number, seconds: number): Promise<Row | undefined> {
  const move = rules.content.move.all.find((row) => row.effect === effect.byte);
  if (!move) return undefined;
  let work: () => number;
  try {
    work = turnsOf(rules, move);
  } catch (error) {
    // A mod's team check may ban the move.
    if ((error as { code?: string }).code === 'invalid_team') return undefined;
    throw error;
  }
  await rateOf(work, WARM_UP_SECONDS);
  const costs: number[] = [];
  for (let round = 0; round < rounds; round++) costs.push(1e9 / (await rateOf(work, seconds)));
  const byte = effect.byte.toString(16).toUpperCase().padStart(2, '0');
  return { measure: `0x${byte} ${effect.name} (${move.name})`, unit: 'ns', ours: figureOf(costs) };
}

export const section: Section = {
  title: 'The cost of a turn in which both sides use one effect, dearest first (bytes that no move uses are left out)',
  async run({ rounds, seconds, mods }) {
    const rules = await loadRules(mods);
    await rateOf(playouts(rules, randomPairings(rules)), 2 * seconds);
    const rows: Row[] = [];
    for (const effect of rules.effects) {
      const row = await costOf(rules, effect, rounds, seconds / 50);
      if (row) rows.push(row);
    }
    return rows.sort((a, b) => b.ours.median - a.ours.median);
  },
};
